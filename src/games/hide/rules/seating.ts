import { at, type Seat } from '../../../engine/index.ts';
import type { Player, Position } from '../state.ts';

export function isZombie(player: Player): boolean {
  return player.bittenIn !== null;
}

function clockwise(position: Position, from: Seat, zombie: boolean): Seat[] {
  const seats: Seat[] = [];
  for (let step = 0; step < position.players.length; step++) {
    const seat = (from + step) % position.players.length;
    if (isZombie(at(position.players, seat)) === zombie) seats.push(seat);
  }
  return seats;
}

/** In order of play. */
export function survivorsOf(position: Position): Seat[] {
  return clockwise(position, position.first, false);
}

/** In the order in which they draw. */
export function zombiesOf(position: Position): Seat[] {
  return clockwise(position, position.first, true);
}

export function passFirstCard(position: Position): void {
  position.first = at(clockwise(position, position.first + 1, false), 0);
}
