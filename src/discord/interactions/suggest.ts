import type { AutocompleteInteraction } from 'discord.js';
import type { Logger } from 'pino';
import { LIMIT } from '../../ui/screen.ts';
import { clip } from '../../ui/text.ts';
import type { Command } from '../commands/command.ts';
import type { Call } from './call.ts';

/** Offers choices for the option being typed, or none if they cannot be found. */
export async function suggest(
  interaction: AutocompleteInteraction,
  command: Command | undefined,
  call: Call,
  log: Logger,
): Promise<void> {
  const { name, value } = interaction.options.getFocused(true);
  const option = command?.options?.find((known) => known.name === name);
  const found = await Promise.resolve()
    .then(() => option?.suggest?.(call, value.slice(0, LIMIT.option)))
    .catch((error: unknown) =>
      log.error({ err: error, channel: interaction.channelId }, 'Suggestions failed'),
    );
  const choices = (found ?? []).slice(0, LIMIT.choices);
  await interaction.respond(
    choices.map((choice) => ({ name: clip(choice.name, LIMIT.option), value: choice.value })),
  );
}
