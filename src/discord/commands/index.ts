import {
  ApplicationCommandOptionType as OptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type APIApplicationCommandBasicOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
} from 'discord.js';
import type { Game } from '../../engine/index.ts';
import { t, word } from '../../language/index.ts';
import type { Action } from '../../ui/control-id.ts';
import { LIMIT } from '../../ui/screen.ts';
import { clip } from '../../ui/text.ts';
import type { Command, CommandOption, Control } from './command.ts';
import { historyCommands, historyControls } from './history.ts';
import { lobbyCommands, lobbyControls } from './lobby.ts';
import { personalCommands, personalControls } from './personal.ts';
import { playCommands, playControls } from './play.ts';
import { rulesCommands, rulesControls } from './rules.ts';
import { manageCommands, manageControls } from './manage.ts';
import { verbCommands } from './verbs.ts';
import { takingLabels } from './labels.ts';

export const controls: Readonly<Record<Action, Control>> = {
  ...lobbyControls,
  ...playControls,
  ...manageControls,
  ...historyControls,
  ...personalControls,
  ...rulesControls,
};

export function commandsFor(games: readonly Game[]): Command[] {
  const own = [
    ...lobbyCommands(games),
    ...manageCommands,
    ...playCommands,
    ...rulesCommands(games),
    ...historyCommands,
    ...personalCommands,
  ];
  const taken = new Set(own.map(({ path }) => path.split(' ')[0]));
  for (const { id } of games) {
    if (taken.has(id)) throw new Error(`A game cannot have the id "${id}": /${id} is already a command.`);
    taken.add(id);
  }
  return [...own.map(takingLabels), ...games.flatMap(verbCommands)];
}

function optionDefinition({
  name,
  summary,
  kind,
  required,
  choices,
  suggest,
}: CommandOption): APIApplicationCommandBasicOption {
  const shared = { name, description: word(summary), required: required ?? false };
  if (kind) return { ...shared, type: kind === 'flag' ? OptionType.Boolean : OptionType.User };
  if (choices)
    return {
      ...shared,
      type: OptionType.String,
      choices: choices.map(({ id, name }) => ({ name: word(name), value: id })),
    };
  return suggest
    ? { ...shared, type: OptionType.String, autocomplete: true }
    : { ...shared, type: OptionType.String };
}

/** What Discord is told on start. */
export function definitionsFor(games: readonly Game[]): Definition[] {
  const commands = commandsFor(games).map((command) => {
    const [name = '', sub] = command.path.split(' ');
    return { name, sub, description: word(command.summary), options: command.options?.map(optionDefinition) };
  });
  return [...new Set(commands.map(({ name }) => name))].map((name) => {
    const family = commands.filter((command) => command.name === name);
    const alone = family.find(({ sub }) => sub === undefined);
    const game = games.find(({ id }) => id === name);
    return {
      name,
      description:
        alone?.description ??
        (game ? clip(t('command-typed-moves', { game: game.name }), LIMIT.option) : t('command-game')),
      options: alone
        ? alone.options
        : family.map(({ sub = '', description, options }) => ({
            type: OptionType.Subcommand,
            name: sub,
            description,
            options,
          })),
      contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    };
  });
}
