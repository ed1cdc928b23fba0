import { copy, pileOf, type Chance, type Referee } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { effectAt } from '../pack/cards.ts';
import type { Pack } from '../pack/index.ts';
import { fateDeckOf } from '../rules/cards/held-cards.ts';
import { playOf, type Play } from '../rules/play.ts';
import { awaitsActions } from '../rules/turn/agenda.ts';
import type { Position, Step, Stride } from '../state.ts';

// A trial plays a copy of the position on by the real rules, with cards and dice of the forecast's choosing.

/** The step to be played next, or nothing once the game is over or the players can give orders again. */
export function comingStep(pack: Pack, position: Position): Step | undefined {
  const step = position.agenda.at(-1);
  return step?.kind === 'actions' && awaitsActions(pack, position) ? undefined : step;
}

/** The Fate cards that this step could draw, if it draws one. Puts the discards back when the deck is empty. */
export function readyFates(pack: Pack, position: Position, step: Step): string[] {
  const effect = step.kind === 'effect' ? effectAt(pack, step) : undefined;
  if (effect?.kind !== 'on' || effect.where !== 'fate') return [];
  const deck = fateDeckOf(pack, position);
  return deck.length > 0 ? deck : position.fateDiscards.splice(0);
}

export function silentReferee(chance: Chance): Referee<Event> {
  const ignore = (): void => undefined;
  return { chance, tell: ignore, endTurn: ignore, final: ignore };
}

/** `card` is on top of whichever deck the step draws from. */
export function trialOf(position: Position, referee: Referee<Event>, card?: string): Play {
  const deck = pileOf(card === undefined ? [] : [card]);
  return playOf({ position, eventDeck: deck, fateDeck: deck }, referee);
}

/** A copy of the position in which the players give no more orders this turn. */
export function afterOrders(position: Position): Position {
  const trial = copy(position);
  if (trial.agenda.at(-1)?.kind === 'actions') trial.agenda.pop();
  return trial;
}

/** The stride that this step is about to finish in the Town Centre. Raiders only loot it. */
export function breachIn(step: Step): Stride | undefined {
  if (step.kind !== 'advance') return undefined;
  return step.strides.find(({ id, to }) => to === 'centre' && id !== 'raiders');
}
