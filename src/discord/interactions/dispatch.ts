import { randomBytes } from 'node:crypto';
import {
  DiscordAPIError,
  GuildMember,
  MessageFlags,
  PermissionFlagsBits,
  PermissionsBitField,
  RESTJSONErrorCodes as Code,
  Routes,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  type REST,
} from 'discord.js';
import { message, Refusal, t } from '../../language/index.ts';
import { readControlId, updatesInPlace } from '../../ui/control-id.ts';
import { LIMIT } from '../../ui/screen.ts';
import { clip, refusalText } from '../../ui/text.ts';
import type { Command } from '../commands/command.ts';
import { commandsFor, controls } from '../commands/index.ts';
import type { Reply } from '../delivery/reply.ts';
import { send, type Sender } from '../delivery/send.ts';
import { failedWith, isTokenSpent } from '../errors.ts';
import type { Call, Context } from './call.ts';
import { rateLimiter } from './rate-limit.ts';

type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

export interface DispatchSettings {
  /** Carries no token, and is not held to the bot's 50 requests a second, from which replies are exempt. */
  readonly replies: REST;
  readonly perMinute: number;
  readonly onAcknowledged: (milliseconds: number) => void;
}

/** What will answer an interaction, and where. Settled before the database is touched. */
interface Route {
  /** For the log, so it never holds a move. */
  readonly name: string;
  readonly answer: 'private' | 'lasting' | 'in place';
  readonly run: (call: Call) => Reply | Promise<Reply>;
}

function callOf(context: Context, interaction: Answerable | AutocompleteInteraction): Call {
  const { user, member, guildId } = interaction;
  const option = (name: string): unknown =>
    'options' in interaction ? interaction.options.get(name)?.value : undefined;
  return {
    ...context,
    caller: {
      userId: user.id,
      name: (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName,
      guildId,
      channelId: interaction.channelId,
      manager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
      interactionId: interaction.id,
    },
    permissions:
      guildId !== null && !interaction.guild ? new PermissionsBitField() : interaction.appPermissions,
    inThread: interaction.channel?.isThread() ?? false,
    values: interaction.isStringSelectMenu() ? interaction.values : [],
    text: (name) => [option(name)].find((value) => typeof value === 'string'),
    flag: (name) => [option(name)].find((value) => typeof value === 'boolean'),
    user: (name) =>
      interaction.isChatInputCommand() ? (interaction.options.getUser(name) ?? undefined) : undefined,
    ifFailed: () => message('fault.try-again'),
  };
}

function unknown(what: 'command' | 'button'): never {
  throw new Refusal(message(`unknown-${what}`));
}

function routeOf(interaction: Answerable, command: Command | undefined): Route {
  const inDm = interaction.guildId === null;
  if (interaction.isChatInputCommand()) {
    return {
      name: command?.path ?? 'unknown',
      answer: inDm && command?.panel ? 'lasting' : 'private',
      run: (call) => command?.run(call) ?? unknown('command'),
    };
  }
  const id = readControlId(interaction.customId);
  if (!id) return { name: 'unknown', answer: 'private', run: () => unknown('button') };
  // Whatever the id claims, a message that others can see is never filled with one player's panel.
  const ownMessage = inDm || interaction.message.flags.has(MessageFlags.Ephemeral);
  const fresh = inDm && id.action === 'play' ? 'lasting' : 'private';
  return {
    name: id.action,
    answer: ownMessage && updatesInPlace(id.action) ? 'in place' : fresh,
    run: (call) => controls[id.action](call, id),
  };
}

/** Returns the bot's handler for interactions, which never throws. */
export function dispatcher(
  context: Context,
  sender: Sender,
  { replies, perMinute, onAcknowledged }: DispatchSettings,
): (interaction: Interaction) => Promise<void> {
  const { log } = sender;
  const commands = new Map(commandsFor(context.games).map((command) => [command.path, command]));
  const waitFor = rateLimiter(perMinute, context.now);

  function commandOf({
    commandName,
    options,
  }: ChatInputCommandInteraction | AutocompleteInteraction): Command | undefined {
    return commands.get([commandName, options.getSubcommand(false)].filter(Boolean).join(' '));
  }

  async function suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { name, value } = interaction.options.getFocused(true);
    const option = commandOf(interaction)?.options?.find((known) => known.name === name);
    const found = await Promise.resolve()
      .then(() => option?.suggest?.(callOf(context, interaction), value.slice(0, LIMIT.option)))
      .catch((error: unknown) =>
        log.error({ err: error, channel: interaction.channelId }, 'Suggestions failed'),
      );
    const choices = (found ?? []).slice(0, LIMIT.choices);
    await interaction.respond(
      choices.map((choice) => ({ name: clip(choice.name, LIMIT.option), value: choice.value })),
    );
  }

  async function acknowledge(interaction: Answerable, { answer }: Route): Promise<void> {
    const began = performance.now();
    const defer = (): Promise<unknown> =>
      answer === 'in place' && interaction.isMessageComponent()
        ? interaction.deferUpdate()
        : interaction.deferReply(answer === 'lasting' ? {} : { flags: MessageFlags.Ephemeral });
    try {
      // discord.js retries a reset connection, but not one that was closed, as an idle one may be.
      await defer().catch((error: unknown) => {
        if (error instanceof DiscordAPIError) throw error;
        return defer();
      });
    } catch (error) {
      // Our first try arrived, and only its reply was lost.
      if (!failedWith(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
    onAcknowledged(performance.now() - began);
  }

  function apology(error: unknown, call: Call, route: Route): string {
    if (error instanceof Refusal) return refusalText(error);
    const reference = randomBytes(4).toString('hex');
    log.error(
      { err: error, reference, action: route.name, channel: call.caller.channelId },
      'An interaction failed',
    );
    return t('fault', { outcome: call.ifFailed(), reference });
  }

  async function answer(interaction: Answerable): Promise<void> {
    const wait = waitFor(interaction.user.id);
    if (wait > 0) {
      const content = t('too-fast', { limit: perMinute, seconds: wait });
      await interaction.reply({ content, flags: MessageFlags.Ephemeral });
      return;
    }
    const route = routeOf(interaction, interaction.isChatInputCommand() ? commandOf(interaction) : undefined);
    await acknowledge(interaction, route);

    const { applicationId, token } = interaction;
    const show = (reply: Reply): Promise<unknown> =>
      send(sender, reply, 'reply', (payload) =>
        replies.patch(Routes.webhookMessage(applicationId, token), { ...payload, auth: false }),
      );
    const call = callOf(context, interaction);
    let reply: Reply;
    try {
      reply = await route.run(call);
      await show(reply);
    } catch (error) {
      if (isTokenSpent(error)) throw error;
      await show({ content: apology(error, call, route) });
      return;
    }
    const sequel = await reply.sequel?.();
    if (!sequel) return;
    await send(sender, sequel, 'reply', ({ body, files }) =>
      replies.post(Routes.webhook(applicationId, token), {
        body: { ...body, flags: MessageFlags.Ephemeral },
        files,
        auth: false,
      }),
    );
  }

  return async (interaction) => {
    try {
      if (interaction.isAutocomplete()) await suggest(interaction);
      else if (interaction.isChatInputCommand() || interaction.isMessageComponent())
        await answer(interaction);
    } catch (error) {
      log.warn({ err: error, channel: interaction.channelId }, 'An interaction could not be answered');
    }
  };
}
