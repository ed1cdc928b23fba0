import { outages } from '../../store/uptime.ts';
import { afterFreeTime, firstFreeMoment, type Calendar } from '../../users/calendar.ts';
import type { Profile } from '../../users/profiles.ts';
import type { Match } from '../model/match.ts';
import type { Awaiting } from '../model/record.ts';
import type { Services } from '../services.ts';

export const MAX_REMINDERS = 5;
const OUTAGES_COUNTED = 500;

/** When a held notice or the next reminder may go. Each gap is one interval longer than the last. */
export function nextNoticeAt(wait: Awaiting, profile: Profile, now: number): number | undefined {
  if (profile.notify === 'none' || wait.overdue) return undefined;
  if (wait.notice === 'held') return firstFreeMoment(now, profile);
  if (profile.remindAfter === null || wait.reminders >= MAX_REMINDERS) return undefined;
  return firstFreeMoment(Math.max(now, wait.lastCall + profile.remindAfter * (wait.reminders + 1)), profile);
}

/** When the match will have waited this long for someone. Their calendar, pauses and the bot's downtime stop the clock. */
export async function afterWaiting(
  { db }: Services,
  match: Match,
  since: number,
  duration: number,
  calendar: Calendar,
): Promise<number> {
  return afterFreeTime(since, duration, calendar, [
    ...match.pastPauses,
    ...(await outages(db, OUTAGES_COUNTED)),
  ]);
}

/** When the computer steps in. */
export async function deadlineOf(
  services: Services,
  match: Match,
  wait: Awaiting,
  profile: Profile,
): Promise<number | undefined> {
  if (match.deadline === null || match.pause || wait.overdue) return undefined;
  return afterWaiting(services, match, wait.since, match.deadline, profile);
}
