import { BOT_ID } from './ids.ts';
import type { Channel, Guild } from './world.ts';

const BITS = {
  ManageChannels: 4n,
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  UseExternalEmojis: 18n,
  Connect: 20n,
  UseApplicationCommands: 31n,
  ManageThreads: 34n,
  CreatePublicThreads: 35n,
  CreatePrivateThreads: 36n,
  SendMessagesInThreads: 38n,
} as const;

export type Permission = keyof typeof BITS;

export function bitsOf(...permissions: Permission[]): bigint {
  return permissions.reduce((bits, permission) => bits | (1n << BITS[permission]), 0n);
}

/** What every member of a server may do, the bot included. */
export const EVERYONE = bitsOf(
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'MentionEveryone',
  'Connect',
  'UseApplicationCommands',
  'CreatePublicThreads',
  'SendMessagesInThreads',
);

const IN_A_DM = bitsOf('EmbedLinks', 'AttachFiles', 'MentionEveryone', 'UseExternalEmojis');

export function memberPermissions(guild: Guild, userId: string): bigint {
  return guild.managers.has(userId) ? EVERYONE | bitsOf('ManageGuild') : EVERYONE;
}

/** As an interaction reports them, which is no proof that the bot is in the server or the thread. */
export function botPermissions(channel: Channel): bigint {
  if (channel.kind === 'dm') return IN_A_DM;
  const { allow, deny } = channel.kind === 'thread' ? channel.parent.overwrite : channel.overwrite;
  const bits = (EVERYONE & ~deny) | allow;
  if (!(bits & bitsOf('ViewChannel'))) return 0n;
  return bits & bitsOf(permissionToSend(channel))
    ? bits
    : bits & ~bitsOf('EmbedLinks', 'AttachFiles', 'MentionEveryone');
}

export function permissionToSend(channel: Channel): Permission {
  return channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages';
}

function holds(channel: Channel, permission: Permission): boolean {
  return (botPermissions(channel) & bitsOf(permission)) !== 0n;
}

/** A private thread that the bot has not been added to. */
export function isClosedToBot(channel: Channel): boolean {
  if (channel.kind !== 'thread' || !channel.private) return false;
  return !channel.members.has(BOT_ID) && !holds(channel, 'ManageThreads');
}

export function botMay(channel: Channel, permission: Permission): boolean {
  if (channel.kind === 'dm') return true;
  return channel.guild.hasBot && !isClosedToBot(channel) && holds(channel, permission);
}
