import { RequestMethod, RESTJSONErrorCodes as Code, Routes, type REST } from 'discord.js';
import { z } from 'zod';
import type { Messenger, Post, SendOptions } from '../../matches/index.ts';
import type { Operator } from '../../ui/operator.ts';
import { lobbyScreen } from '../../ui/pages/lobby.ts';
import { announcementScreen } from '../../ui/posts/announcement.ts';
import { dmScreen } from '../../ui/posts/dm.ts';
import { bareScreen, turnScreen } from '../../ui/posts/turn-post.ts';
import { areDmsClosed, failedWith, isChannelLost, isContentRefused, isRefusal } from '../errors.ts';
import { channelMessages, undelivered, withId } from './channel-messages.ts';
import { panelReply, wordedNow, type Reply } from './reply.ts';
import type { Sender } from './send.ts';

const placed = z.object({ parent_id: z.string().nullish(), thread_metadata: z.object({}).nullish() });

/** Takes what matches have to say to Discord. */
export function discordMessenger(rest: REST, sender: Sender, operator: Operator): Messenger {
  const { log } = sender;
  const { create, edit, failureOf } = channelMessages(rest, sender);

  /** The game hangs on its players being called, so a turn that cannot be told in full is still posted. */
  async function createTurn(
    channelId: string,
    full: () => Reply | undefined,
    bare: Reply,
    sending: SendOptions,
  ): Promise<string> {
    const instead = (error: unknown): Reply => {
      log.error({ err: error, channel: channelId }, 'A turn could not be told, so a bare line goes instead');
      return bare;
    };
    const reply = await Promise.resolve().then(full).catch(instead);
    return create(channelId, reply ?? bare, sending).catch((error: unknown) => {
      if (isChannelLost(error) || !isContentRefused(error)) throw error;
      return create(channelId, instead(error), sending);
    });
  }

  function createPost(channelId: string, post: Post, sending: SendOptions): Promise<string> {
    switch (post.kind) {
      case 'lobby':
        return create(channelId, lobbyScreen(post.lobby), sending);
      case 'announcement':
        return create(channelId, announcementScreen(post, operator), sending);
      case 'turn': {
        const bare = bareScreen(post.match, post.mention, post.last);
        return createTurn(channelId, () => post.board && turnScreen(post, post.board), bare, sending);
      }
      case 'panel':
        return createTurn(
          channelId,
          () => post.panel && wordedNow(panelReply(post.panel)),
          bareScreen(post.match, [], false),
          sending,
        );
    }
  }

  return {
    post: (channelId, post, sending) =>
      createPost(channelId, post, sending).then((messageId) => ({ messageId }), failureOf),

    update: (channelId, messageId, post) =>
      edit(
        channelId,
        messageId,
        post.kind === 'lobby' ? lobbyScreen(post.lobby) : announcementScreen(post, operator),
      ),

    async dm(to, dm, sending) {
      const screen = dmScreen(dm);
      let { dmChannelId } = to;
      const deliver = async (): Promise<void> => {
        const body = { recipient_id: to.userId };
        dmChannelId ??= withId.parse(await rest.post(Routes.userChannels(), { body }).catch(undelivered)).id;
        await create(dmChannelId, screen, sending, 'dm');
      };
      try {
        await deliver().catch((error: unknown) => {
          if (!failedWith(error, Code.UnknownChannel)) throw error;
          dmChannelId = null;
          return deliver();
        });
        return { dmChannelId, outcome: 'sent' };
      } catch (error) {
        if (!isRefusal(error)) throw error;
        if (areDmsClosed(error)) return { dmChannelId, outcome: 'closed' };
        log.error({ err: error }, 'Discord refused a message, so the DM is dropped');
        return { dmChannelId, outcome: 'refused' };
      }
    },

    isDeleted: (channelId, messageId) =>
      rest.get(Routes.channelMessage(channelId, messageId)).then(
        () => false,
        (error: unknown) => failedWith(error, Code.UnknownMessage),
      ),

    async locate(channelId) {
      try {
        const channel = placed.parse(await rest.get(Routes.channel(channelId)));
        // Any other channel's parent is its category, which it outlives.
        return { parentId: (channel.thread_metadata && channel.parent_id) ?? null };
      } catch (error) {
        if (failedWith(error, Code.UnknownChannel)) return 'deleted';
        if (isRefusal(error)) return 'hidden';
        throw error;
      }
    },

    async isInServer(guildId) {
      try {
        await rest.get(Routes.guild(guildId));
        return true;
      } catch (error) {
        if (failedWith(error, Code.UnknownGuild, Code.MissingAccess)) return false;
        throw error;
      }
    },

    async clock() {
      const response = await rest.queueRequest({ method: RequestMethod.Get, fullRoute: Routes.user() });
      await response.arrayBuffer();
      return z.coerce
        .date()
        .parse(response.headers.get('date') ?? '')
        .getTime();
    },

    // Without a privileged intent, no event says that a member has left.
    async membership(guildId, userId) {
      try {
        await rest.get(Routes.guildMember(guildId, userId)).catch(undelivered);
        return 'member';
      } catch (error) {
        if (failedWith(error, Code.UnknownMember, Code.UnknownUser)) return 'left';
        if (isRefusal(error)) return 'unknown';
        throw error;
      }
    },
  };
}
