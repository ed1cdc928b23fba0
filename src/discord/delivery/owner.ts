import { Routes, type REST } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Alert } from '../../health/alerts.ts';
import { alertScreen } from '../../ui/posts/alert.ts';
import { isRefusal } from '../errors.ts';
import { nonceFor } from './channel-messages.ts';
import { payloadOf } from './payload.ts';

const withId = z.object({ id: z.string() });
const ownership = z.object({ owner: withId, team: z.object({ owner_user_id: z.string() }).nullish() });

/** Sends a DM to the application's owner, or to its team's. It needs neither the database nor the gateway. */
export async function tellOwner(rest: REST, log: Logger, alert: Alert): Promise<void> {
  try {
    const { owner, team } = ownership.parse(await rest.get(Routes.currentApplication()));
    const recipient = { recipient_id: team?.owner_user_id ?? owner.id };
    const { id } = withId.parse(await rest.post(Routes.userChannels(), { body: recipient }));
    const { body } = payloadOf(alertScreen(alert), new Map());
    await rest.post(Routes.channelMessages(id), {
      body: { ...body, nonce: nonceFor(alert.key, id), enforce_nonce: true },
    });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    log.warn(
      { err: error },
      "Discord refused a DM to the application's owner, who must share a server with the bot and allow its DMs",
    );
  }
}
