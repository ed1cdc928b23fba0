import type { Seat } from '../../../engine/index.ts';
import type { Pack, SiteId } from '../pack/index.ts';
import type { Position } from '../state.ts';
import { allSearched } from './victory.ts';
import { smashable } from './zombies/breaking-in.ts';
import { roomsToRaiseIn } from './zombies/rooms.ts';

/** At chat pace, the zombie player is awaited at least once in this many rounds. */
export const ROUNDS_UNASKED = 5;

/** Whether this turn of the zombies waits for their player. As printed, every one with a choice does. */
export function callsForOrders(pack: Pack, position: Position): boolean {
  if (roomsToRaiseIn(pack, position).length > 0 || smashable(pack, position).length > 0) return true;
  const { chat, round, zombies } = position;
  if (zombies.length === 0 || !chat) return zombies.length > 0;
  const isCarNews = allSearched(pack, position) && !chat.knowsCarOpen;
  return chat.askedIn === 0 || round >= chat.askedIn + ROUNDS_UNASKED || isCarNews;
}

/** At chat pace, orders may also be changed while the humans move. */
export function mayGiveOrders({ side, zombieSeat, chat, ending }: Position, seat: Seat): boolean {
  return seat === zombieSeat && !ending && (side === 'zombies' || chat !== undefined);
}

/** At chat pace nobody is there to call off the guards of a place that has been searched, so they hunt. */
export function relieveGuards(position: Position, site: SiteId): void {
  for (const zombie of position.chat ? position.zombies : [])
    if (zombie.goal.kind === 'place' && zombie.goal.id === site) zombie.goal = { kind: 'hunt' };
}
