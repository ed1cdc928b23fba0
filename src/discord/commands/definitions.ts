import {
  ApplicationCommandOptionType as OptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type APIApplicationCommandBasicOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
} from 'discord.js';
import type { Game } from '../../engine/index.ts';
import { message, translationsOf, word, type Text } from '../../language/index.ts';
import { LIMIT } from '../../ui/screen.ts';
import { clip } from '../../ui/text.ts';
import type { Command, CommandOption } from './command.ts';
import { commandsFor } from './index.ts';

type Localised = Record<string, string>;
type Translations = (text: Text) => Localised;

function inDiscordsLimit(text: string): string {
  return clip(text, LIMIT.option);
}

/** By locale, for each language that words it otherwise than English. */
function translationsFor(texts: readonly Text[]): Translations {
  const all = translationsOf(texts);
  return (text) =>
    Object.fromEntries(
      Object.entries(all.get(text) ?? {}).map(([locale, own]) => [locale, inDiscordsLimit(own)]),
    );
}

function described(
  text: Text,
  translated: Translations,
): { description: string; description_localizations: Localised } {
  return { description: inDiscordsLimit(word(text)), description_localizations: translated(text) };
}

function optionDefinition(
  { name, summary, kind, range, required, choices, suggest }: CommandOption,
  translated: Translations,
): APIApplicationCommandBasicOption {
  const shared = { name, ...described(summary, translated), required: required ?? false };
  if (range) return { ...shared, type: OptionType.Integer, min_value: range.min, max_value: range.max };
  if (kind) return { ...shared, type: kind === 'flag' ? OptionType.Boolean : OptionType.User };
  if (choices)
    return {
      ...shared,
      type: OptionType.String,
      choices: choices.map(({ id, name }) => ({
        name: word(name),
        name_localizations: translated(name),
        value: id,
      })),
    };
  return suggest
    ? { ...shared, type: OptionType.String, autocomplete: true }
    : { ...shared, type: OptionType.String };
}

/** A command that stands alone, or the subcommands of one name. */
interface Family {
  readonly name: string;
  readonly summary: Text;
  readonly members: readonly Command[];
}

function familySummary(name: string, games: readonly Game[]): Text {
  if (name === 'server' || name === 'league') return message(`command-${name}`);
  const game = games.find(({ id }) => id === name);
  return game ? message('command-typed-moves', { game: game.name }) : message('command-game');
}

function familiesOf(games: readonly Game[]): Family[] {
  const commands = commandsFor(games);
  const nameOf = ({ path }: Command): string => path.split(' ')[0] ?? '';
  return [...new Set(commands.map(nameOf))].map((name) => {
    const members = commands.filter((command) => nameOf(command) === name);
    const alone = members.find(({ path }) => path === name);
    return { name, members, summary: alone?.summary ?? familySummary(name, games) };
  });
}

function textsOf({ summary, members }: Family): Text[] {
  const options = members.flatMap(({ options = [] }) => options);
  const choices = options.flatMap(({ choices = [] }) => choices);
  return [summary, ...[...members, ...options].map((one) => one.summary), ...choices.map(({ name }) => name)];
}

/** What Discord is told on start. Descriptions and choices are translated; names are the same for everyone. */
export function definitionsFor(games: readonly Game[]): Definition[] {
  const families = familiesOf(games);
  const translated = translationsFor(families.flatMap(textsOf));
  const optionsOf = ({ options }: Command): APIApplicationCommandBasicOption[] | undefined =>
    options?.map((option) => optionDefinition(option, translated));
  return families.map(({ name, summary, members }) => {
    const alone = members.find(({ path }) => path === name);
    return {
      name,
      ...described(summary, translated),
      options: alone
        ? optionsOf(alone)
        : members.map((member) => ({
            type: OptionType.Subcommand,
            name: member.path.slice(name.length + 1),
            ...described(member.summary, translated),
            options: optionsOf(member),
          })),
      contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
      integration_types: [ApplicationIntegrationType.GuildInstall],
    };
  });
}
