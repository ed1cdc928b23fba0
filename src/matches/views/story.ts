import { hasRandomMap } from '../../engine/random-maps.ts';
import { hears, type Viewer } from '../../engine/seat.ts';
import { movesOf, type Span } from '../../store/moves.ts';
import type { Match } from '../model/match.ts';
import { readEvents, stateOf } from '../model/saves.ts';
import type { Services } from '../services.ts';
import { messageSchema, type Message } from '../../language/index.ts';
import { matchEventsOf } from '../../store/history.ts';
import { namesAt } from '../model/names.ts';

/** What one viewer saw of one move. */
export interface SeenMove {
  readonly number: number;
  /** The participant who made it. Null for the set-up. */
  readonly by: number | null;
  /** By seat: who held it then. */
  readonly names: readonly string[];
  /** Whether a post followed it. */
  readonly posted: boolean;
  readonly events: readonly { readonly event: unknown; readonly secret: boolean }[];
  /** The random map that it was made on. */
  readonly map?: string;
}

export function randomMapOf(match: Match): string | undefined {
  return match.play && hasRandomMap(match.play.setup) ? match.game.mapOf?.(stateOf(match)) : undefined;
}

export async function storyOf(
  { db }: Services,
  match: Match,
  viewer: Viewer,
  span?: Span,
): Promise<SeenMove[]> {
  const map = randomMapOf(match);
  const { savedMove } = match;
  const isJustSaved = savedMove && span?.from === savedMove.number && span.through === savedMove.number;
  return (isJustSaved ? [savedMove] : await movesOf(db, match.id, span)).map((move) => ({
    map,
    number: move.number,
    by: move.participant,
    names: namesAt(match, move.number, move.participant),
    posted: move.posted,
    events: readEvents(match.game, move)
      .filter(({ audience }) => hears(viewer, audience))
      .map(({ event, audience }) => ({ event, secret: audience !== 'all' })),
  }));
}

export function eventsIn(story: readonly SeenMove[]): unknown[] {
  return story.flatMap(({ events }) => events.map(({ event }) => event));
}

/** Private ones too, so only for a game that is over. */
export async function allEventsOf({ db }: Services, match: Match): Promise<unknown[]> {
  return (await movesOf(db, match.id)).flatMap((move) =>
    readEvents(match.game, move).map(({ event }) => event),
  );
}

/** Something that happened to the match between two moves, such as a pause or a seat changing hands. */
export interface MatchEvent {
  readonly afterMove: number;
  readonly text: Message;
}

export async function historyOf({ db }: Services, match: Match): Promise<MatchEvent[]> {
  return (await matchEventsOf(db, match.id)).map(({ afterMove, text }) => ({
    afterMove,
    text: messageSchema.parse(JSON.parse(text)),
  }));
}
