import { MINUTE } from '../../users/calendar.ts';
import type { Draft } from '../model/change.ts';
import { playOf } from '../model/guards.ts';
import { isLive, type Match } from '../model/match.ts';
import { people } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import { notifyPlayer, waitingFor } from '../reminders/turn-notices.ts';
import { awaitedNow, isAutomatic, nextAutomatic } from './waiting.ts';
import { message } from '../../language/index.ts';
import { reachEach } from '../outbox/announcements.ts';

/** Turns that need no person share a post, up to a length that still reads well. */
const TURNS_PER_POST = 6;

/** Someone who made the latest move within the last minute has their panel open, and needs no buzz. */
export function isLooking(match: Match, { id }: Participant, now: number): boolean {
  const { latest } = playOf(match);
  return latest?.participant === id && now - latest.at < MINUTE;
}

/** Marks the notices that are due as given or held, and returns whom the next message must mention. */
function giveNotices(draft: Draft): { due: boolean; mention: number[] } {
  const { match, now } = draft;
  const mention: number[] = [];
  let due = false;
  for (const person of people(match)) {
    if (person.wait?.notice !== 'due' || isAutomatic(match, person)) continue;
    due = true;
    if (isLooking(match, person, now)) person.wait.notice = 'given';
    else if (notifyPlayer(draft, person, waitingFor(match, [person]))) mention.push(person.id);
  }
  return { due, mention };
}

/** A private match posts nothing, but its replay has a frame for its start, its end and each turn of its owner's. */
function frameIfDue(match: Match): boolean {
  const play = playOf(match);
  if (play.moves > 0 && match.status === 'running' && (play.unpostedTurns === 0 || nextAutomatic(match)))
    return false;
  Object.assign(play, { postedThrough: play.moves, unpostedTurns: 0 });
  return true;
}

/** Queues the public post that the move in this draft calls for, if any, and says whether it did. */
export function postIfDue(draft: Draft, turnEndedByHand: boolean): boolean {
  const { match } = draft;
  if (match.private) return frameIfDue(match);
  const play = playOf(match);
  const resting = nextAutomatic(match) === undefined;
  const full = play.unpostedTurns >= TURNS_PER_POST && !play.playedOut;
  const forced = turnEndedByHand || match.status !== 'running' || full;
  if (!resting && !forced) return false;
  const { due, mention } = giveNotices(draft);
  if (match.status === 'finished') {
    const elsewhere = match.participants.filter(
      (one) => one.presence !== 'gone' && !isLooking(match, one, draft.now),
    );
    mention.push(...reachEach(draft, elsewhere, message('news-finished', { game: match.game.name })));
  }
  if (!forced && !due && play.unpostedTurns === 0) return false;

  draft.jobs.push({
    kind: 'post',
    from: play.postedThrough + 1,
    through: play.moves,
    next: awaitedNow(match),
    mention,
    timedOut: play.timedOut.splice(0),
  });
  if (match.guildId === null && resting && match.status === 'running')
    draft.jobs.push({ kind: 'panel', after: play.moves });
  play.postedThrough = play.moves;
  play.unpostedTurns = 0;
  return true;
}

/** After anything but a move has changed who plays a seat, or how: wakes the autopilot, or calls on people. */
export function continuePlay(draft: Draft): void {
  const { match } = draft;
  if (!isLive(match)) return;
  if (nextAutomatic(match)) {
    draft.jobs.push({ kind: 'autopilot' });
    return;
  }
  const play = playOf(match);
  const due = people(match).some(({ wait }) => wait?.notice === 'due');
  if (!due && play.unpostedTurns === 0) return;
  if (play.postedThrough < play.moves && postIfDue(draft, false)) {
    // The post shows the board after a move that kept no snapshot, and the channel must not see it taken back.
    // That move's row records the format that the state was saved in, so the state goes as it is stored.
    draft.posted = { number: play.moves, snapshot: match.state?.json ?? '' };
    play.undo = [];
    return;
  }
  draft.jobs.push({ kind: 'board', mention: giveNotices(draft).mention });
}
