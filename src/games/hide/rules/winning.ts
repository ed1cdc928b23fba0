import { at, seatsOf, type Seat } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import type { Position } from '../state.ts';
import { starsOf } from './loot.ts';
import { survivorsOf } from './seating.ts';

export function starsAt(pack: Pack, position: Position, seat: Seat): number {
  return starsOf(pack, at(position.players, seat).loot);
}

export function bestSurvivors(pack: Pack, position: Position): Seat[] {
  const survivors = survivorsOf(position).sort((a, b) => a - b);
  const most = Math.max(...survivors.map((seat) => starsAt(pack, position, seat)));
  return survivors.filter((seat) => starsAt(pack, position, seat) === most);
}

/** Whether someone bitten now is sure to have no share in any win. */
export function biteLoses(position: Position): boolean {
  const finalRound = position.cardsLeft === 0 || survivorsOf(position).length === 1;
  return position.players.length === 1 || (position.lastBittenLose && finalRound);
}

/** As printed, even the last one bitten shares the horde's win. A solo player never does. */
export function winnersOf(pack: Pack, position: Position): Seat[] {
  const best = bestSurvivors(pack, position);
  if (best.length > 0 || position.players.length === 1) return best;
  return seatsOf(position.players.length).filter(
    (seat) => !position.lastBittenLose || at(position.players, seat).bittenIn !== position.round,
  );
}

/** Winners, then survivors by their stars, then zombies by how long they lasted. */
export function placingsOf(pack: Pack, position: Position): number[] {
  const winners = winnersOf(pack, position);
  const merits = position.players.map(({ bittenIn }, seat) => [
    Number(winners.includes(seat)),
    bittenIn ?? position.round + 1,
    starsAt(pack, position, seat),
  ]);
  const beats = (one: readonly number[], other: readonly number[]): boolean =>
    (one.map((merit, index) => merit - at(other, index)).find((gap) => gap !== 0) ?? 0) > 0;
  return merits.map((own) => 1 + merits.filter((other) => beats(other, own)).length);
}
