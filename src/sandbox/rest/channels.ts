import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { BOT_ID } from '../ids.ts';
import { deleteMessage, type Draft, editMessage, postMessage } from '../messages.ts';
import { botMay, type Permission, permissionToSend } from '../permissions.ts';
import { parseBody, refuse, refuseField } from '../refusal.ts';
import { text } from '../rules/text.ts';
import { addThread, updateThread } from '../servers.ts';
import { channelJson, messageJson } from '../wire.ts';
import { type Channel, type Message, nextId, sharesServerWithBot, type World } from '../world.ts';
import { type Call, draftOf, type Routes } from './route.ts';

/** Discord says only "a few minutes". */
const NONCE_MEMORY_MS = 3 * 60_000;

const archiveMinutes = z.literal([60, 1440, 4320, 10080]);
const newThread = z.object({
  name: text(1, 100),
  auto_archive_duration: archiveMinutes.nullish(),
  type: z.literal([11, 12]).nullish(),
});
const threadChange = z.object({
  name: text(1, 100).optional(),
  auto_archive_duration: archiveMinutes.optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
});

function demand(channel: Channel, permission: Permission): void {
  if (!botMay(channel, permission)) refuse('noPermission');
}

function demandForContents(channel: Channel, { body, uploads }: Draft): void {
  if (body.embeds?.length) demand(channel, 'EmbedLinks');
  if (uploads.length > 0) demand(channel, 'AttachFiles');
}

function demandUnlocked(channel: Channel): void {
  if (channel.kind === 'thread' && channel.locked && !botMay(channel, 'ManageThreads'))
    refuse('threadLocked');
}

/** Ephemeral messages do not exist on the channel routes. */
function messageIn(channel: Channel, id = ''): Message {
  const message = channel.messages.get(id);
  return message && !message.onlyFor ? message : refuse('unknownMessage');
}

function checkReply(channel: Channel, { body: { message_reference: reference } }: Draft): void {
  if (!reference) return;
  if (!botMay(channel, 'ReadMessageHistory')) refuse('replyNeedsHistory');
  if (reference.fail_if_not_exists !== false && !channel.messages.has(reference.message_id)) {
    refuseField('message_reference', 'Unknown message');
  }
}

export function channelRoutes(world: World): Routes {
  const nonces = new LRUCache<string, { channel: Channel; id: string; at: number }>({ max: 20_000 });

  function channelOf({ params }: Call): Channel {
    const channel = world.channels.get(params.channel ?? '') ?? refuse('unknownChannel');
    return botMay(channel, 'ViewChannel') ? channel : refuse('noAccess');
  }

  function send(channel: Channel, draft: Draft): Message {
    const { nonce, enforce_nonce } = draft.body;
    const now = world.settings.now();
    const first = nonce && enforce_nonce ? nonces.get(nonce) : undefined;
    if (first && now - first.at < NONCE_MEMORY_MS) return messageIn(first.channel, first.id);
    const message = postMessage(world, channel, draft);
    if (nonce) nonces.set(nonce, { channel, id: message.id, at: now });
    return message;
  }

  function openThread(call: Call): object {
    const parent = channelOf(call);
    const { name, type, auto_archive_duration } = parseBody(newThread, call.body);
    if (parent.kind !== 'text') return refuse('wrongChannelType');
    const starter = call.params.message === undefined ? undefined : messageIn(parent, call.params.message);
    const isPrivate = !starter && type !== 11;
    demand(parent, isPrivate ? 'CreatePrivateThreads' : 'CreatePublicThreads');
    if (starter && world.channels.has(starter.id)) refuse('threadExists');
    const thread = addThread(world, parent, {
      id: starter?.id ?? nextId(world),
      name,
      invited: isPrivate ? new Set() : undefined,
      archiveMinutes: auto_archive_duration ?? 4320,
    });
    return channelJson(world, thread);
  }

  return {
    'GET /channels/:channel': (call) => channelJson(world, channelOf(call)),

    'PATCH /channels/:channel': (call) => {
      const thread = channelOf(call);
      if (thread.kind !== 'thread') return refuse('noPermission');
      const change = parseBody(threadChange, call.body);
      const { name = thread.name, archived = thread.archived, locked = thread.locked } = change;
      demandUnlocked(thread);
      if (locked !== thread.locked) demand(thread, 'ManageThreads');
      if (thread.archived && archived) refuse('threadArchived');
      const minutes = change.auto_archive_duration ?? thread.archiveMinutes;
      updateThread(world, thread, { name, archived, locked, archiveMinutes: minutes });
      return channelJson(world, thread);
    },

    'POST /channels/:channel/messages': (call) => {
      const channel = channelOf(call);
      const draft = draftOf(call);
      if (channel.kind === 'dm') {
        if (channel.user.dmRefusal) refuse(channel.user.dmRefusal);
        if (!sharesServerWithBot(world, channel.user.id)) refuse('noMutualGuild');
      }
      demand(channel, permissionToSend(channel));
      demandUnlocked(channel);
      demandForContents(channel, draft);
      checkReply(channel, draft);
      return { ...messageJson(world, send(channel, draft)), nonce: draft.body.nonce };
    },

    'GET /channels/:channel/messages/:message': (call) => {
      const channel = channelOf(call);
      if (!botMay(channel, 'ReadMessageHistory')) refuse('noAccess');
      return messageJson(world, messageIn(channel, call.params.message));
    },

    'PATCH /channels/:channel/messages/:message': (call) => {
      const channel = channelOf(call);
      const old = messageIn(channel, call.params.message);
      const draft = draftOf(call);
      if (old.authorId !== BOT_ID) refuse('notTheAuthor');
      demandForContents(channel, draft);
      return messageJson(world, editMessage(world, channel, old, draft));
    },

    'DELETE /channels/:channel/messages/:message': (call) => {
      const channel = channelOf(call);
      const message = messageIn(channel, call.params.message);
      if (message.authorId !== BOT_ID) refuse('noPermission');
      deleteMessage(world, channel, message);
      return undefined;
    },

    'POST /channels/:channel/threads': openThread,
    'POST /channels/:channel/messages/:message/threads': openThread,
  };
}
