import type { Stretch } from '../../users/calendar.ts';

/** The time up to `now` that none of these stretches holds, from the first of them on. They may overlap. */
export function gapsBetween(stretches: readonly Stretch[], now: number): Stretch[] {
  const gaps: Stretch[] = [];
  let reached: number | undefined;
  for (const { from, until } of [
    ...stretches.toSorted((a, b) => a.from - b.from),
    { from: now, until: now },
  ]) {
    if (reached !== undefined && reached < from) gaps.push({ from: reached, until: from });
    reached = Math.max(reached ?? until, until);
  }
  return gaps;
}
