import { PermissionFlagsBits as Flag, type PermissionsBitField } from 'discord.js';
import { message, Refusal, t } from '../language/index.ts';
import { bold } from '../ui/text.ts';
import type { Call } from './interactions/call.ts';

export const ALL_NEEDS = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'CreatePublicThreads',
  'SendMessagesInThreads',
] as const;

type Need = (typeof ALL_NEEDS)[number];

export function inviteUrl(applicationId: string): string {
  const bits = ALL_NEEDS.reduce((all, need) => all | Flag[need], 0n);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${bits.toString()}`;
}

/** The names of those that are missing. */
export function lacking(permissions: Readonly<PermissionsBitField>, needs: readonly Need[]): string[] {
  return needs.filter((need) => !permissions.has(Flag[need])).map((need) => t(`permission.${need}`));
}

/** Names what the bot lacks before a game comes to depend on it. */
export function requirePosting({ caller, permissions, inThread }: Call, newThread = false): void {
  if (caller.guildId === null) return;
  const missing = lacking(permissions, [
    'ViewChannel',
    inThread || newThread ? 'SendMessagesInThreads' : 'SendMessages',
    'EmbedLinks',
    'AttachFiles',
    ...(newThread ? (['CreatePublicThreads'] as const) : []),
  ]);
  if (missing.length > 0)
    throw new Refusal(message('permissions-missing', { permissions: { and: missing.map(bold) } }));
}
