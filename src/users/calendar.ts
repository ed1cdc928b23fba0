import { DateTime } from 'luxon';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Stretch {
  readonly from: number;
  readonly until: number;
}

/** When a person is not to be disturbed. */
export interface Calendar {
  readonly zone: string;
  /** Minutes after local midnight. It may run past midnight. */
  readonly quiet: Stretch | null;
  readonly absences: readonly Stretch[];
}

/** The quiet hours that hold this moment, or else the next. Set by the wall clock, so they follow daylight saving. */
function quietAround(moment: number, { zone, quiet }: Calendar): Stretch[] {
  if (!quiet) return [];
  const today = DateTime.fromMillis(moment, { zone }).startOf('day');
  const clock = (days: number, minutes: number): number =>
    today
      .plus({ days })
      .set({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
      .toMillis();
  return [-1, 0, 1].map((day) => ({
    from: clock(day, quiet.from),
    until: clock(quiet.until > quiet.from ? day : day + 1, quiet.until),
  }));
}

/** The moment when `duration` has run since `start`, not counting quiet hours, absences or `stops`. */
export function afterFreeTime(
  start: number,
  duration: number,
  calendar: Calendar,
  stops: readonly Stretch[] = [],
): number {
  let moment = start;
  let left = duration;
  const fixed = [...stops, ...calendar.absences].filter(({ until }) => until > start);
  for (;;) {
    const ahead = [...fixed, ...quietAround(moment, calendar)].filter(({ until }) => until > moment);
    const next = ahead.sort((a, b) => a.from - b.from)[0];
    if (!next || moment + left < next.from) return moment + left;
    left -= Math.max(0, next.from - moment);
    moment = next.until;
  }
}

/** This moment, or the end of the quiet hours or absence that it falls in. */
export function firstFreeMoment(moment: number, calendar: Calendar): number {
  return afterFreeTime(moment, 0, calendar);
}

/** Whether this moment falls in someone's quiet hours or absence. */
export function isUndisturbed(moment: number, calendar: Calendar): boolean {
  return firstFreeMoment(moment, calendar) > moment;
}

/** When someone who is away at this moment will be back. */
export function awayUntil(moment: number, { absences }: Calendar): number | undefined {
  return absences.find(({ from, until }) => from <= moment && moment < until)?.until;
}
