import { wordsOf } from '../../engine/typing.ts';
import { message, Refusal, word } from '../../language/index.ts';
import { latestRunning, namesOfRunning } from '../../store/listings.ts';
import { inFreeChannel } from '../lobby/limits.ts';
import { change } from '../model/change.ts';
import { requireRunning } from '../model/guards.ts';
import { listMatches, type Loaded } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { isInCharge, seatOf } from '../model/participants.ts';
import { actorOf } from '../outbox/announcements.ts';
import { noteAct } from '../seats/moderators.ts';
import type { Caller, Services } from '../services.ts';
import { isLost } from './lost-channels.ts';
import { continueIn } from './pauses.ts';

/** As many as a list of suggestions shows. */
const LOADED = 25;

/** One match, or those that some words may mean. */
export interface Sought {
  readonly id?: string;
  readonly typed?: string;
}

/** Any player may rescue a game whose channel is gone. Moving a healthy one is for the host. */
function mayMove(match: Match, caller: Caller): boolean {
  return isInCharge(match, caller) || (isLost(match) && seatOf(match, caller.userId) !== undefined);
}

/** A manager may move any of hundreds, so only the likeliest are read. */
async function likelyIn({ db, games }: Services, guildId: string, typed = ''): Promise<string[]> {
  const words = wordsOf(typed);
  if (words.length === 0) return latestRunning(db, guildId, LOADED);
  const titles = new Map(games.map(({ id, name }) => [id, word(name)]));
  return (await namesOfRunning(db, guildId))
    .map(({ id, game, members }) => {
      const known = [id, titles.get(game) ?? '', ...members.map(({ name }) => name)]
        .flatMap(wordsOf)
        .join(' ');
      return { id, score: words.filter((part) => known.includes(part)).length };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, LOADED)
    .map(({ id }) => id);
}

/**
 * The running games of this server that the caller could bring to their channel, those without one first. Whoever asks
 * must check that a manager can see the channel of one that they do not play in.
 */
export async function movableMatches(
  services: Services,
  caller: Caller,
  { id, typed }: Sought,
): Promise<Match[]> {
  const { guildId, userId, manager } = caller;
  if (guildId === null) return [];
  const ids = id !== undefined ? [id] : manager ? await likelyIn(services, guildId, typed) : undefined;
  const seated = manager ? undefined : userId;
  return (await listMatches(services, { status: 'running', guildId, ids, seated }))
    .filter((match) => match.channelId !== caller.channelId && mayMove(match, caller))
    .sort((a, b) => Number(isLost(b)) - Number(isLost(a)));
}

export function moveHere(loaded: Loaded, caller: Caller): Promise<void> {
  return inFreeChannel(loaded.services, caller, () =>
    change(loaded, (draft) => {
      const { match } = draft;
      requireRunning(match);
      if (match.guildId !== caller.guildId || !mayMove(match, caller))
        throw new Refusal(message('no-game-to-move'));
      const by = actorOf(match, caller);
      const values = { who: by.name, game: match.game.name, channel: caller.channelId };
      if (!isLost(match))
        draft.jobs.push({
          kind: 'signpost',
          channelId: match.channelId,
          text: message('news-moved-away', values),
        });
      continueIn(draft, caller.channelId, message('news-moved', values), by);
      noteAct(draft, caller, 'move');
    }),
  );
}
