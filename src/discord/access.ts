import { PermissionFlagsBits as Flag, RESTJSONErrorCodes as Code, Routes, type REST } from 'discord.js';
import { listOf } from '../engine/index.ts';
import { loadTable, tableIn } from '../tables/draft.ts';
import { lastGameHere } from '../tables/records.ts';
import { Refusal } from '../tables/refusal.ts';
import { noteDeparture } from '../tables/seats.ts';
import { isOpen, type Table } from '../tables/table.ts';
import type { Call } from './desk.ts';
import { failedWith } from './faults.ts';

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

export async function tableHere({ hall, caller }: Call): Promise<Table> {
  const table = await tableIn(hall, caller.channelId);
  if (!table)
    throw new Refusal(
      'There is no game in this channel. Start one with `/game new`, or find yours with `/games`.',
    );
  return table;
}

/** The open game, or else the last one played here. */
export async function latestTableHere(call: Call): Promise<Table> {
  const { hall, caller } = call;
  return (
    (await tableIn(hall, caller.channelId)) ?? (await lastGameHere(hall, caller.channelId)) ?? tableHere(call)
  );
}

/** A table that a control or an option names, if this caller may reach it from where they are. */
export async function tableNamed(call: Call, id: string): Promise<Table> {
  const { hall, rest, caller } = call;
  const table = await loadTable(hall, id);
  if (table.channelId === caller.channelId) return table;
  const played = table.participants.some(({ userId }) => userId === caller.userId);
  if (played && !isOpen(table)) return table;
  if (played && caller.guildId === null && table.guildId !== null) {
    const standing = await membership(rest, table.guildId, caller.userId);
    if (standing === 'member') return table;
    if (standing === 'unknown')
      throw new Refusal("I am no longer in that game's server. The game will keep until I am invited back.");
    await noteDeparture(hall, table.id, caller.userId);
    throw new Refusal(
      "You have left that game's server, so you cannot play in it. If you rejoin, `/game reclaim` there gives you your seat back.",
    );
  }
  const nearby = caller.guildId !== null && caller.guildId === table.guildId && isOpen(table);
  throw new Refusal(
    nearby
      ? `That game is played in <#${table.channelId}>. Use \`/play\` there.`
      : 'That game is played somewhere else. `/games` lists yours.',
  );
}
