import { z } from 'zod';
import { messageSchema } from '../../language/index.ts';

export const RECORD_FORMAT = 2;

const time = z.number();
const textSchema = z.union([z.string(), messageSchema]);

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
  /** A person's own, or the catalogue's name for a computer or a former player. */
  name: textSchema,
  /** `away` gave the seat to the computer and may take it back. */
  presence: z.enum(['seated', 'away', 'gone']),
  /** Controls carry this number, and do nothing once it has moved on. */
  prompt: z.number(),
  lastMove: z.number(),
  wait: waitSchema.nullable(),
  /** Since when the match has had no move from them, through any turns that timed out. */
  silentSince: time.nullable(),
  standingOrders: z.array(z.string()),
  plan: z.object({ id: z.string(), queued: z.unknown(), saveVersion: z.number() }).nullable(),
  /** Why their plan stopped, until they next move. */
  planStopped: messageSchema.nullable(),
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

/** All that is stored about a match beside its game's state. */
export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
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
  votes: z.array(z.object({ proposal: z.string(), since: time, voters: z.array(z.number()) })),
  invitations: z.array(z.object({ userId: z.string(), participant: z.number() })),
  /** Salted hashes of users who saw a seat's secrets and then had their data deleted. */
  barred: z.array(z.string()),
  nudgedAt: time.nullable(),
});

export type MatchRecord = z.infer<typeof recordSchema>;
export type Participant = z.infer<typeof participantSchema>;
export type Awaiting = z.infer<typeof waitSchema>;
export type Play = z.infer<typeof playSchema>;
