import { z } from 'zod';
import { messageSchema } from '../language/index.ts';

/** What the outbox does for a server. Tasks are stored, so a kind keeps its fields. */
export const taskSchema = z.discriminatedUnion('kind', [
  /** A sentence in a channel. */
  z.object({ kind: z.literal('line'), channelId: z.string(), text: messageSchema }),
  /** Someone's result in a daily challenge. */
  z.object({ kind: z.literal('daily-share'), channelId: z.string(), day: z.string(), userId: z.string() }),
]);

export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;
