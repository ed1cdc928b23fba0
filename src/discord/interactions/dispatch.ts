import {
  MessageFlags,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
} from 'discord.js';
import type { Troubles } from '../../health/troubles.ts';
import { currentLocale, inLanguage, t } from '../../language/index.ts';
import type { Command } from '../commands/command.ts';
import { commandsFor } from '../commands/index.ts';
import type { Sender } from '../delivery/send.ts';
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

export interface DispatchSettings extends ResponderSettings {
  readonly perMinute: number;
  readonly troubles: Troubles;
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
  let unanswered = 0;

  function commandOf({
    commandName,
    options,
  }: ChatInputCommandInteraction | AutocompleteInteraction): Command | undefined {
    return commands.get([commandName, options.getSubcommand(false)].filter(Boolean).join(' '));
  }

  async function respond(interaction: Answerable): Promise<void> {
    const wait = waitFor(interaction.user.id);
    if (wait > 0) {
      const content = inLanguage(interaction.locale, () =>
        t('too-fast', { limit: settings.perMinute, seconds: wait }),
      );
      await interaction.reply({ content, flags: MessageFlags.Ephemeral });
      return;
    }
    const route = routeOf(interaction, interaction.isChatInputCommand() ? commandOf(interaction) : undefined);
    const responder = new Responder(interaction, route.placement, settings);
    const call = callOf(context, interaction);
    // While requests are failing, a deferral shows whether the player could be told of their move.
    const busy = unanswered >= BUSY || settings.troubles.all.some(({ kind }) => kind === 'rest');
    unanswered += 1;
    const sequel = await responder
      .begin({ busy })
      .then(() =>
        asReader(call, async () => {
          const reply = await answer(sender, responder, route, call);
          const locale = currentLocale();
          return () => inLanguage(locale, () => sendSequel(sender, responder, reply));
        }),
      )
      .finally(() => (unanswered -= 1));
    await sequel();
  }

  return async (interaction) => {
    try {
      if (interaction.isAutocomplete()) {
        const call = callOf(context, interaction);
        await asReader(call, () => suggest(interaction, commandOf(interaction), call, log));
      } else if (interaction.isChatInputCommand() || interaction.isMessageComponent())
        await respond(interaction);
    } catch (error) {
      log.warn({ err: error, channel: interaction.channelId }, 'An interaction could not be answered');
    }
  };
}
