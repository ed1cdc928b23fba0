import { at, seatsOf, type Seat } from '../../../engine/index.ts';
import type { Table } from '../state.ts';
import { starsOf } from './loot.ts';
import { survivorsOf } from './seating.ts';

export function starsAt(table: Table, seat: Seat): number {
  return starsOf(at(table.players, seat).loot);
}

export function bestSurvivors(table: Table): Seat[] {
  const survivors = survivorsOf(table).sort((a, b) => a - b);
  const most = Math.max(...survivors.map((seat) => starsAt(table, seat)));
  return survivors.filter((seat) => starsAt(table, seat) === most);
}

/** Whether someone bitten now is sure to have no share in any win. */
export function biteLoses(table: Table): boolean {
  const finalRound = table.cardsLeft === 0 || survivorsOf(table).length === 1;
  return table.players.length === 1 || (table.lastBittenLose && finalRound);
}

/** As printed, even the last one bitten shares the horde's win. A solo player never does. */
export function winnersOf(table: Table): Seat[] {
  const best = bestSurvivors(table);
  if (best.length > 0 || table.players.length === 1) return best;
  return seatsOf(table.players.length).filter(
    (seat) => !table.lastBittenLose || at(table.players, seat).bittenIn !== table.round,
  );
}
