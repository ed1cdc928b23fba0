import { z } from 'zod';
import type { Match } from '../model/match.ts';

const ids = z.array(z.number());

export const jobSchema = z.discriminatedUnion('kind', [
  /** Posts the lobby, or brings its message up to date. */
  z.object({ kind: z.literal('lobby') }),
  /** The story of these moves, the board as it stood after them, and who is next. */
  z.object({
    kind: z.literal('post'),
    from: z.number(),
    through: z.number(),
    next: z.array(z.object({ participant: z.number(), question: z.string() })),
    mention: ids,
    /** Those whose turn the computer played because their time ran out. */
    timedOut: ids,
  }),
  /** The board as it stands now. */
  z.object({ kind: z.literal('board'), mention: ids }),
  /** A fresh panel, for a game played in a DM, unless a later post will bring its own. */
  z.object({ kind: z.literal('panel'), after: z.number() }),
  /** A line in the game's channel. Its text names participants by token. */
  z.object({
    kind: z.literal('note'),
    text: z.string(),
    mention: ids,
    button: z
      .discriminatedUnion('kind', [
        z.object({ kind: z.literal('play') }),
        z.object({ kind: z.literal('vote'), motion: z.string() }),
        z.object({ kind: z.literal('accept'), participant: z.number() }),
        z.object({ kind: z.literal('rematch') }),
      ])
      .optional(),
  }),
  /** What a move showed one seat in secret. */
  z.object({ kind: z.literal('letter'), seat: z.number(), move: z.number() }),
  /** A line by DM. A `notice` falls back to a mention if DMs are closed. */
  z.object({ kind: z.literal('whisper'), participant: z.number(), text: z.string(), notice: z.boolean() }),
  /** Asks whether someone who is being reminded is still in the server. */
  z.object({ kind: z.literal('roll-call'), participant: z.number() }),
  /** Makes every move that needs no person. */
  z.object({ kind: z.literal('autopilot') }),
]);

export type Job = z.infer<typeof jobSchema>;
export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;

export const channelLane = (channelId: string): string => `channel:${channelId}`;
export const autopilotLane = (matchId: string): string => `autopilot:${matchId}`;

/** Each channel and each seat's DMs have a lane, so that trouble in one delays no other. */
export function laneOf(match: Match, job: Job): string {
  switch (job.kind) {
    case 'autopilot':
      return autopilotLane(match.id);
    case 'letter':
      return `dm:${match.id}:${job.seat}`;
    case 'whisper':
    case 'roll-call':
      return `dm:${match.id}:${match.participants[job.participant]?.seat ?? 0}`;
    default:
      return channelLane(match.channelId);
  }
}
