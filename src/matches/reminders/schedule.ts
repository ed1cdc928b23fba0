import { outages } from '../../store/uptime.ts';
import { afterFreeTime, DAY, firstFreeMoment } from '../../users/calendar.ts';
import type { Profile } from '../../users/profiles.ts';
import { isLive, type Match } from '../model/match.ts';
import { people } from '../model/participants.ts';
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

/** When the computer steps in. Quiet hours, absences, pauses and the bot's downtime all stop the clock. */
export async function deadlineOf(
  services: Services,
  match: Match,
  wait: Awaiting,
  profile: Profile,
): Promise<number | undefined> {
  if (match.deadline === null || match.pause || wait.overdue) return undefined;
  const stops = [...match.pastPauses, ...(await outages(services.db, OUTAGES_COUNTED))];
  return afterFreeTime(wait.since, match.deadline, profile, stops);
}

export async function nextWake(
  services: Services,
  { match, now, profileOf }: { match: Match; now: number; profileOf: (userId: string) => Profile },
): Promise<number | null> {
  if (!isLive(match)) return null;
  // Nobody is reminded of a game that they cannot play, but it may be installed again.
  if (!match.installed) return now + DAY;
  const times: (number | undefined)[] = [];
  for (const { userId, wait } of people(match)) {
    if (!wait) continue;
    const profile = profileOf(userId);
    times.push(nextNoticeAt(wait, profile, now), await deadlineOf(services, match, wait, profile));
  }
  const set = times.filter((time) => time !== undefined);
  return set.length > 0 ? Math.min(...set) : null;
}
