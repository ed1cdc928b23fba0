import { z } from 'zod';
import { messageSchema } from '../language/index.ts';

/** What the outbox does for a server. Tasks are stored, so a kind keeps its fields. */
export const taskSchema = z.discriminatedUnion('kind', [
  /** A sentence in a channel. */
  z.object({ kind: z.literal('line'), channelId: z.string(), text: messageSchema }),
  z.object({
    kind: z.literal('tag'),
    channelId: z.string(),
    game: z.string(),
    state: z.enum(['lobby', 'running', 'over']),
  }),
  z.object({ kind: z.literal('archive'), channelId: z.string() }),
  z.object({ kind: z.literal('result'), matchId: z.string() }),
  z.object({ kind: z.literal('ping'), matchId: z.string() }),
  z.object({ kind: z.literal('daily-due') }),
  z.object({ kind: z.literal('daily-post'), day: z.string() }),
  /** Someone's result in a daily challenge. */
  z.object({ kind: z.literal('daily-share'), channelId: z.string(), day: z.string(), userId: z.string() }),
  /** Posts the home channel's board, or brings it up to date. */
  z.object({ kind: z.literal('board') }),
  z.object({ kind: z.literal('match-queue') }),
  /** Opens a game for those in the queue who were set aside under this key. */
  z.object({ kind: z.literal('seat-party'), party: z.string() }),
  /** Takes someone who was banned out of the server's lobbies. */
  z.object({ kind: z.literal('unseat'), userId: z.string() }),
  /** Rates a game that is over, and counts its players' turns. */
  z.object({ kind: z.literal('score'), matchId: z.string() }),
  /** Whatever is next due in a league. */
  z.object({ kind: z.literal('league'), leagueId: z.string() }),
  z.object({
    kind: z.literal('league-post'),
    leagueId: z.string(),
    about: z.enum(['sign-up', 'round', 'standings']),
    round: z.number(),
  }),
]);

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;
