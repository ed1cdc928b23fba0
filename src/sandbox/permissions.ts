import type { Channel, Guild } from './world.ts';

const BITS = {
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  UseExternalEmojis: 18n,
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
  'UseApplicationCommands',
  'CreatePublicThreads',
  'SendMessagesInThreads',
);

const IN_A_DM = bitsOf('EmbedLinks', 'AttachFiles', 'MentionEveryone', 'UseExternalEmojis');

export function memberPermissions(guild: Guild, userId: string): bigint {
  return guild.managers.has(userId) ? EVERYONE | bitsOf('ManageGuild') : EVERYONE;
}

export function botPermissions(channel: Channel): bigint {
  if (channel.kind === 'dm') return IN_A_DM;
  const { allow, deny } = channel.kind === 'thread' ? channel.parent.overwrite : channel.overwrite;
  const bits = (EVERYONE & ~deny) | allow;
  if (!channel.guild.hasBot || !(bits & bitsOf('ViewChannel'))) return 0n;
  return bits & bitsOf(permissionToSend(channel))
    ? bits
    : bits & ~bitsOf('EmbedLinks', 'AttachFiles', 'MentionEveryone');
}

export function permissionToSend(channel: Channel): Permission {
  return channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages';
}

export function botMay(channel: Channel, permission: Permission): boolean {
  return channel.kind === 'dm' || (botPermissions(channel) & bitsOf(permission)) !== 0n;
}
