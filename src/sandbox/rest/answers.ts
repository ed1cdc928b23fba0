import { z } from 'zod';
import { BOT_ID } from '../ids.ts';
import { INTERACTION, type Interaction, type Interactions } from '../interactions.ts';
import { deleteMessage, type Draft, editMessage, postMessage } from '../messages.ts';
import { parseBody, refuse, refuseField } from '../refusal.ts';
import { choices, choicesSuit } from '../rules/commands.ts';
import { FLAG, messageBody } from '../rules/message.ts';
import { messageJson } from '../wire.ts';
import type { Message, World } from '../world.ts';
import { type Call, draftOf, type Routes } from './route.ts';

const CALLBACK = { reply: 4, defer: 5, deferUpdate: 6, update: 7, suggest: 8, modal: 9 } as const;
const SUITABLE: Record<Interaction['type'], readonly number[]> = {
  [INTERACTION.command]: [CALLBACK.reply, CALLBACK.defer],
  [INTERACTION.component]: [CALLBACK.reply, CALLBACK.defer, CALLBACK.deferUpdate, CALLBACK.update],
  [INTERACTION.autocomplete]: [CALLBACK.suggest],
};

const callbackType = z.object({ type: z.int() });
const withMessage = z.object({ data: messageBody.nullish() });
const withChoices = z.object({ data: z.object({ choices }) });

function reply(world: World, interaction: Interaction, draft: Draft, loading = false): Message {
  const { id, type, userId, name, channel } = interaction;
  if (!world.channels.has(channel.id)) refuse('unknownChannel');
  const command = type === INTERACTION.command ? name : undefined;
  return postMessage(world, channel, draft, { answers: { id, type, userId, command }, loading });
}

function firstResponse(
  world: World,
  interaction: Interaction,
  type: number,
  draft: Draft,
): Message | undefined {
  const { channel, source } = interaction;
  if (type === CALLBACK.reply) return reply(world, interaction, draft);
  if (type === CALLBACK.defer) {
    if ((draft.body.flags ?? 0) & ~FLAG.ephemeral) {
      refuseField('data.flags', 'A deferral takes only the ephemeral flag.');
    }
    return reply(world, interaction, draft, true);
  }
  if (type === CALLBACK.deferUpdate) return source;
  return editMessage(
    world,
    channel,
    channel.messages.get(source?.id ?? '') ?? refuse('unknownMessage'),
    draft,
  );
}

/** The callback that acknowledges an interaction, and the webhook that its token then opens. */
export function answerRoutes(world: World, interactions: Interactions): Routes {
  function callback({ params, query, body, uploads }: Call): object | undefined {
    const interaction = interactions.find(params.token);
    if (!interaction || interaction.id !== params.interaction) return refuse('unknownInteraction');
    if (interaction.callback !== undefined) refuse('alreadyAnswered');
    if (interaction.missed || interaction.expiresAt < world.settings.now()) refuse('unknownInteraction');
    const { type } = parseBody(callbackType, body);
    if (type === CALLBACK.modal) refuseField('type', 'The sandbox does not support modals.');
    const suitable = SUITABLE[interaction.type];
    if (!suitable.includes(type)) refuseField('type', `Value must be one of {${suitable.join(', ')}}.`);

    let message: Message | undefined;
    if (type === CALLBACK.suggest) {
      const offered = parseBody(withChoices, body).data.choices;
      if (!choicesSuit(interaction.focusedType ?? 0, offered)) {
        refuseField('data.choices', "A choice's value is not of the option's type.");
      }
      interaction.acknowledge(type);
      interaction.settle(offered);
    } else {
      const draft = { body: parseBody(withMessage, body).data ?? {}, uploads };
      message = firstResponse(world, interaction, type, draft);
      interaction.originalId = message?.id;
      interaction.acknowledge(type);
      if (type === CALLBACK.reply || type === CALLBACK.update) interaction.settle();
    }
    return query.get('with_response') === 'true' ? callbackJson(interaction, message) : undefined;
  }

  function callbackJson({ id, type, callback: chosen }: Interaction, message: Message | undefined): object {
    const shown = message && (chosen === CALLBACK.reply || chosen === CALLBACK.update);
    return {
      interaction: {
        id,
        type,
        response_message_id: message?.id,
        response_message_loading: chosen === CALLBACK.defer,
        response_message_ephemeral: Boolean(message?.onlyFor),
      },
      resource: { type: chosen, message: shown ? messageJson(world, message) : undefined },
    };
  }

  function webhookOf({ params }: Call): Interaction {
    if (params.application !== BOT_ID) refuse('unknownWebhook');
    const interaction = interactions.find(params.token) ?? refuse('expiredToken');
    if (interaction.originalId === undefined) refuse('unknownWebhook');
    if (interaction.expiresAt < world.settings.now()) refuse('expiredToken');
    return world.channels.has(interaction.channel.id) ? interaction : refuse('unknownChannel');
  }

  function targetOf(call: Call): { interaction: Interaction; message: Message } {
    const interaction = webhookOf(call);
    const id = call.params.message === '@original' ? interaction.originalId : call.params.message;
    const message = interaction.channel.messages.get(id ?? '');
    const own = id === interaction.originalId || message?.answers?.id === interaction.id;
    return message && own ? { interaction, message } : refuse('unknownMessage');
  }

  return {
    'POST /interactions/:interaction/:token/callback': callback,

    'POST /webhooks/:application/:token': (call) => {
      const interaction = webhookOf(call);
      const { channel, originalId = '' } = interaction;
      const original = channel.messages.get(originalId);
      // Straight after a deferral, a follow-up fills the placeholder and its own ephemeral flag is ignored.
      const fills = original && original.flags & FLAG.loading;
      const message = fills
        ? editMessage(world, channel, original, draftOf(call))
        : reply(world, interaction, draftOf(call));
      if (!fills) interaction.followUps.push(message);
      interaction.settle();
      return messageJson(world, message);
    },

    'GET /webhooks/:application/:token/messages/:message': (call) =>
      messageJson(world, targetOf(call).message),

    'PATCH /webhooks/:application/:token/messages/:message': (call) => {
      const { interaction, message } = targetOf(call);
      const edited = editMessage(world, interaction.channel, message, draftOf(call));
      interaction.settle();
      return messageJson(world, edited);
    },

    'DELETE /webhooks/:application/:token/messages/:message': (call) => {
      const { interaction, message } = targetOf(call);
      deleteMessage(world, interaction.channel, message);
      interaction.settle();
      return undefined;
    },
  };
}
