import { randomInt } from 'node:crypto';
import type { Game } from '../../engine/index.ts';
import { expectDms } from '../../users/languages.ts';
import { change } from '../model/change.ts';
import type { MatchRequest } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { openAdmission, RECORD_FORMAT } from '../model/record.ts';
import type { Caller, Services } from '../services.ts';
import { inFreeChannel, requireRoomInServer, withRoomFor } from './limits.ts';
import { presetOptions } from './options.ts';
import { seatInLobby } from './seating.ts';
import { newestEdition } from '../../packs/index.ts';
import { pin } from '../model/pinning.ts';

export function emptyMatch(
  { guildId, channelId }: Pick<Match, 'guildId' | 'channelId'>,
  game: Game,
  variant: string,
  now: number,
): Match {
  return {
    id: randomInt(36 ** 8, 36 ** 9).toString(36),
    game,
    pack: null,
    installed: true,
    status: 'lobby',
    guildId,
    channelId,
    messageId: null,
    version: 0,
    updatedAt: now,
    state: null,
    format: RECORD_FORMAT,
    variant,
    options: {},
    deadline: null,
    hints: true,
    language: null,
    locked: false,
    host: 0,
    participants: [],
    play: null,
    pause: null,
    pastPauses: [],
    votes: [],
    votesHeld: 0,
    votePosts: [],
    handovers: [],
    offeredAt: [],
    lobbyClock: null,
    reserved: [],
    invitations: [],
    barred: [],
    nudgedAt: null,
    admission: openAdmission(),
  };
}

/** `prepare` may set the lobby up further, before it is first shown. */
export function openLobby(
  services: Services,
  caller: Caller,
  game: Game,
  variant: string,
  prepare?: (match: Match) => void,
): Promise<MatchRequest> {
  return withRoomFor(services, caller.userId, (requireRoom) =>
    inFreeChannel(services, caller, async () => {
      requireRoom();
      await requireRoomInServer(services, caller);
      if (caller.guildId === null) await expectDms(services.db, caller.userId);
      const defaults = await services.follower?.admitLobby(caller, game);
      const request = { services, caller, match: emptyMatch(caller, game, variant, services.now()) };
      await change(request, ({ match, jobs }) => {
        seatInLobby(match, caller);
        if (game.pack) pin(match, newestEdition(game.id), game.pack.sealed);
        presetOptions(match, services.packs, defaults ?? {});
        prepare?.(match);
        jobs.push({ kind: 'lobby' });
      });
      return request;
    }),
  );
}
