import type { REST } from 'discord.js';
import type { Publisher } from '../../community/index.ts';
import { noticeScreen } from '../../ui/community/notice.ts';
import { chatText, clip } from '../../ui/text.ts';
import { isRefusal } from '../errors.ts';
import { retag } from '../forum-tags.ts';
import type { Sight } from '../sight.ts';
import type { Threads } from '../threads.ts';
import { channelMessages, undelivered } from './channel-messages.ts';
import type { Sender } from './send.ts';

/** Discord's limit. */
const THREAD_NAME = 100;

/** Takes what a community has to say to Discord. */
export function discordPublisher(rest: REST, sender: Sender, threads: Threads, sight: Sight): Publisher {
  const { create, edit, failureOf } = channelMessages(rest, sender);

  function refused(error: unknown, channel: string): 'refused' {
    if (!isRefusal(error)) undelivered(error);
    sender.log.warn({ err: error, channel }, 'Discord refused a request about a thread');
    return 'refused';
  }

  return {
    post: (channelId, notice, sending) =>
      create(channelId, noticeScreen(notice), sending).then((messageId) => ({ messageId }), failureOf),

    update: (channelId, messageId, notice) => edit(channelId, messageId, noticeScreen(notice)),

    openThread: (thread) =>
      threads
        .openIn({ ...thread, name: clip(thread.name, THREAD_NAME), opening: chatText(thread.opening) })
        .then(
          (threadId) => ({ threadId }),
          (error: unknown) => refused(error, thread.parentId),
        ),

    isWithin: (channelId, parentId) => sight.isWithin(channelId, parentId).catch(undelivered),

    async tagThread(threadId, wanted, all) {
      await retag(rest, threadId, wanted, all).catch((error: unknown) => refused(error, threadId));
    },

    async archiveThread(threadId) {
      await threads.archive(threadId).catch((error: unknown) => refused(error, threadId));
    },

    isPrivateThread: (channelId) => sight.isPrivateThread(channelId).catch(undelivered),

    isDeleted: (channelId) => sight.isDeleted(channelId).catch(undelivered),

    isAsOpenAs: (channelId, otherId) => sight.isAsOpenAs(channelId, otherId).catch(undelivered),

    async invite(threadId, userId) {
      await threads.invite(threadId, userId).catch((error: unknown) => refused(error, threadId));
    },
  };
}
