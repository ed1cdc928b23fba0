import type { Game } from '../../engine/index.ts';
import { message, Refusal } from '../../language/index.ts';
import { MINUTE, type Caller } from '../../matches/index.ts';
import type { Reaction } from '../follower.ts';
import type { Services } from '../services.ts';
import type { ServerSettings } from './record.ts';

/** The options that a lobby begins with in this server, as they would be typed. */
export function lobbyDefaults(
  { packs }: Services,
  { pace, deadline, barredPacks, language }: ServerSettings,
  game: Game,
): Record<string, string> {
  const pack = barredPacks.length > 0 && packs.packsFor(game).find(({ id }) => !barredPacks.includes(id));
  const hasPace = game.options.some(
    (one) => one.id === 'pace' && one.kind === 'choice' && one.choices.some(({ id }) => id === pace),
  );
  return {
    ...(pack && { pack: pack.id }),
    ...(pace === 'chat' && hasPace && { pace }),
    ...(language !== null && { language }),
    ...(deadline !== null && { deadline: `${deadline / MINUTE} minutes` }),
  };
}

export function allowedGames({ barredGames }: ServerSettings, games: readonly Game[]): Game[] {
  return games.filter(({ id }) => !barredGames.includes(id));
}

export function requireAllowed(
  { barredGames, barredPacks }: ServerSettings,
  game: Game,
  packId?: string,
): void {
  if (barredGames.includes(game.id)) throw new Refusal(message('game-barred', { game: game.name }));
  if (packId !== undefined && barredPacks.includes(packId)) throw new Refusal(message('pack-barred'));
}

/** A lobby that had its pack before that was barred keeps it. */
export const keepPacksAllowed: Reaction = (_, { match, before }, settings) => {
  const chosen = before ? before.packId !== match.packId : match.arranged === undefined;
  if (chosen) requireAllowed(settings, match.game, match.packId);
  return [];
};

/** Lobbies that the bot arranged are nobody's. */
export async function requireLobbyToSpare(
  { matches }: Services,
  { lobbiesEach: limit }: ServerSettings,
  { guildId, userId }: Pick<Caller, 'userId'> & { readonly guildId: string },
): Promise<void> {
  if (limit === null) return;
  const hosted = (await matches.list({ guildId, status: 'lobby', seated: userId })).filter(
    ({ arranged, players }) =>
      arranged === undefined && players.some((one) => one.host && one.userId === userId),
  );
  const [latest] = hosted;
  if (latest && hosted.length >= limit)
    throw new Refusal(message('too-many-lobbies', { limit, channel: latest.channelId }));
}
