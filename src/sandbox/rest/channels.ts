import { LRUCache } from 'lru-cache';
import { BOT_ID } from '../ids.ts';
import { deleteMessage, type Draft, editMessage, postMessage } from '../messages.ts';
import { botMay, permissionToSend } from '../permissions.ts';
import { refuse, refuseField } from '../refusal.ts';
import { channelJson, messageJson } from '../wire.ts';
import { type Channel, type Message, sharesServerWithBot, type World } from '../world.ts';
import { channelOf, demand, demandUnlocked, messageIn } from './access.ts';
import { draftOf, type Routes } from './route.ts';

/** Discord says only "a few minutes". */
const NONCE_MEMORY_MS = 3 * 60_000;

function demandForContents(channel: Channel, { body, uploads }: Draft): void {
  if (body.embeds?.length) demand(channel, 'EmbedLinks');
  if (uploads.length > 0) demand(channel, 'AttachFiles');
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

  function send(channel: Channel, draft: Draft): Message {
    const { nonce, enforce_nonce } = draft.body;
    const now = world.settings.now();
    const first = nonce && enforce_nonce ? nonces.get(nonce) : undefined;
    if (first && now - first.at < NONCE_MEMORY_MS) return messageIn(first.channel, first.id);
    const message = postMessage(world, channel, draft);
    if (nonce) nonces.set(nonce, { channel, id: message.id, at: now });
    return message;
  }

  return {
    'GET /channels/:channel': (call) => channelJson(world, channelOf(world, call)),

    'POST /channels/:channel/messages': (call) => {
      const channel = channelOf(world, call);
      const draft = draftOf(call);
      if (channel.kind === 'dm') {
        if (channel.user.dmRefusal) refuse(channel.user.dmRefusal);
        if (!sharesServerWithBot(world, channel.user.id)) refuse('noMutualGuild');
      }
      if (channel.kind === 'forum') refuse('forumTakesNoMessages');
      if (channel.kind === 'voice' && !botMay(channel, 'Connect')) refuse('noAccess');
      demand(channel, permissionToSend(channel));
      demandUnlocked(channel);
      demandForContents(channel, draft);
      checkReply(channel, draft);
      return { ...messageJson(world, send(channel, draft)), nonce: draft.body.nonce };
    },

    'GET /channels/:channel/messages/:message': (call) => {
      const channel = channelOf(world, call);
      if (!botMay(channel, 'ReadMessageHistory')) refuse('noAccess');
      return messageJson(world, messageIn(channel, call.params.message));
    },

    'PATCH /channels/:channel/messages/:message': (call) => {
      const channel = channelOf(world, call);
      const old = messageIn(channel, call.params.message);
      const draft = draftOf(call);
      if (old.authorId !== BOT_ID) refuse('notTheAuthor');
      demandForContents(channel, draft);
      return messageJson(world, editMessage(world, channel, old, draft));
    },

    'DELETE /channels/:channel/messages/:message': (call) => {
      const channel = channelOf(world, call);
      const message = messageIn(channel, call.params.message);
      if (message.authorId !== BOT_ID) refuse('noPermission');
      deleteMessage(world, channel, message);
      return undefined;
    },
  };
}
