import { z } from 'zod';
import type { Game } from '../../engine/index.ts';
import type { MatchRow } from '../../store/matches.ts';
import { parsed } from './json.ts';

const time = z.number();

const waitSchema = z.object({
  question: z.string(),
  since: time,
  /** `due` until a post has named them; `held` while their quiet hours or absence keep the notice back. */
  notice: z.enum(['due', 'held', 'given']),
  reminders: z.number(),
  /** The last notice or reminder. */
  lastCall: time,
  /** The deadline has passed, so the computer plays this turn. */
  overdue: z.boolean(),
});

const participantSchema = z.object({
  /** Its place in the match's list, which only ever grows once the game has started. */
  id: z.number(),
  seat: z.number(),
  /** The order of joining, which a substitute inherits. */
  place: z.number(),
  kind: z.enum(['person', 'computer']),
  /** Null for a computer, and for a person whose data was deleted. */
  userId: z.string().nullable(),
  name: z.string(),
  /** `away` gave the seat to the computer and may take it back. */
  standing: z.enum(['seated', 'away', 'gone']),
  /** Controls carry this number, and do nothing once it has moved on. */
  prompt: z.number(),
  lastMove: z.number(),
  wait: waitSchema.nullable(),
  /** Since when the match has had no move from them, through any turns that timed out. */
  silentSince: time.nullable(),
  orders: z.array(z.string()),
  plan: z.object({ id: z.string(), queued: z.unknown(), saveVersion: z.number() }).nullable(),
  /** Why their plan stopped, until they next move. */
  planStopped: z.string().nullable(),
});

const playSchema = z.object({
  setup: z.object({ variant: z.string(), seats: z.number(), options: z.record(z.string(), z.string()) }),
  seed: z.string(),
  counter: z.number(),
  saveVersion: z.number(),
  /** The number of the latest move, undone or not. */
  moves: z.number(),
  postedThrough: z.number(),
  unpostedTurns: z.number(),
  /** Those whose deadline has passed since the last post. */
  timedOut: z.array(z.number()),
  /** The latest move made by hand. */
  latest: z.object({ participant: z.number(), at: time }).nullable(),
  /** The moves of `latest.participant` that can be taken back, last on top. */
  undo: z.array(z.number()),
  /** The interaction that last undid a move, in case it is delivered twice. */
  lastUndo: z.string().nullable(),
  winners: z.array(z.number()).nullable(),
});

const recordSchema = z.object({
  format: z.literal(1),
  variant: z.string(),
  /** As chosen in the lobby. An option that names a player holds a participant's id plus one. */
  options: z.record(z.string(), z.string()),
  deadline: z.number().nullable(),
  hints: z.boolean(),
  host: z.number(),
  participants: z.array(participantSchema),
  play: playSchema.nullable(),
  pause: z.object({ cause: z.enum(['players', 'channel', 'empty']), since: time }).nullable(),
  pastPauses: z.array(z.object({ from: time, until: time })),
  votes: z.array(z.object({ motion: z.string(), since: time, voters: z.array(z.number()) })),
  invitations: z.array(z.object({ userId: z.string(), participant: z.number() })),
  /** Salted hashes of users who saw a seat's secrets and then had their data deleted. */
  barred: z.array(z.string()),
  nudgedAt: time.nullable(),
});

const statusSchema = z.enum(['lobby', 'running', 'finished', 'ended']);

export type Participant = z.infer<typeof participantSchema>;
export type Awaiting = z.infer<typeof waitSchema>;
export type Play = z.infer<typeof playSchema>;

export interface Match extends z.infer<typeof recordSchema> {
  readonly id: string;
  readonly game: Game;
  /** `finished` was played to its end; `ended` was stopped short. */
  status: z.infer<typeof statusSchema>;
  readonly guildId: string | null;
  channelId: string;
  readonly messageId: string | null;
  version: number;
  readonly updatedAt: number;
  /** Left as text, so that a match whose state will not load can still be ended. */
  state: string | null;
}

export function isOpen(match: Match): boolean {
  return match.status === 'lobby' || match.status === 'running';
}

export function matchFrom(row: MatchRow, games: readonly Game[]): Match {
  const game = games.find(({ id }) => id === row.game);
  if (!game) throw new Error(`Table ${row.id} plays ${row.game}, which this release does not have`);
  const { id, guildId, channelId, messageId, version, state } = row;
  const record = recordSchema.parse(parsed(row.record, `The record of table ${id}`));
  return {
    ...record,
    id,
    game,
    status: statusSchema.parse(row.status),
    guildId,
    channelId,
    messageId,
    version,
    state,
    updatedAt: row.updatedAt.getTime(),
  };
}

export function rowFrom(match: Match, now: number, wakeAt: number | null): Omit<MatchRow, 'messageId'> {
  const { id, status, guildId, channelId, version, state } = match;
  return {
    id,
    game: match.game.id,
    status,
    guildId,
    channelId,
    openIn: isOpen(match) ? channelId : null,
    version,
    record: JSON.stringify(recordSchema.parse(match)),
    state,
    wakeAt: wakeAt === null ? null : new Date(wakeAt),
    updatedAt: new Date(now),
  };
}
