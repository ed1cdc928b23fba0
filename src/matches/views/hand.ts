import { playOf } from '../model/guards.ts';
import type { Match } from '../model/match.ts';
import { requireSeat } from '../model/participants.ts';
import type { Services } from '../services.ts';
import { stateAfter, viewOf, type GameView } from './board.ts';
import { storyOf } from './story.ts';

export interface HandView extends GameView {
  /** The participant who is reading, where a seat is shared. */
  readonly reader?: number;
  /** In a DM, the private events that called for it, if any. */
  readonly events: readonly unknown[];
}

export function handOf(match: Match, userId: string): HandView {
  playOf(match);
  const { seat, id } = requireSeat(match, userId);
  return { ...viewOf(match, seat), reader: id, events: [] };
}

/** What one move showed a seat in secret, and that seat's view after it. */
export async function secretsOf(
  services: Services,
  match: Match,
  seat: number,
  move: number,
): Promise<HandView> {
  const story = await storyOf(services, match, seat, { from: move, through: move });
  const events = story.flatMap((seen) => seen.events.flatMap(({ event, secret }) => (secret ? [event] : [])));
  return { ...viewOf(match, seat, await stateAfter(services, match, move)), events };
}
