import {
  ChannelType,
  GuildMember,
  PermissionFlagsBits,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type PermissionsBitField,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Community, Seen } from '../../community/index.ts';
import type { Game } from '../../engine/index.ts';
import { message, type Message } from '../../language/index.ts';
import type { Caller, Matches } from '../../matches/index.ts';
import type { Operator } from '../../ui/operator.ts';
import type { SetupChecks } from '../setup-checks.ts';
import type { Sight } from '../sight.ts';
import type { Threads } from '../threads.ts';

/** A command or a press, which is answered with a message. */
export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

/** What every command and control has at hand. */
export interface Context {
  readonly matches: Matches;
  readonly community: Community;
  readonly games: readonly Game[];
  readonly threads: Threads;
  readonly sight: Sight;
  readonly checks: SetupChecks;
  readonly operator: Operator;
  readonly log: Logger;
  readonly now: () => number;
}

/** The bot's standing in the channel that a call comes from. */
export interface Place {
  readonly applicationId: string;
  readonly botId: string;
  /** False where an install brought the commands without the bot. */
  readonly inServer: boolean;
  readonly permissions: Readonly<PermissionsBitField>;
  readonly type: ChannelType | undefined;
  readonly inThread: boolean;
  readonly locked: boolean;
}

/** One command, press or request for suggestions. */
export interface Call extends Context {
  readonly caller: Caller;
  readonly place: Place;
  /** The language of the caller's Discord app. */
  readonly appLocale: string;
  /** What was chosen in a select. */
  readonly values: readonly string[];
  readonly choseForum: boolean;
  text: (option: string) => string | undefined;
  count(option: string): number | undefined;
  flag(option: string): boolean | undefined;
  user(
    option: string,
  ): { readonly id: string; readonly bot: boolean; readonly displayName: string } | undefined;
  /** Whether the caller can see a channel of their server. */
  readonly sees: (channelId: string) => Promise<Seen>;
  /** What to tell the caller about their game if a fault of ours stops the answer. */
  ifFailed: () => Message;
}

export function callOf(context: Context, interaction: Answerable | AutocompleteInteraction): Call {
  const { user, member, guildId, channel } = interaction;
  const option = (name: string): unknown =>
    'options' in interaction ? interaction.options.get(name)?.value : undefined;
  return {
    appLocale: interaction.locale,
    ...context,
    caller: {
      userId: user.id,
      name: (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName,
      guildId,
      channelId: interaction.channelId,
      manager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
      roles: member instanceof GuildMember ? [...member.roles.cache.keys()] : member?.roles,
      interactionId: interaction.id,
      arrived: performance.now(),
    },
    place: {
      applicationId: interaction.applicationId,
      botId: interaction.client.user.id,
      inServer: interaction.guild !== null,
      permissions: interaction.appPermissions,
      type: channel?.type,
      inThread: channel?.isThread() ?? false,
      locked: channel?.isThread() === true && channel.locked === true,
    },
    values: interaction.isAnySelectMenu() ? interaction.values : [],
    choseForum:
      interaction.isChannelSelectMenu() &&
      interaction.channels.some(({ type }) => type === ChannelType.GuildForum),
    text: (name) => [option(name)].find((value) => typeof value === 'string'),
    count: (name) => [option(name)].find((value) => typeof value === 'number'),
    flag: (name) => [option(name)].find((value) => typeof value === 'boolean'),
    user: (name) =>
      interaction.isChatInputCommand() ? (interaction.options.getUser(name) ?? undefined) : undefined,
    async sees(channelId) {
      if (channelId === interaction.channelId) return 'seen';
      // Without the bot in their server, their roles are unknown.
      if (!(member instanceof GuildMember)) return 'hidden';
      const { guild, roles, permissions } = member;
      const who = { userId: user.id, guildId: guild.id, roles: [...roles.cache.keys()] };
      return context.sight.of({ ...who, permissions: permissions.bitfield }, channelId);
    },
    ifFailed: () => message('fault.try-again'),
  };
}
