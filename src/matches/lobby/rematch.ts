import type { Suggestion } from '../../engine/index.ts';
import { message, Refusal } from '../../language/index.ts';
import { suggestionAfter } from '../history/suggestions.ts';
import { change } from '../model/change.ts';
import { requireInstalled } from '../model/guards.ts';
import { matchIn, type MatchRequest } from '../model/load.ts';
import { isLockedForRating, isOpen, type Match } from '../model/match.ts';
import { people, starters } from '../model/participants.ts';
import { actorOf, reachEach } from '../outbox/announcements.ts';
import { openLobby } from './open.ts';
import { joinLobby, markOf, seatInLobby, takeReserved } from './seating.ts';
import { chooseGame } from './choices.ts';
import { carryPack } from './pack-option.ts';

/** The options and computer players of the game before. An option that named a person waits for them to join. */
function carryOver(match: Match, last: Match): void {
  Object.assign(match, {
    deadline: last.deadline,
    hints: last.hints,
    language: last.language,
    locked: isLockedForRating(last),
  });
  const guests = last.admission.invitation ? people(last).map(({ userId }) => markOf(match, userId)) : [];
  match.admission = { ...last.admission, guests };
  if (last.options.level) match.options.level = last.options.level;
  const first = starters(last);
  const computers = first.map(({ kind }) => (kind === 'computer' ? seatInLobby(match, null) : undefined));
  for (const { id: option, kind } of match.game.options) {
    const value = last.options[option];
    const [userId, computer] = [first[Number(value) - 1]?.userId, computers[Number(value) - 1]];
    if (kind === 'choice' && value !== undefined) match.options[option] = value;
    if (kind === 'seat' && computer) match.options[option] = String(computer.id + 1);
    if (kind === 'seat' && userId) match.reserved.push({ option, mark: markOf(match, userId) });
  }
  for (const person of people(match)) takeReserved(match, person);
}

function follow(match: Match, { options, computers = 0 }: Suggestion): void {
  Object.assign(match.options, options);
  if (computers > 0) match.admission.seats = null;
  for (let count = 0; count < computers; count++) seatInLobby(match, null);
}

/**
 * Opens the same lobby again, perhaps with the change that its ending suggested, and asks the others back. If
 * someone else has just opened one, it joins that.
 */
export async function rematch(
  request: MatchRequest,
  asSuggested = false,
): Promise<{ lobby: MatchRequest; opened: boolean }> {
  const { services, caller, match: last } = request;
  if (isOpen(last)) throw new Refusal(message('rematch-too-soon'));
  requireInstalled(last);
  return services.inTurn(`rematch:${caller.channelId}`, async () => {
    const match = await matchIn(services, caller.channelId);
    if (match?.status === 'lobby' && match.game.id === last.game.id) {
      const lobby = { services, caller, match };
      await joinLobby(lobby);
      return { lobby, opened: false };
    }
    const suggestion = asSuggested ? suggestionAfter(last) : undefined;
    const game = chooseGame(services.games, last.game.id);
    const lobby = await openLobby(services, caller, game, suggestion?.variant ?? last.variant, (fresh) => {
      carryPack(fresh, last, services.packs);
      carryOver(fresh, last);
      if (suggestion) follow(fresh, suggestion);
    });
    await change(request, (draft) => {
      const others = people(draft.match).filter(({ userId }) => userId !== caller.userId);
      const actor = actorOf(draft.match, caller);
      const text = message('news-rematch', { who: actor.participant ? actor.name : message('someone') });
      draft.discarded = others.length === 0 || last.channelId !== caller.channelId;
      draft.jobs.push({ kind: 'announcement', text, mention: reachEach(draft, others, text) });
    });
    return { lobby, opened: true };
  });
}
