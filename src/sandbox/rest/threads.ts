import { z } from 'zod';
import { BOT_ID } from '../ids.ts';
import { parseBody, refuse, refuseField } from '../refusal.ts';
import { text } from '../rules/text.ts';
import { addThread, deleteChannel, updateThread } from '../servers.ts';
import { activeThreadsJson, channelJson, THREAD_TYPES } from '../wire.ts';
import { nextId, type World } from '../world.ts';
import { channelOf, demand, demandUnlocked, guildOf, messageIn } from './access.ts';
import { appliedTags, changeTags, checkTags, openPost } from './forums.ts';
import type { Call, Routes } from './route.ts';

const archiveMinutes = z.literal([60, 1440, 4320, 10080]);
const newThread = z.object({
  name: text(1, 100),
  auto_archive_duration: archiveMinutes.nullish(),
  type: z.enum(THREAD_TYPES).nullish(),
});
const threadChange = z.object({
  name: text(1, 100).optional(),
  auto_archive_duration: archiveMinutes.optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
  applied_tags: appliedTags.optional(),
});

export function threadRoutes(world: World): Routes {
  function openThread(call: Call): object {
    const parent = channelOf(world, call);
    const { name, type, auto_archive_duration } = parseBody(newThread, call.body);
    const details = { name, archiveMinutes: auto_archive_duration ?? 4320 };
    if (parent.kind === 'forum' && call.params.message === undefined)
      return channelJson(world, openPost(world, parent, call, details));
    if (parent.kind !== 'text' && parent.kind !== 'announcement') return refuse('wrongChannelType');
    const starter = call.params.message === undefined ? undefined : messageIn(parent, call.params.message);
    if (!starter && (type === THREAD_TYPES.announcement) !== (parent.kind === 'announcement'))
      refuseField('type', 'The type of a thread must suit its channel.');
    const isPrivate = !starter && (type ?? THREAD_TYPES.private) === THREAD_TYPES.private;
    demand(parent, isPrivate ? 'CreatePrivateThreads' : 'CreatePublicThreads');
    if (starter && world.channels.has(starter.id)) refuse('threadExists');
    const thread = addThread(world, parent, {
      id: starter?.id ?? nextId(world),
      ...details,
      ownerId: BOT_ID,
      private: isPrivate,
    });
    return channelJson(world, thread);
  }

  return {
    'POST /channels/:channel/threads': openThread,
    'POST /channels/:channel/messages/:message/threads': openThread,

    'GET /guilds/:guild/threads/active': (call) => ({
      threads: activeThreadsJson(world, guildOf(world, call)),
      members: [],
    }),

    'PATCH /channels/:channel': (call) => {
      const thread = channelOf(world, call);
      if (thread.kind === 'forum') {
        changeTags(world, thread, call);
        return channelJson(world, thread);
      }
      if (thread.kind !== 'thread') return refuse('noPermission');
      const change = parseBody(threadChange, call.body);
      const { name = thread.name, archived = thread.archived, locked = thread.locked } = change;
      const minutes = change.auto_archive_duration ?? thread.archiveMinutes;
      const tags = change.applied_tags ?? thread.tags;
      demandUnlocked(thread);
      const onlyWakes =
        !archived && !change.applied_tags && name === thread.name && minutes === thread.archiveMinutes;
      if (locked !== thread.locked || (thread.ownerId !== BOT_ID && !onlyWakes))
        demand(thread, 'ManageThreads');
      if (thread.archived && archived) refuse('threadArchived');
      if (change.applied_tags) checkTags(thread.parent, tags, thread.tags);
      updateThread(world, thread, { name, archived, locked, tags, archiveMinutes: minutes });
      return channelJson(world, thread);
    },

    'DELETE /channels/:channel': (call) => {
      const thread = channelOf(world, call);
      if (thread.kind !== 'thread') return refuse('noPermission');
      demand(thread, 'ManageThreads');
      deleteChannel(world, thread);
      return channelJson(world, thread);
    },

    'PUT /channels/:channel/thread-members/:user': (call) => {
      const thread = channelOf(world, call);
      if (thread.kind !== 'thread') return refuse('wrongChannelType');
      if (thread.archived) refuse('threadArchived');
      const { user = '' } = call.params;
      const joining = user === '@me';
      if (!joining) demand(thread, 'SendMessagesInThreads');
      if (!joining && !thread.guild.members.has(user)) refuse('unknownMember');
      thread.members.add(joining ? BOT_ID : user);
      world.changes.announce();
      return undefined;
    },
  };
}
