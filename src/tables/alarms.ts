import { outages } from '../store/uptime.ts';
import { afterFreeTime, firstFreeMoment } from './calendar.ts';
import type { Hall } from './hall.ts';
import { people } from './participants.ts';
import type { Profile } from './profiles.ts';
import type { Awaiting, Table } from './table.ts';

export const MAX_REMINDERS = 5;
const OUTAGES_COUNTED = 500;

/** When a held notice or the next reminder may go. Each gap is one interval longer than the last. */
export function callTime(wait: Awaiting, profile: Profile, now: number): number | undefined {
  if (profile.notify === 'none' || wait.overdue) return undefined;
  if (wait.notice === 'held') return firstFreeMoment(now, profile);
  if (profile.remindAfter === null || wait.reminders >= MAX_REMINDERS) return undefined;
  return firstFreeMoment(Math.max(now, wait.lastCall + profile.remindAfter * (wait.reminders + 1)), profile);
}

/** When the computer steps in. Quiet hours, absences, pauses and the bot's downtime all stop the clock. */
export async function deadlineOf(
  hall: Hall,
  table: Table,
  wait: Awaiting,
  profile: Profile,
): Promise<number | undefined> {
  if (table.deadline === null || table.pause || wait.overdue) return undefined;
  const stops = [...table.pastPauses, ...(await outages(hall.db, OUTAGES_COUNTED))];
  return afterFreeTime(wait.since, table.deadline, profile, stops);
}

export async function nextAlarm(
  hall: Hall,
  { table, now, profileOf }: { table: Table; now: number; profileOf: (userId: string) => Profile },
): Promise<number | null> {
  if (table.status !== 'running' || table.pause) return null;
  const times: (number | undefined)[] = [];
  for (const { userId, wait } of people(table)) {
    if (!wait) continue;
    const profile = profileOf(userId);
    times.push(callTime(wait, profile, now), await deadlineOf(hall, table, wait, profile));
  }
  const set = times.filter((time) => time !== undefined);
  return set.length > 0 ? Math.min(...set) : null;
}
