import { copy, pileOf, sumOf, type Random } from '../../../engine/index.ts';
import { createReferee } from '../../../engine/play.ts';
import { ROADS } from '../components/map.ts';
import type { Event } from '../events.ts';
import { answersTo } from '../rules/agenda.ts';
import { activeUnits } from '../rules/pieces.ts';
import { playOf, type Play } from '../rules/play.ts';
import type { Table } from '../state.ts';
import { WEIGHT } from './weights.ts';
import { frontCost, frontOf } from './front.ts';
import { postWorth, storesWorth, unitWorth } from './worth.ts';

const SAMPLES = 3;

/** The whole position. */
export function worthOf(table: Table): number {
  if (table.result === 'lost') return -1000;
  const pressure = sumOf(ROADS, (road) => frontCost(frontOf(table, road)));
  return (
    sumOf(activeUnits(table), (unit) => unitWorth(unit) + postWorth(table, unit)) -
    pressure +
    storesWorth(table.supplies, table.ammo) +
    WEIGHT.research * table.research +
    WEIGHT.card * table.held.length +
    WEIGHT.refugees * (table.folk.length + table.camp.length) +
    WEIGHT.action * (1 + pressure / WEIGHT.doom) * table.actions -
    WEIGHT.infection * table.infection
  );
}

/** Plays out the steps that a decision adds, and no further. The decks are empty, so no card is foreseen. */
function followThrough(play: Play, depth: number): void {
  const { table } = play;
  while (table.agenda.length > depth) {
    const step = table.agenda.pop();
    if (step) answersTo(table, step)[0]?.act(play);
  }
}

/**
 * The worth of the position after a decision, tried on copies of the table with the computer's own dice.
 * `depth` is how much of the agenda lies beyond the decision.
 */
export function imagine(table: Table, random: Random, depth: number, decide: (play: Play) => void): number {
  let total = 0;
  for (let sample = 1; ; sample++) {
    const { referee, effects } = createReferee<Event>(random);
    const trial = { ...copy(table), fateDiscards: [] };
    const play = playOf({ table: trial, eventDeck: pileOf(), fateDeck: pileOf() }, referee);
    decide(play);
    followThrough(play, depth);
    total += worthOf(trial);
    if (!effects.used || sample === SAMPLES) return total / sample;
  }
}
