import { seatsOf, sumOf, type Seat } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import type { Human, Position } from '../state.ts';
import { figuresOf, isAlive } from './figures.ts';
import { survivors } from './victory.ts';

/** What ranks a player, weightiest first. It goes by the average human, since players have from one to four. */
function merits(pack: Pack, position: Position, seat: Seat): number[] {
  const saved = survivors(pack, position);
  if (seat === position.zombieSeat) return [saved.length > 0 ? 1 : 2];
  const own = figuresOf(position, seat);
  const each = (count: (human: Human) => number | boolean): number =>
    sumOf(own, (human) => Number(count(human))) / own.length;
  const share = each((human) => saved.includes(human));
  return [
    share > 0 ? 2 : 0,
    share,
    each(({ searched }) => searched.length),
    each(isAlive),
    each(({ lives }) => lives),
  ];
}

/** By seat. The winners come first, then a beaten zombie player, then the humans who did not get away. */
export function placingsOf(pack: Pack, position: Position): number[] {
  const seats = 1 + Math.max(position.zombieSeat, ...position.humans.map(({ seat }) => seat));
  const all = seatsOf(seats).map((seat) => merits(pack, position, seat));
  const beats = (one: number[], other: number[]): boolean =>
    (one.map((merit, index) => merit - (other[index] ?? 0)).find((gap) => gap !== 0) ?? 0) > 0;
  return all.map((own) => 1 + all.filter((other) => beats(other, own)).length);
}
