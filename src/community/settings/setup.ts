import type { Game } from '../../engine/index.ts';
import type { Caller, Choice } from '../../matches/index.ts';
import type { Effect } from '../effects.ts';
import { REFRESH_BOARD } from '../finding/board.ts';
import { logged } from '../moderation/log.ts';
import { START_DAILY_POSTS } from '../posts/daily.ts';
import type { Tag } from '../publisher.ts';
import type { Services } from '../services.ts';
import { allTags } from '../threads/tags.ts';
import { allowedGames } from './lobbies.ts';
import { changeSettings, settingsOf, type ServerSettings } from './record.ts';
import { requireManager } from './rights.ts';

/** A server's settings, and what there is to choose from. */
export interface SetupView {
  readonly guildId: string;
  readonly settings: ServerSettings;
  readonly games: readonly { readonly game: Game; readonly packs: readonly Choice[] }[];
  /** Those that a forum needs, to be home to the games that are allowed. */
  readonly tags: readonly Tag[];
}

/** Both are for managers only. */
export interface Setup {
  view(caller: Caller): Promise<SetupView>;
  change(caller: Caller, change: Partial<ServerSettings>): Promise<SetupView>;
}

function viewOf({ games, packs }: Services, guildId: string, settings: ServerSettings): SetupView {
  return {
    guildId,
    settings,
    games: games.map((game) => ({
      game,
      packs: packs.packsFor(game).map(({ id, name, summary }) => ({ id, name, summary })),
    })),
    tags: allTags(settings, allowedGames(settings, games)),
  };
}

function effectsOf(before: ServerSettings, after: ServerSettings): Effect[] {
  return [
    ...(before.home?.channelId === after.home?.channelId ? [] : [REFRESH_BOARD]),
    ...(before.dailyChannelId === after.dailyChannelId ? [] : [START_DAILY_POSTS]),
  ];
}

export function setupIn(services: Services): Setup {
  return {
    async view(caller) {
      const guildId = requireManager(caller);
      return viewOf(services, guildId, await settingsOf(services, guildId));
    },

    async change(caller, change) {
      const guildId = requireManager(caller);
      const settings = await changeSettings(services, guildId, change, (before, after) =>
        JSON.stringify(before) === JSON.stringify(after)
          ? []
          : [logged(services, caller, 'setup'), ...effectsOf(before, after)],
      );
      return viewOf(services, guildId, settings);
    },
  };
}
