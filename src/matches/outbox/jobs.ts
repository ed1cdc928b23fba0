import { z } from 'zod';
import { messageSchema } from '../../language/index.ts';
import type { Match } from '../model/match.ts';
import { upgradeJob } from './job-upgrades.ts';

const ids = z.array(z.number());

const jobSchema = z.discriminatedUnion('kind', [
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
  /** A line in the game's channel. */
  z.object({
    kind: z.literal('announcement'),
    text: messageSchema,
    mention: ids,
    /** A user to mention who is no participant. */
    outsider: z.string().optional(),
    button: z
      .discriminatedUnion('kind', [
        z.object({ kind: z.literal('play') }),
        z.object({ kind: z.literal('vote'), proposal: z.string(), serial: z.number().default(0) }),
        z.object({ kind: z.literal('keep'), participant: z.number() }),
        /** The invited user is mentioned, unless they want no notices. */
        z.object({ kind: z.literal('accept'), participant: z.number(), quiet: z.boolean().optional() }),
        z.object({ kind: z.literal('rematch') }),
        z.object({ kind: z.literal('ready') }),
      ])
      .optional(),
  }),
  /** Posts a vote, or brings its post up to date. */
  z.object({
    kind: z.literal('vote'),
    proposal: z.string(),
    serial: z.number(),
    text: messageSchema,
    open: z.boolean(),
    mention: ids,
  }),
  /** A line in the channel that a game has left. */
  z.object({ kind: z.literal('signpost'), channelId: z.string(), text: messageSchema }),
  /** What a move showed one seat in secret, or with no move, the seat's whole hand for the participant `only`. */
  z.object({
    kind: z.literal('secrets-dm'),
    seat: z.number(),
    move: z.number().optional(),
    only: z.number().optional(),
  }),
  /** A line by DM. With `orMention`, it goes to the channel if DMs are closed. */
  z.object({
    kind: z.literal('notice-dm'),
    participant: z.number(),
    text: messageSchema,
    orMention: z.boolean(),
  }),
  /** Asks whether someone who is being reminded is still in the server. */
  z.object({ kind: z.literal('member-check'), participant: z.number() }),
  /** Makes every move that needs no person. */
  z.object({ kind: z.literal('autopilot') }),
]);

export type Job = z.infer<typeof jobSchema>;
export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;

export function readJob(payload: string): Job {
  return jobSchema.parse(upgradeJob(JSON.parse(payload)));
}

export const channelLane = (channelId: string): string => `channel:${channelId}`;
export const autopilotLane = (matchId: string): string => `autopilot:${matchId}`;

/** Each channel and each seat's DMs have a lane, so that trouble in one delays no other. */
export function laneOf(match: Match, job: Job): string {
  switch (job.kind) {
    case 'autopilot':
      return autopilotLane(match.id);
    case 'secrets-dm':
      return `dm:${match.id}:${job.seat}`;
    case 'notice-dm':
    case 'member-check':
      return `dm:${match.id}:${match.participants[job.participant]?.seat ?? 0}`;
    case 'signpost':
      return channelLane(job.channelId);
    default:
      return channelLane(match.channelId);
  }
}
