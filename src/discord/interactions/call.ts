import {
  GuildMember,
  PermissionFlagsBits,
  PermissionsBitField,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type REST,
} from 'discord.js';
import type { Game } from '../../engine/index.ts';
import { message, type Message } from '../../language/index.ts';
import type { Caller, Matches } from '../../matches/index.ts';

/** A command or a press, which is answered with a message. */
export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

/** What every command and control has at hand. */
export interface Context {
  readonly matches: Matches;
  readonly games: readonly Game[];
  /** Carries the bot's token, and spends its 50 requests a second. */
  readonly rest: REST;
  readonly now: () => number;
}

/** One command, press or request for suggestions. */
export interface Call extends Context {
  readonly caller: Caller;
  /** What the bot may do in this channel: nothing, in a server that it is not a member of. */
  readonly permissions: Readonly<PermissionsBitField>;
  readonly inThread: boolean;
  /** What was chosen in a select. */
  readonly values: readonly string[];
  text: (option: string) => string | undefined;
  flag(option: string): boolean | undefined;
  user(option: string): { readonly id: string; readonly bot: boolean } | undefined;
  /** What to tell the caller about their game if a fault of ours stops the answer. */
  ifFailed: () => Message;
}

export function callOf(context: Context, interaction: Answerable | AutocompleteInteraction): Call {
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
      arrived: performance.now(),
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
