import { randomBytes } from 'node:crypto';
import { MessageFlags, Routes, type REST } from 'discord.js';
import { z } from 'zod';
import type { Illustration, Screen } from '../../ui/screen.ts';
import type { Worker } from '../../workers/tasks.ts';
import { payloadOf, type Payload } from '../delivery/payload.ts';
import { upload, type Attachment } from '../delivery/upload.ts';
import type { Trial } from './trial.ts';

const messageSchema = z.object({
  id: z.string(),
  content: z.string(),
  attachments: z.array(z.object({ id: z.string() })),
  embeds: z.array(z.unknown()),
  components: z.array(z.unknown()).default([]),
});

export type Posted = z.infer<typeof messageSchema>;

export const freshNonce = (): string => randomBytes(12).toString('hex');

/** Sends as the bot does, but never falls back on text, which would hide the fault that is being looked for. */
export class TrialMessages {
  readonly #rest: REST;
  readonly #trial: Trial;
  readonly #paint: Worker['paint'];

  constructor(rest: REST, trial: Trial, paint: Worker['paint']) {
    this.#rest = rest;
    this.#trial = trial;
    this.#paint = paint;
  }

  /** Without a sound, and to be deleted when the trial ends. */
  async post(channelId: string, screen: Screen, nonce = freshNonce()): Promise<Posted> {
    const { body, files } = await this.#payload(screen);
    const sent = { ...body, flags: MessageFlags.SuppressNotifications, nonce, enforce_nonce: true };
    const posted = messageSchema.parse(
      await this.#rest.post(Routes.channelMessages(channelId), upload(sent, files)),
    );
    this.#trial.leave(`message ${posted.id}`, () =>
      this.#rest.delete(Routes.channelMessage(channelId, posted.id)),
    );
    return posted;
  }

  async edit(channelId: string, id: string, screen: Screen): Promise<Posted> {
    const { body, files } = await this.#payload(screen);
    return messageSchema.parse(
      await this.#rest.patch(Routes.channelMessage(channelId, id), upload(body, files)),
    );
  }

  async #payload(screen: Screen): Promise<Payload> {
    const drawn = new Map<Illustration, Attachment>();
    if (screen.picture) {
      const { bytes, extension } = await this.#paint(screen.picture.task);
      drawn.set(screen.picture, { name: `trial.${extension}`, data: bytes });
    }
    return payloadOf(screen, drawn);
  }
}
