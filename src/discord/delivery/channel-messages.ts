import { createHash } from 'node:crypto';
import { MessageFlags, RESTJSONErrorCodes as Code, Routes, type REST } from 'discord.js';
import { z } from 'zod';
import { Undelivered, type PostResult, type SendOptions } from '../../matches/index.ts';
import { areDmsClosed, failedWith, isChannelLost, isRefusal, waitAskedBy } from '../errors.ts';
import type { Reply } from './reply.ts';
import { send, type Sender } from './send.ts';
import { upload } from './upload.ts';

const NONCE_LENGTH = 25;
export const withId = z.object({ id: z.string() });

/** Marks a failure as Discord's or the network's, where it might otherwise be taken for a fault of ours. */
export function undelivered(error: unknown, channelId?: string): never {
  throw isRefusal(error) ? error : new Undelivered(error, waitAskedBy(error), channelId);
}

/** Discord matches nonces across channels, and one job may write to several, or move to another. */
export function nonceFor(key: string, channelId: string): string {
  return createHash('sha256').update(`${key} ${channelId}`).digest('hex').slice(0, NONCE_LENGTH);
}

interface ChannelMessages {
  /** The enforced nonce makes a second try harmless, for as long as Discord remembers it. */
  readonly create: (
    channelId: string,
    reply: Reply,
    sending: SendOptions,
    kind?: 'post' | 'dm',
  ) => Promise<string>;
  readonly edit: (channelId: string, messageId: string, reply: Reply) => Promise<PostResult | 'gone'>;
  /** Throws again what another try might get past. */
  readonly failureOf: (error: unknown) => PostResult;
}

export function channelMessages(rest: REST, sender: Sender): ChannelMessages {
  function failureOf(error: unknown): PostResult {
    if (isChannelLost(error) || areDmsClosed(error)) return 'channel lost';
    if (!isRefusal(error)) throw error;
    sender.log.error({ err: error }, 'Discord refused a message, so it is dropped');
    return 'refused';
  }

  return {
    failureOf,

    async create(channelId, reply, { key, silent }, kind = 'post') {
      const nonce = nonceFor(key, channelId);
      const flags = silent ? MessageFlags.SuppressNotifications : undefined;
      const message = await send(sender, reply, kind, ({ body, files }) =>
        rest
          .post(
            Routes.channelMessages(channelId),
            upload({ ...body, flags, nonce, enforce_nonce: true }, files),
          )
          .catch((error: unknown) => undelivered(error, channelId)),
      );
      return withId.parse(message).id;
    },

    edit: (channelId, messageId, reply) =>
      send(sender, reply, 'post', ({ body, files }) =>
        rest
          .patch(Routes.channelMessage(channelId, messageId), upload(body, files))
          .catch((error: unknown) => undelivered(error, channelId)),
      ).then(
        () => ({}),
        (error: unknown) =>
          failedWith(error, Code.UnknownMessage, Code.InvalidActionOnArchivedThread)
            ? 'gone'
            : failureOf(error),
      ),
  };
}
