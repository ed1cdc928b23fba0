import { message, Refusal } from '../../language/index.ts';
import { countMatches } from '../../store/matches.ts';
import { matchIn } from '../model/load.ts';
import type { Caller, Services } from '../services.ts';

export async function requireRoomFor({ db, limits }: Services, userId: string): Promise<void> {
  const limit = limits.gamesPerUser;
  if ((await countMatches(db, { open: true, seated: userId })) >= limit)
    throw new Refusal(message('too-many-games', { limit }));
}

export async function requireRoomToOpen(services: Services, { userId, guildId }: Caller): Promise<void> {
  const limit = services.limits.gamesPerServer;
  await requireRoomFor(services, userId);
  if (guildId !== null && (await countMatches(services.db, { open: true, guildId })) >= limit)
    throw new Refusal(message('server-full', { limit }));
}

/** Runs `work` while the caller's channel is free, and no other match can take it or the server's last place. */
export function inFreeChannel<T>(services: Services, caller: Caller, work: () => Promise<T>): Promise<T> {
  return services.inTurn(`opening:${caller.guildId ?? caller.channelId}`, async () => {
    const other = await matchIn(services, caller.channelId);
    if (!other) return work();
    const { game, status, guildId } = other;
    throw new Refusal(
      message('channel-taken', { game: game.name, lobby: status === 'lobby', server: guildId !== null }),
    );
  });
}
