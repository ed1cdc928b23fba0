import { afterFreeTime, firstFreeMoment, type Calendar } from '../../users/calendar.ts';
import type { Profile } from '../../users/profiles.ts';
import type { Draft } from '../model/change.ts';
import type { Awaiting } from '../model/record.ts';

export const MAX_REMINDERS = 5;

/** When a held notice or the next reminder may go. Each gap is one interval longer than the last. */
export function nextNoticeAt(wait: Awaiting, profile: Profile, now: number): number | undefined {
  if (profile.notify === 'none' || wait.overdue) return undefined;
  if (wait.notice === 'held') return firstFreeMoment(now, profile);
  if (profile.remindAfter === null || wait.reminders >= MAX_REMINDERS) return undefined;
  return firstFreeMoment(Math.max(now, wait.lastCall + profile.remindAfter * (wait.reminders + 1)), profile);
}

/** A match, and what its clocks go by. */
export type Timed = Pick<Draft, 'match' | 'outages'>;

/** When the bot will have been up for this long. */
export function afterUptime({ outages }: Timed, since: number, duration: number): number {
  return afterFreeTime(since, duration, { zone: 'UTC', quiet: null, absences: [] }, outages);
}

/** When the match will have waited this long for someone. Their calendar, pauses and the bot's downtime stop the clock. */
export function afterWaiting(
  { match, outages }: Timed,
  since: number,
  duration: number,
  calendar: Calendar,
): number {
  return afterFreeTime(since, duration, calendar, [...match.pastPauses, ...outages]);
}

/** When the computer steps in. */
export function deadlineOf(timed: Timed, wait: Awaiting, profile: Profile): number | undefined {
  const { deadline, pause } = timed.match;
  if (deadline === null || pause || wait.overdue) return undefined;
  return afterWaiting(timed, wait.since, deadline, profile);
}
