import { DAY } from '../../users/calendar.ts';
import type { Draft } from '../model/change.ts';
import { isPerson } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import { afterWaiting } from '../reminders/schedule.ts';

/** Whether the match has waited more than a day for this person, by the clock that deadlines keep. */
function isSlow(draft: Draft, person: Participant, since: number): boolean {
  if (draft.now - since <= DAY || !isPerson(person)) return false;
  return draft.now > afterWaiting(draft, since, DAY, draft.profileOf(person.userId));
}

/** Counts a move by hand that was awaited `since` then. `done` if it was the last of its turn. */
export function countAnswer(draft: Draft, person: Participant, since: number, done: boolean): void {
  if (isSlow(draft, person, since)) person.turns.slow += 1;
  if (done) person.turns.taken += 1;
}
