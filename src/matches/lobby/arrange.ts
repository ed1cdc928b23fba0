import type { Game } from '../../engine/index.ts';
import { newestEdition } from '../../packs/index.ts';
import { profilesOf } from '../../users/profiles.ts';
import { change } from '../model/change.ts';
import { listMatches } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import type { Newcomer } from '../model/participants.ts';
import { pin } from '../model/pinning.ts';
import type { Services } from '../services.ts';
import { requireRoomInServer } from './limits.ts';
import { emptyMatch } from './open.ts';
import { presetOptions } from './options.ts';
import { askWhoIsReady, type ReadyCheck } from './ready-check.ts';
import { seatInLobby } from './seating.ts';
import { beginPlay } from './start.ts';

/** A match that the bot opens for people who are not there. */
export interface Arrangement {
  /** Says whose doing it is, and is kept as the match's `arranged`. It must name no user. */
  readonly key: string;
  readonly game: Game;
  readonly variant: string;
  /** As they would be typed. Those that the lobby lacks are passed over. */
  readonly options: Readonly<Record<string, string>>;
  /** In order of play. The first person is host. */
  readonly players: readonly Newcomer[];
  readonly locked: boolean;
  /** Otherwise it waits as a lobby. */
  readonly start: boolean;
  /** The lobby asks who is ready, and starts when they all are. */
  readonly readyCheck?: ReadyCheck;
}

/**
 * Asking again gives the match that was opened the first time. Whoever asks leaves out beforehand anyone who may be in
 * no more games, since a refusal would stop it for everyone.
 */
export function arrange(
  services: Services,
  place: { readonly guildId: string; readonly channelId: string },
  { key, game, variant, options, players, locked, start, readyCheck }: Arrangement,
): Promise<Match> {
  return services.inTurn(`opening:${place.guildId}`, async () => {
    const there = await listMatches(services, { channelId: place.channelId });
    const earlier = there.find(({ arranged }) => arranged === key);
    if (earlier) return earlier;
    await requireRoomInServer(services, place);
    const loaded = { services, match: emptyMatch(place, game, variant, services.now()) };
    await change(loaded, async (draft) => {
      const { match } = draft;
      for (const player of players) seatInLobby(match, player);
      if (game.pack) pin(match, newestEdition(game.id), game.pack.sealed);
      presetOptions(match, services.packs, options);
      Object.assign(match, { arranged: key, locked, host: players.findIndex((one) => one !== null) });
      draft.profileOf = await profilesOf(
        services.db,
        players.flatMap((one) => one?.userId ?? []),
      );
      draft.jobs.push({ kind: 'lobby' });
      if (readyCheck) askWhoIsReady(draft, readyCheck);
      if (start) beginPlay(draft, services.newSeed());
    });
    return loaded.match;
  });
}
