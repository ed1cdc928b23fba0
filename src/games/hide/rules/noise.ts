import { at, type Seat } from '../../../engine/index.ts';
import type { Table } from '../state.ts';
import { survivorsOf } from './seating.ts';
import { noiseOf } from './stance.ts';

export function noiseAt(table: Table, seat: Seat): number {
  const { played, loot } = at(table.players, seat);
  return noiseOf(played, loot);
}

/** The first player starts with the Target card, and a tie does not take it. */
export function takesTarget(table: Table, seat: Seat, noise: number): boolean {
  return seat === table.target || noise > noiseAt(table, table.target);
}

/** For a survivor about to play: one for each who has played at least as loudly. Later plays can only add to it. */
export function huntersToReach(table: Table, noise: number): number {
  return survivorsOf(table).filter(
    (seat) => at(table.players, seat).played.length > 0 && noiseAt(table, seat) >= noise,
  ).length;
}

/** The holder of the Target card, then one more for each Hunter. Ties go to whoever played first. */
export function targetsOf(table: Table, hunters: number): Seat[] {
  return survivorsOf(table)
    .sort((a, b) => noiseAt(table, b) - noiseAt(table, a))
    .slice(0, 1 + hunters);
}
