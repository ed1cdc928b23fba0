import type { Game } from '../../engine/index.ts';
import { MINUTE } from '../../matches/index.ts';
import type { Services } from '../services.ts';
import type { ServerSettings } from './record.ts';

/** The options that a lobby begins with in this server, as they would be typed. */
export function lobbyDefaults(
  { packs }: Services,
  { pace, deadline, barredPacks }: ServerSettings,
  game: Game,
): Record<string, string> {
  const pack = barredPacks.length > 0 && packs.packsFor(game).find(({ id }) => !barredPacks.includes(id));
  return {
    ...(pack && { pack: pack.id }),
    ...(pace === 'chat' && { pace }),
    ...(deadline !== null && { deadline: `${deadline / MINUTE} minutes` }),
  };
}
