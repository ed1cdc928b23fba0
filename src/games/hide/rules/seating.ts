import { at, type Seat } from '../../../engine/index.ts';
import type { Player, Table } from '../state.ts';

export function isZombie(player: Player): boolean {
  return player.bittenIn !== null;
}

function clockwise(table: Table, from: Seat, zombie: boolean): Seat[] {
  const seats: Seat[] = [];
  for (let step = 0; step < table.players.length; step++) {
    const seat = (from + step) % table.players.length;
    if (isZombie(at(table.players, seat)) === zombie) seats.push(seat);
  }
  return seats;
}

/** In order of play. */
export function survivorsOf(table: Table): Seat[] {
  return clockwise(table, table.first, false);
}

/** In the order in which they draw. */
export function zombiesOf(table: Table): Seat[] {
  return clockwise(table, table.first, true);
}

export function passFirstCard(table: Table): void {
  table.first = at(clockwise(table, table.first + 1, false), 0);
}
