import { message, Refusal, word } from '../../language/index.ts';
import type { Deed } from '../../store/moderation.ts';
import type { Draft } from '../model/change.ts';
import type { Match } from '../model/match.ts';
import { tidyName } from '../model/names.ts';
import { seatOf, starters } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import type { Caller } from '../services.ts';
import { barOf } from './substitutes.ts';

/** From a game's own host, these are no act of moderation. */
const HOSTING: readonly Deed[] = ['option', 'start', 'computers', 'invite', 'offer'];

const markOf = (match: Match, userId: string): string => barOf(match, `moderator ${userId}`);

/** Whoever has had power over a game's seats or clocks could have emptied a seat in order to look at its cards. */
export function hasModerated(match: Match, userId: string): boolean {
  return match.barred.includes(markOf(match, userId));
}

/** Only someone who began the game can bring in a moderator of it, who could otherwise go by way of a friend. */
export function requireFairOffer(match: Match, caller: Caller, userId: string): void {
  if (starters(match).some((one) => one.userId === caller.userId && one.presence !== 'gone')) return;
  const ownDoing = userId === caller.userId;
  if (ownDoing || hasModerated(match, userId)) throw new Refusal(message('seat-moderated'));
}

/** Puts what a moderator does to a match in their server's log, in the same transaction. */
export function noteAct(draft: Draft, caller: Caller, deed: Deed, subject?: Participant): void {
  const { match, now } = draft;
  const { guildId, channelId } = match;
  if (!caller.manager || guildId === null) return;
  if (HOSTING.includes(deed) && seatOf(match, caller.userId)?.id === match.host) return;
  draft.act = {
    guildId,
    at: new Date(now),
    deed,
    moderatorId: caller.userId,
    moderatorName: tidyName(caller.name),
    game: match.game.id,
    channelId,
    subjectId: subject?.userId,
    subjectName: subject && word(subject.name),
  };
  if (match.status === 'running' && match.play && deed !== 'nudge' && !hasModerated(match, caller.userId))
    match.barred.push(markOf(match, caller.userId));
}
