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

/** The holder of the Target card, then one more for each Hunter. Ties go to whoever played first. */
export function targetsOf(table: Table, hunters: number): Seat[] {
  return survivorsOf(table)
    .sort((a, b) => noiseAt(table, b) - noiseAt(table, a))
    .slice(0, 1 + hunters);
}
