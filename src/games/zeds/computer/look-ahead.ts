import { copy, pileOf, sumOf, type Random } from '../../../engine/index.ts';
import { createReferee } from '../../../engine/play.ts';
import type { Event } from '../events.ts';
import type { Pack } from '../pack/index.ts';
import { activeUnits } from '../rules/pieces.ts';
import { playOf, type Play } from '../rules/play.ts';
import { answersTo } from '../rules/turn/agenda.ts';
import type { Position } from '../state.ts';
import { frontCost, frontOf } from './front.ts';
import { WEIGHT } from './weights.ts';
import { postWorth, storesWorth, unitWorth } from './worth.ts';

const SAMPLES = 3;

/** The whole position. */
export function worthOf(pack: Pack, position: Position): number {
  if (position.result === 'lost') return -1000;
  const pressure = sumOf(pack.roads, (road) => frontCost(frontOf(pack, position, road)));
  return (
    sumOf(activeUnits(pack, position), (unit) => unitWorth(pack, unit) + postWorth(pack, position, unit)) -
    pressure +
    storesWorth(position.supplies, position.ammo) +
    WEIGHT.research * position.research +
    WEIGHT.card * position.held.length +
    WEIGHT.refugees * (position.folk.length + position.camp.length) +
    WEIGHT.action * (1 + pressure / WEIGHT.doom) * position.actions -
    WEIGHT.infection * position.infection
  );
}

/** Plays out the steps that a decision adds, and no further. The decks are empty, so no card is foreseen. */
function followThrough(pack: Pack, play: Play, depth: number): void {
  const { position } = play;
  while (position.agenda.length > depth) {
    const step = position.agenda.pop();
    if (step) answersTo(pack, position, step)[0]?.act(play);
  }
}

/**
 * The worth of the position after a decision, tried on copies of it with the computer's own dice.
 * `depth` is how much of the agenda lies beyond the decision.
 */
export function imagine(
  pack: Pack,
  position: Position,
  random: Random,
  depth: number,
  decide: (play: Play) => void,
): number {
  let total = 0;
  for (let sample = 1; ; sample++) {
    const { referee, effects } = createReferee<Event>(random);
    const trial = { ...copy(position), fateDiscards: [] };
    const play = playOf({ position: trial, eventDeck: pileOf(), fateDeck: pileOf() }, referee);
    decide(play);
    followThrough(pack, play, depth);
    total += worthOf(pack, trial);
    if (!effects.used || sample === SAMPLES) return total / sample;
  }
}
