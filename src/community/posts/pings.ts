import { MINUTE, type MatchSummary } from '../../matches/index.ts';
import { lastPing, notePing } from '../../store/servers.ts';
import type { Reaction } from '../follower.ts';
import type { TaskRun } from '../run-task.ts';
import { settingsOf } from '../settings/record.ts';
import type { TaskOf } from '../tasks.ts';
import { noticeChannel } from '../threads/open.ts';

/** Otherwise one member could ring a whole role's phones by opening and closing lobbies. */
export const PING_GAP = 10 * MINUTE;

/** Tells a role of a new lobby. */
export interface PingNotice {
  readonly kind: 'ping';
  readonly roleId: string;
  readonly match: MatchSummary;
}

export const pingForLobbies: Reaction = (_, { match, happened }, { pingRoleId }) =>
  happened.has('opened') && match.advert && pingRoleId !== null
    ? [{ lane: 'pings', task: { kind: 'ping', matchId: match.id } }]
    : [];

/** The home channel is told only of its own lobbies. Any other is announced where it is, to those who can see it. */
export async function ping(
  { services, guildId, key, finish }: TaskRun,
  { matchId }: TaskOf<'ping'>,
): Promise<void> {
  const { db, matches, publisher, now } = services;
  const { pingRoleId: roleId, home } = await settingsOf(services, guildId);
  const [match] = await matches.list({ ids: [matchId], status: 'lobby' });
  if (roleId === null || !match?.advert || Math.abs(now() - (await lastPing(db, guildId))) < PING_GAP) return;
  // Discord adds whoever is mentioned to a private thread.
  if (await publisher.isPrivateThread(match.channelId)) return;
  const atHome = home !== null && (await publisher.isWithin(match.channelId, home.channelId));
  const channelId = (atHome ? await noticeChannel(services, guildId) : undefined) ?? match.channelId;
  await publisher.post(channelId, { kind: 'ping', roleId, match }, { key, silent: false });
  const at = now();
  await finish([{ write: (tx) => notePing(tx, guildId, at) }]);
}
