import { MINUTE } from '../../users/calendar.ts';
import type { Draft } from '../model/draft.ts';
import { callOn, waitingFor } from '../reminders/turn-alerts.ts';
import { people, seated } from '../model/participants.ts';
import { playOf } from '../model/saves.ts';
import type { Participant, Match } from '../model/match.ts';
import { isAutomatic, nextAutomatic } from '../play/waiting.ts';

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
    else if (callOn(draft, person, waitingFor(draft, person))) mention.push(person.id);
  }
  return { due, mention };
}

/** Queues the public post that the move in this draft calls for, if any, and says whether it did. */
export function postIfDue(draft: Draft, turnEndedByHand: boolean): boolean {
  const { match } = draft;
  const play = playOf(match);
  const resting = nextAutomatic(match) === undefined;
  const forced = turnEndedByHand || match.status !== 'running' || play.unpostedTurns >= TURNS_PER_POST;
  if (!resting && !forced) return false;
  const { due, mention } = giveNotices(draft);
  if (!forced && !due && play.unpostedTurns === 0) return false;

  const next = seated(match).flatMap(({ id, wait }) =>
    wait ? [{ participant: id, question: wait.question }] : [],
  );
  const timedOut = play.timedOut.splice(0);
  draft.jobs.push({
    kind: 'post',
    from: play.postedThrough + 1,
    through: play.moves,
    next,
    mention,
    timedOut,
  });
  if (match.guildId === null && resting && match.status === 'running')
    draft.jobs.push({ kind: 'panel', after: play.moves });
  play.postedThrough = play.moves;
  play.unpostedTurns = 0;
  return true;
}

/** After anything but a move has changed who plays a seat, or how: wakes the autopilot, or calls on people. */
export function carryOn(draft: Draft): void {
  const { match } = draft;
  if (match.status !== 'running' || match.pause) return;
  if (nextAutomatic(match)) {
    draft.jobs.push({ kind: 'autopilot' });
    return;
  }
  const play = playOf(match);
  const due = people(match).some(({ wait }) => wait?.notice === 'due');
  if (!due && play.unpostedTurns === 0) return;
  if (play.postedThrough < play.moves && postIfDue(draft, false)) {
    // The post shows the board after a move that kept no snapshot, and the channel must not see it taken back.
    draft.posted = { number: play.moves, snapshot: match.state ?? '' };
    play.undo = [];
    return;
  }
  draft.jobs.push({ kind: 'board', mention: giveNotices(draft).mention });
}
