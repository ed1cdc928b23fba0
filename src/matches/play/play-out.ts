import { message } from '../../language/index.ts';
import { DAY } from '../../users/calendar.ts';
import { change } from '../model/change.ts';
import type { Loaded } from '../model/load.ts';
import { people } from '../model/participants.ts';
import { announce } from '../outbox/announcements.ts';
import { afterUptime } from '../reminders/schedule.ts';

/** Has the computer play every seat to the end, through any pause. Everyone keeps their seat and its result. */
export function playOut(loaded: Loaded): Promise<void> {
  return change(loaded, (draft) => {
    const { match, now } = draft;
    const { play } = match;
    draft.discarded = match.status !== 'running' || play?.playedOut === true;
    if (!play || draft.discarded) return;
    // Being away stops a deadline, so without this someone could sit out a whole game and keep its result.
    for (const { wait, turns } of match.pause ? [] : people(match))
      if (wait && turns.taken === 0 && now > afterUptime(draft, wait.since, DAY)) turns.missed ||= 1;
    Object.assign(play, { playedOut: true, undo: [] });
    if (match.pause?.cause !== 'channel') match.pause = null;
    announce(draft, message('news-played-out'));
    draft.jobs.push({ kind: 'autopilot' });
  });
}
