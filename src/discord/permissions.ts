import { PermissionFlagsBits as Flag, RESTJSONErrorCodes as Code, Routes, type REST } from 'discord.js';
import { listOf } from '../engine/index.ts';
import { loadMatch, matchIn } from '../matches/model/draft.ts';
import { lastGameHere } from '../matches/history/stats.ts';
import { Refusal } from '../language/refusal.ts';
import { noteDeparture } from '../matches/seats/seats.ts';
import { isOpen, type Match } from '../matches/model/match.ts';
import type { Call } from './interactions/call.ts';
import { failedWith } from './errors.ts';

const NEEDS = {
  'View Channel': Flag.ViewChannel,
  'Send Messages': Flag.SendMessages,
  'Embed Links': Flag.EmbedLinks,
  'Attach Files': Flag.AttachFiles,
  'Read Message History': Flag.ReadMessageHistory,
  'Create Public Threads': Flag.CreatePublicThreads,
  'Send Messages in Threads': Flag.SendMessagesInThreads,
};

type Need = keyof typeof NEEDS;

export const ALL_NEEDS = Object.keys(NEEDS) as Need[];

export function inviteUrl(applicationId: string): string {
  const bits = Object.values(NEEDS).reduce((all, bit) => all | bit);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${bits.toString()}`;
}

export function lacking(permissions: Call['permissions'], needs: readonly Need[]): Need[] {
  return needs.filter((need) => !permissions.has(NEEDS[need]));
}

/** Names what the bot lacks before a game comes to depend on it. */
export function requirePosting({ caller, permissions, inThread }: Call, newThread = false): void {
  if (caller.guildId === null) return;
  const missing = lacking(permissions, [
    'View Channel',
    inThread || newThread ? 'Send Messages in Threads' : 'Send Messages',
    'Embed Links',
    'Attach Files',
    ...(newThread ? (['Create Public Threads'] as const) : []),
  ]);
  if (missing.length === 0) return;
  const names = listOf(missing.map((need) => `**${need}**`));
  throw new Refusal(
    `I cannot run a game here without ${names}. Ask a server admin to give me that in this channel's permissions, or use another channel.`,
  );
}

/** Without a privileged intent, no event says that a member has left. */
export async function membership(
  rest: REST,
  guildId: string,
  userId: string,
): Promise<'member' | 'left' | 'unknown'> {
  try {
    await rest.get(Routes.guildMember(guildId, userId));
    return 'member';
  } catch (error) {
    if (failedWith(error, Code.UnknownMember, Code.UnknownUser)) return 'left';
    if (failedWith(error, Code.UnknownGuild, Code.MissingAccess)) return 'unknown';
    throw error;
  }
}

export async function matchHere({ services, caller }: Call): Promise<Match> {
  const match = await matchIn(services, caller.channelId);
  if (!match)
    throw new Refusal(
      'There is no game in this channel. Start one with `/game new`, or find yours with `/games`.',
    );
  return match;
}

/** The open game, or else the last one played here. */
export async function latestMatchHere(call: Call): Promise<Match> {
  const { services, caller } = call;
  return (
    (await matchIn(services, caller.channelId)) ??
    (await lastGameHere(services, caller.channelId)) ??
    matchHere(call)
  );
}

/** A match that a control or an option names, if this caller may reach it from where they are. */
export async function matchNamed(call: Call, id: string): Promise<Match> {
  const { services, rest, caller } = call;
  const match = await loadMatch(services, id);
  if (match.channelId === caller.channelId) return match;
  const played = match.participants.some(({ userId }) => userId === caller.userId);
  if (played && !isOpen(match)) return match;
  if (played && caller.guildId === null && match.guildId !== null) {
    const standing = await membership(rest, match.guildId, caller.userId);
    if (standing === 'member') return match;
    if (standing === 'unknown')
      throw new Refusal("I am no longer in that game's server. The game will keep until I am invited back.");
    await noteDeparture(services, match.id, caller.userId);
    throw new Refusal(
      "You have left that game's server, so you cannot play in it. If you rejoin, `/game reclaim` there gives you your seat back.",
    );
  }
  const nearby = caller.guildId !== null && caller.guildId === match.guildId && isOpen(match);
  throw new Refusal(
    nearby
      ? `That game is played in <#${match.channelId}>. Use \`/play\` there.`
      : 'That game is played somewhere else. `/games` lists yours.',
  );
}
