import { message, Refusal } from '../../language/index.ts';
import { countMatches } from '../../store/matches.ts';
import { matchIn } from '../model/load.ts';
import type { Caller, Services } from '../services.ts';
import { hasSay } from '../votes/votes.ts';

/**
 * Runs `work` while this user can take no other seat, so that their count of games stays true. It is given a check
 * to make once it knows that it would seat them.
 */
export function withRoomFor<T>(
  services: Services,
  userId: string,
  work: (requireRoom: () => void) => Promise<T>,
): Promise<T> {
  const limit = services.limits.gamesPerUser;
  return services.inTurn(`user:${userId}`, async () => {
    const full = (await countMatches(services.db, { open: true, seated: userId })) >= limit;
    return work(() => {
      if (full) throw new Refusal(message('too-many-games', { limit }));
    });
  });
}

/** What the operator's limits leave for games that the bot would open. */
export interface Room {
  /** How many more the server may have. */
  readonly games: number;
  /** Those asked about who may be in no more. */
  readonly full: ReadonlySet<string>;
}

export async function roomFor(
  { db, limits }: Services,
  guildId: string,
  userIds: readonly string[],
): Promise<Room> {
  const full = new Set<string>();
  for (const seated of userIds)
    if ((await countMatches(db, { open: true, seated })) >= limits.gamesPerUser) full.add(seated);
  const open = await countMatches(db, { open: true, guildId });
  return { games: Math.max(0, limits.gamesPerServer - open), full };
}

export async function requireRoomInServer(
  { db, limits }: Services,
  { guildId }: Pick<Caller, 'guildId'>,
): Promise<void> {
  const limit = limits.gamesPerServer;
  if (guildId !== null && (await countMatches(db, { open: true, guildId })) >= limit)
    throw new Refusal(message('server-full', { limit }));
}

export function requireRoomToOpen(services: Services, caller: Caller): Promise<void> {
  return withRoomFor(services, caller.userId, (requireRoom) => {
    requireRoom();
    return requireRoomInServer(services, caller);
  });
}

/** Runs `work` while the caller's channel is free, and no other match can take it or the server's last place. */
export function inFreeChannel<T>(services: Services, caller: Caller, work: () => Promise<T>): Promise<T> {
  return services.inTurn(`opening:${caller.guildId ?? caller.channelId}`, async () => {
    const other = await matchIn(services, caller.channelId);
    if (!other) return work();
    const { game, status, guildId } = other;
    const facts = { lobby: status === 'lobby', server: guildId !== null, mayEnd: hasSay(other, caller) };
    throw new Refusal(message('channel-taken', { game: game.name, ...facts }));
  });
}
