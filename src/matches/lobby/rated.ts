import { message, Refusal } from '../../language/index.ts';
import { isLockedForRating, type Match } from '../model/match.ts';
import { people, starters } from '../model/participants.ts';
import { hasOwnersPack } from '../model/pinning.ts';
import { listed, type MatchOption, type Settable } from './settable.ts';
import type { Draft } from '../model/change.ts';
import { actorOf, announce } from '../outbox/announcements.ts';
import type { Caller } from '../services.ts';

const RATED = 'rated';

/** `yes`, or what stands in the way. */
export type Rated = 'yes' | 'computers' | 'pack' | 'alone';

/** Nothing unless a rated game was asked for. It goes by those who began, as their coming and going must not change it. */
export function ratedOf(match: Match): Rated | undefined {
  if (!isLockedForRating(match) || match.guildId === null) return undefined;
  if (hasOwnersPack(match)) return 'pack';
  if (starters(match).some(({ kind }) => kind === 'computer')) return 'computers';
  return starters(match).length < 2 ? 'alone' : 'yes';
}

/** It is listed only once hints are off, so that friends who want no ratings never meet it. */
export function ratedOption(match: Match): Settable | undefined {
  if (match.guildId === null) return undefined;
  const option = {
    id: RATED,
    name: message('option-rated'),
    summary: message('option-rated.summary'),
    houseRule: false,
    lasting: false,
    unlisted: match.hints,
    choices: (['off', 'on'] as const).map((id) => ({ id, name: message(id) })),
  };
  return listed(option, ratedOf(match) ? 'on' : 'off', (id) => {
    if (id === 'on' || ratedOf(match)) match.hints = id === 'off';
    match.locked = id === 'on';
  });
}

/** A host who is still alone in the lobby has promised nobody anything. */
export function isFrozen(match: Match): boolean {
  return match.locked && (match.status !== 'lobby' || people(match).length > 1);
}

export function requireUnlocked(match: Match, { id }: MatchOption): void {
  const frozen = isFrozen(match) || (match.locked && id === 'hints');
  if (frozen && id !== RATED) throw new Refusal(message('options-locked', { lobby: true }));
}

/** Those who have already joined did so on other terms. */
export function announceRated(draft: Draft, caller: Caller): void {
  const { match } = draft;
  const by = actorOf(match, caller);
  if (people(match).some((one) => one !== by.participant))
    announce(draft, message('news-rated', { who: by.name, rated: match.locked }), { by, tell: 'everyone' });
}
