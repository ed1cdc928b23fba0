import { setTimeout as sleep } from 'node:timers/promises';
import {
  MessageFlags,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
} from 'discord.js';
import type { Troubles } from '../../health/troubles.ts';
import { currentLocale, inLanguage, t } from '../../language/index.ts';
import type { Peers } from '../../matches/index.ts';
import type { Command } from '../commands/command.ts';
import { commandsFor } from '../commands/index.ts';
import type { Reply } from '../delivery/reply.ts';
import type { Sender } from '../delivery/send.ts';
import { admission } from './admission.ts';
import { answer, sendSequel } from './answer.ts';
import { callOf, type Answerable, type Context } from './call.ts';
import { rateLimiter } from './rate-limit.ts';
import { asReader } from './reader.ts';
import { Responder, type ResponderSettings } from './responder.ts';
import { routeOf } from './route.ts';
import { suggest } from './suggest.ts';

/**
 * With this many replies in the making, one more would not be ready in time. It is deferred before any work is done
 * for it, so that in a burst the work cannot hold up the acknowledgements.
 */
export const BUSY = 16;

/** About a quarter of a minute's work. Any more are turned away, before anything is done for them. */
const MOST_OPEN = 1000;

/** In milliseconds: what a process with no database gives another, which may have one, to answer first. */
const HEAD_START = 1500;

export interface DispatchSettings extends ResponderSettings {
  /** How many interactions may be in hand at once. */
  readonly mostOpen?: number;
  readonly perMinute: number;
  readonly troubles: Troubles;
  readonly peers: Pick<Peers, 'claim'>;
}

async function turnAway(interaction: Answerable, why: () => string): Promise<void> {
  await interaction.reply({ content: inLanguage(interaction.locale, why), flags: MessageFlags.Ephemeral });
}

/** Returns the bot's handler for interactions, which never throws. */
export function dispatcher(
  context: Context,
  sender: Sender,
  settings: DispatchSettings,
): (interaction: Interaction) => Promise<void> {
  const { log } = sender;
  const commands = new Map(commandsFor(context.games).map((command) => [command.path, command]));
  const waitFor = rateLimiter(settings.perMinute, context.now);
  const { mostOpen = MOST_OPEN } = settings;
  const admit = admission(BUSY);
  let open = 0;
  let unanswered = 0;

  function commandOf({
    commandName,
    options,
  }: ChatInputCommandInteraction | AutocompleteInteraction): Command | undefined {
    return commands.get([commandName, options.getSubcommand(false)].filter(Boolean).join(' '));
  }

  async function respond(interaction: Answerable): Promise<void> {
    if (open > mostOpen) {
      sender.onOverload?.('interaction');
      return turnAway(interaction, () => t('overloaded'));
    }
    const wait = waitFor(interaction.user.id);
    if (wait > 0)
      return turnAway(interaction, () => t('too-fast', { limit: settings.perMinute, seconds: wait }));
    const route = routeOf(interaction, interaction.isChatInputCommand() ? commandOf(interaction) : undefined);
    const responder = new Responder(interaction, route.placement, settings);
    const arriving = callOf(context, interaction);
    // While requests are failing, a deferral shows whether the player could be told of their move.
    const busy = unanswered >= BUSY || settings.troubles.all.some(({ kind }) => kind === 'rest');
    unanswered += 1;
    const sequel = await responder
      .begin({ busy })
      .then(admit)
      .then((leave) =>
        asReader(arriving, async (call) => {
          // The next move waits for this one, but not for its picture.
          const run = async (): Promise<Reply> => route.run(call);
          const reply = await answer(sender, responder, { ...route, run: () => run().finally(leave) }, call);
          const locale = currentLocale();
          return () => inLanguage(locale, () => sendSequel(sender, responder, reply));
        }),
      )
      .finally(() => (unanswered -= 1));
    await sequel();
  }

  /** A process and its replacement both hear of every interaction, for as long as they overlap. */
  async function isOurs(interaction: Interaction): Promise<boolean> {
    try {
      return await settings.peers.claim(interaction.id);
    } catch (error) {
      log.warn({ err: error, channel: interaction.channelId }, 'An interaction could not be claimed');
      await sleep(HEAD_START);
      const content = inLanguage(interaction.locale, () => t('database-unreachable'));
      if (interaction.isRepliable()) await interaction.reply({ content, flags: MessageFlags.Ephemeral });
      return false;
    }
  }

  async function complete(interaction: AutocompleteInteraction): Promise<void> {
    if (open > mostOpen) return interaction.respond([]);
    const call = callOf(context, interaction);
    await asReader(call, () => suggest(interaction, commandOf(interaction), call, log));
  }

  return async (interaction) => {
    open += 1;
    try {
      if (!(await isOurs(interaction))) return;
      if (interaction.isAutocomplete()) await complete(interaction);
      else if (interaction.isChatInputCommand() || interaction.isMessageComponent())
        await respond(interaction);
    } catch (error) {
      log.warn({ err: error, channel: interaction.channelId }, 'An interaction could not be answered');
    } finally {
      open -= 1;
    }
  };
}
