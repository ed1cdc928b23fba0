import { z } from 'zod';
import { message, messageSchema } from '../../language/index.ts';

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

const turnsSchema = z.object({
  taken: z.number(),
  /** Of those, how many kept the game waiting for more than a day. */
  slow: z.number(),
  /** Deadlines that passed. */
  missed: z.number(),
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
  /** When a seat that is kept during an absence goes back to them. */
  keptUntil: time.nullable().default(null),
  /** Controls carry this number, and do nothing once it has moved on. */
  prompt: z.number(),
  lastMove: z.number(),
  /** How many they have made. */
  moves: z.number().default(0),
  turns: turnsSchema.default(() => ({ taken: 0, slow: 0, missed: 0 })),
  /** Deadlines that have passed since their last move by hand. */
  missedRunning: z.number().default(0),
  /** They are away, and anyone may take their seat. */
  released: z.boolean().optional(),
  /** They have yet to answer a ready check. */
  unready: z.boolean().optional(),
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
  /** Set if each deck and each kind of roll has a stream of its own: how far each has got. */
  streams: z.record(z.string(), z.number()).optional(),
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
  /** The operator has put it back to an earlier post, so it counts in no record. */
  reverted: z.boolean().optional(),
  /** Its time is up, so the computer plays every seat to the end. */
  playedOut: z.boolean().optional(),
});

const voteSchema = z.object({
  proposal: z.string(),
  /** Tells it from an earlier vote on the same proposal. */
  serial: z.number().default(0),
  since: time,
  asks: messageSchema.default(message('news-vote-open')),
  voters: z.array(z.number()),
  against: z.array(z.number()).default([]),
  /** The count that its post shows. Null until it has one. */
  shown: z.string().nullable().default(''),
});

const privateSchema = z.object({
  purpose: z.enum(['lesson', 'daily', 'practice']),
  /** Tells it from its owner's others of that purpose. */
  key: z.string(),
  /** How long it outlasts its latest move. */
  keepFor: z.number(),
  sealedUntil: time.optional(),
  /** It did not start from the position that its seed deals. */
  fromPosition: z.boolean(),
});

const admissionSchema = z.object({
  /** Null for as many as the variant takes. */
  seats: z.number().nullable().default(null),
  /** It starts once they are all taken. */
  autostart: z.boolean().default(false),
  /** Only guests can join, and it is never advertised. */
  invitation: z.boolean().default(false),
  /** Their marks, while it is a lobby. */
  guests: z.array(z.string()).default([]),
});

export const openAdmission = (): z.infer<typeof admissionSchema> => admissionSchema.parse({});

/** All that is stored about a match beside its game's state. */
export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  variant: z.string(),
  /** As chosen in the lobby. An option that names a player holds a participant's id plus one. */
  options: z.record(z.string(), z.string()),
  deadline: z.number().nullable(),
  hints: z.boolean(),
  /** Of its posts. Null for English or, in a DM, for its player's. */
  language: z.string().nullable().default(null),
  /** Its options cannot change, and once it has started its host is a player like any other. */
  locked: z.boolean().default(false),
  host: z.number(),
  participants: z.array(participantSchema),
  play: playSchema.nullable(),
  pause: z
    .object({
      cause: z.enum(['players', 'channel', 'empty']),
      since: time,
      byManager: z.boolean().optional(),
    })
    .nullable(),
  pastPauses: z.array(z.object({ from: time, until: time })),
  votes: z.array(voteSchema),
  votesHeld: z.number().default(0),
  /** Where each vote is posted, until its post says that it is over. */
  votePosts: z
    .array(z.object({ vote: z.string(), channelId: z.string(), messageId: z.string() }))
    .default([]),
  /** Each time that a participant gave up a seat, in order. */
  handovers: z.array(z.object({ afterMove: z.number(), from: z.number() })).default([]),
  /** When a seat was last offered, a few times back. */
  offeredAt: z.array(time).default([]),
  /** When anyone, and when the host, last did something in the lobby, and when it was warned of lapsing. */
  lobbyClock: z.object({ active: time, hostActive: time, warned: time.nullable() }).nullable().default(null),
  /** In a rematch's lobby: options that will name a person once they join. */
  reserved: z.array(z.object({ option: z.string(), mark: z.string() })).default([]),
  invitations: z.array(z.object({ userId: z.string(), participant: z.number() })),
  /** Salted hashes of users who saw a seat's secrets and then had their data deleted, were removed from the lobby, or have moderated the game. */
  barred: z.array(z.string()),
  /** The key under which the bot opened it for its players, if it did. */
  arranged: z.string().optional(),
  nudgedAt: time.nullable(),
  admission: admissionSchema.default(openAdmission),
  /** In a lobby that the queue has filled. From `fillAt`, computers take any empty seat. */
  readyCheck: z.object({ since: time, fillAt: time.nullable() }).optional(),
  /** Set for a match that belongs to one person and to no channel. */
  private: privateSchema.optional(),
});

export type MatchRecord = z.infer<typeof recordSchema>;
export type Participant = z.infer<typeof participantSchema>;
export type Awaiting = z.infer<typeof waitSchema>;
export type Play = z.infer<typeof playSchema>;
export type Vote = z.infer<typeof voteSchema>;
export type PrivateId = Readonly<Pick<z.infer<typeof privateSchema>, 'purpose' | 'key'>>;
export type Purpose = PrivateId['purpose'];
export type Turns = z.infer<typeof turnsSchema>;
