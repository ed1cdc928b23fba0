import {
  at,
  pileSize,
  putOnTop,
  removeOne,
  stackOn,
  type Referee,
  type Seat,
} from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack, SurvivorId, SurvivorKind } from '../pack/index.ts';
import type { State } from '../state.ts';

export const CARDS_DRAWN = 2;
const CARDS_PLAYED = 2;
export const HAND_SIZE = CARDS_PLAYED + CARDS_DRAWN;

function inOrder(pack: Pack, cards: readonly SurvivorId[]): SurvivorId[] {
  return cards.toSorted((a, b) => pack.survivor.ids.indexOf(a) - pack.survivor.ids.indexOf(b));
}

export function handOf(pack: Pack, state: State, seat: Seat): SurvivorId[] {
  return inOrder(pack, [...at(state.position.players, seat).kept, ...at(state.secrets, seat).drawn]);
}

export function ofKind(pack: Pack, cards: readonly SurvivorId[], kind: SurvivorKind): SurvivorId[] {
  return cards.filter((id) => pack.survivor.card(id).kind === kind);
}

/** Each different pair that a hand can pick beside its burdens, or all that it has when that is no more. */
export function picksOf(pack: Pack, hand: readonly SurvivorId[]): SurvivorId[][] {
  const free = hand.filter((id) => pack.survivor.card(id).kind !== 'burden');
  if (free.length <= CARDS_PLAYED) return [free];
  const picks: SurvivorId[][] = [];
  free.forEach((one, index) => {
    for (const other of free.slice(index + 1)) {
      if (!picks.some(([a, b]) => a === one && b === other)) picks.push([one, other]);
    }
  });
  return picks;
}

export function withBurdens(
  pack: Pack,
  pick: readonly SurvivorId[],
  hand: readonly SurvivorId[],
): SurvivorId[] {
  return [...pick, ...ofKind(pack, hand, 'burden')];
}

export function without(cards: readonly SurvivorId[], taken: readonly SurvivorId[]): SurvivorId[] {
  const rest = [...cards];
  for (const card of taken) removeOne(rest, card);
  return rest;
}

export function discard(state: State, cards: readonly SurvivorId[]): void {
  for (const card of cards) putOnTop(state.survivorDiscards, card);
}

/** The discards are shuffled into a new deck when a draw needs them. */
export function drawCards(state: State, seat: Seat, referee: Referee<Event>): void {
  const { chance } = referee;
  const cards = chance.drawMany(state.survivorDeck, CARDS_DRAWN, [seat]);
  if (cards.length < CARDS_DRAWN && pileSize(state.survivorDiscards) > 0) {
    stackOn(state.survivorDeck, state.survivorDiscards);
    chance.reshuffle('survivor', state.survivorDeck);
    cards.push(...chance.drawMany(state.survivorDeck, CARDS_DRAWN - cards.length, [seat]));
  }
  at(state.secrets, seat).drawn.push(...cards);
  referee.tell({ kind: 'drew', seat, cards }, [seat]);
}
