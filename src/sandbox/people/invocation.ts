import { BOT_ID } from '../ids.ts';
import { INTERACTION, type Question } from '../interactions.ts';
import { botPermissions, memberPermissions } from '../permissions.ts';
import { ClientError } from '../refusal.ts';
import { type Command, OPTION, type Option, type Parameter } from '../rules/commands.ts';
import { lengthOf } from '../rules/text.ts';
import { channelJson, channelType, memberJson, userJson } from '../wire.ts';
import { type Channel, sharesServerWithBot, type World } from '../world.ts';

/** A user or a channel may be given as its id, or as anything that has one. */
export type OptionValue = string | number | boolean | { id: string };
export type OptionValues = Record<string, OptionValue | undefined>;

/** Something that can be run: a command without subcommands, or one subcommand. */
export interface Runnable {
  path: string;
  description: string;
  parameters: Parameter[];
  command: Command;
}

interface Asker {
  world: World;
  userId: string;
  channel: Channel;
}

type Described = Pick<Parameter, 'description' | 'description_localizations'>;

function descriptionIn({ description, description_localizations }: Described, locale: string): string {
  return description_localizations?.[locale] ?? description;
}

function inLocale(parameter: Parameter, locale: string): Parameter {
  const choices = parameter.choices?.map((choice) => ({
    ...choice,
    name: choice.name_localizations?.[locale] ?? choice.name,
  }));
  return { ...parameter, description: descriptionIn(parameter, locale), choices };
}

function leaves(
  command: Command,
  path: string,
  part: Described & { options: Option[] },
  locale: string,
): Runnable[] {
  const parameters = part.options.filter((option) => option.type !== 1 && option.type !== 2);
  if (parameters.length === part.options.length) {
    const shown = parameters.map((parameter) => inLocale(parameter, locale));
    return [{ path, description: descriptionIn(part, locale), parameters: shown, command }];
  }
  return part.options.flatMap((option) =>
    'options' in option ? leaves(command, `${path} ${option.name}`, option, locale) : [],
  );
}

/** What this person's command picker lists in this channel. */
export function runnables({ world, userId, channel: { guild, kind } }: Asker): Runnable[] {
  if (kind === 'forum' || !(guild ? guild.hasCommands : sharesServerWithBot(world, userId))) return [];
  return world.commands
    .filter(({ contexts }) => contexts?.includes(guild ? 0 : 1) ?? true)
    .filter(({ default_member_permissions: needed }) => {
      if (!guild || typeof needed !== 'string') return true;
      return BigInt(needed) !== 0n && (BigInt(needed) & ~memberPermissions(guild, userId)) === 0n;
    })
    .flatMap((command) => leaves(command, command.name, command, world.users.get(userId)?.locale ?? ''));
}

function complaint({ world, channel }: Asker, parameter: Parameter, value: OptionValue): string | undefined {
  const { type, choices, min_value, max_value, min_length, max_length } = parameter;
  if (choices?.length && !choices.some((choice) => choice.value === value)) {
    return `one of ${choices.map((choice) => choice.value).join(', ')}`;
  }
  switch (type) {
    case OPTION.string: {
      const [min, max] = [min_length ?? 1, max_length ?? 6000];
      const fits = typeof value === 'string' && lengthOf(value) >= min && lengthOf(value) <= max;
      return fits ? undefined : `text of ${min} to ${max} characters`;
    }
    case OPTION.integer:
    case OPTION.number:
      if (typeof value !== 'number' || !Number.isFinite(value)) return 'a number';
      if (type === OPTION.integer && !Number.isSafeInteger(value)) return 'a whole number';
      if (value < (min_value ?? -Infinity)) return `at least ${String(min_value)}`;
      return value > (max_value ?? Infinity) ? `at most ${String(max_value)}` : undefined;
    case OPTION.boolean:
      return typeof value === 'boolean' ? undefined : 'true or false';
    case OPTION.user:
      return typeof value === 'string' && (world.users.has(value) || value === BOT_ID) ? undefined : 'a user';
    case OPTION.channel: {
      const chosen = typeof value === 'string' ? world.channels.get(value) : undefined;
      const here = chosen?.guild && chosen.guild === channel.guild;
      const suits = here && (parameter.channel_types?.includes(channelType(chosen)) ?? true);
      return suits ? undefined : 'a suitable channel of this server';
    }
  }
}

function resolved({ world, channel: { guild } }: Asker, given: { type: number; value: unknown }[]): object {
  const ids = (type: number): string[] =>
    given.filter((it) => it.type === type).map((it) => String(it.value));
  const users: Record<string, object> = {};
  const members: Record<string, object> = {};
  const channels: Record<string, object> = {};
  for (const id of ids(OPTION.user)) {
    users[id] = userJson(world, id);
    if (guild && (guild.members.has(id) || id === BOT_ID)) {
      const permissions = String(memberPermissions(guild, id));
      members[id] = { ...memberJson(world, guild, id), user: undefined, permissions };
    }
  }
  for (const id of ids(OPTION.channel)) {
    const chosen = world.channels.get(id);
    if (chosen) channels[id] = { ...channelJson(world, chosen), permissions: String(botPermissions(chosen)) };
  }
  return { users, members, channels };
}

function findRunnable(asker: Asker, typed: string): Runnable {
  const path = typed.replace(/^\//, '');
  const found = runnables(asker).find((runnable) => runnable.path === path);
  if (!found) throw new ClientError(`There is no command /${path} here.`);
  return found;
}

/** Checks a command as Discord's client would. With a focused option, it asks for suggestions instead. */
export function invocation(asker: Asker, typed: string, values: OptionValues, focused?: string): Question {
  const { path, parameters, command } = findRunnable(asker, typed);
  const given = Object.entries(values).flatMap(([name, raw]) => {
    if (raw === undefined) return [];
    const parameter = parameters.find((each) => each.name === name);
    if (!parameter) throw new ClientError(`/${path} has no option called ${name}.`);
    const value = typeof raw === 'object' ? raw.id : raw;
    const wanted = name === focused ? undefined : complaint(asker, parameter, value);
    if (wanted) throw new ClientError(`In /${path}, ${name} must be ${wanted}.`);
    return [{ name, type: parameter.type, value, focused: name === focused || undefined }];
  });
  const focus = parameters.find(({ name }) => name === focused);
  if (focus && !focus.autocomplete) throw new ClientError(`In /${path}, ${focus.name} has no autocomplete.`);
  const missing = parameters.find(({ name, required }) => required && values[name] === undefined);
  if (missing && !focus) throw new ClientError(`/${path} needs ${missing.name}: ${missing.description}`);

  const options = path
    .split(' ')
    .slice(1)
    .reduceRight<object[]>((inner, name, index, names) => {
      const type = index === names.length - 1 ? OPTION.subcommand : OPTION.group;
      return [{ name, type, options: inner }];
    }, given);
  return {
    type: focus ? INTERACTION.autocomplete : INTERACTION.command,
    userId: asker.userId,
    channel: asker.channel,
    name: path,
    focusedType: focus?.type,
    data: { id: command.id, name: command.name, type: 1, options, resolved: resolved(asker, given) },
  };
}
