import { ChannelType, PermissionFlagsBits as Flag, type PermissionsBitField } from 'discord.js';
import { message, Refusal, t } from '../language/index.ts';
import { bold } from '../ui/text.ts';
import type { Call } from './interactions/call.ts';
import { takesThreads } from './threads.ts';

export const ALL_NEEDS = [
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'CreatePublicThreads',
  'SendMessagesInThreads',
] as const;

/** A voice channel's chat also needs Connect, which the invite does not ask for. */
export type Need = (typeof ALL_NEEDS)[number] | 'Connect';

export function inviteUrl(applicationId: string): string {
  const bits = ALL_NEEDS.reduce((all, need) => all | Flag[need], 0n);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${bits.toString()}`;
}

/** The names of those that are missing. */
export function lacking(permissions: Readonly<PermissionsBitField>, needs: readonly Need[]): string[] {
  return needs.filter((need) => !permissions.has(Flag[need])).map((need) => t(`permission.${need}`));
}

export function hasVoice(type: ChannelType | undefined): boolean {
  return type === ChannelType.GuildVoice || type === ChannelType.GuildStageVoice;
}

/** An install can bring a server the commands without the bot. */
export function requireMembership({ caller, place }: Call): void {
  if (caller.guildId === null || place.inServer) return;
  const invite = `${inviteUrl(place.applicationId)}&guild_id=${caller.guildId}`;
  throw new Refusal(message('not-in-server', { invite }));
}

/** Names what stands in the bot's way before a game comes to depend on posting here. */
export async function requirePosting(call: Call, newThread = false): Promise<void> {
  const { caller, place, threads } = call;
  const { botId, permissions, type, inThread, locked } = place;
  requireMembership(call);
  if (newThread && !takesThreads(type)) throw new Refusal(message('thread-not-here'));
  if (caller.guildId === null) return;
  const missing = lacking(permissions, [
    'ViewChannel',
    ...(hasVoice(type) ? (['Connect'] as const) : []),
    inThread || newThread ? 'SendMessagesInThreads' : 'SendMessages',
    'EmbedLinks',
    'AttachFiles',
    ...(newThread ? (['CreatePublicThreads'] as const) : []),
  ]);
  if (missing.length > 0)
    throw new Refusal(message('permissions-missing', { permissions: { and: missing.map(bold) } }));
  if (permissions.has(Flag.ManageThreads)) return;
  if (locked) throw new Refusal(message('thread-locked'));
  if (type === ChannelType.PrivateThread && !(await threads.isOpenToBot(caller.channelId)))
    throw new Refusal(message('not-in-thread', { bot: botId }));
}
