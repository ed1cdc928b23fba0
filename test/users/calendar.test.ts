import { describe, expect, test } from 'vitest';
import { afterFreeTime, DAY, firstFreeMoment, HOUR } from '../../src/users/calendar.ts';
import { readQuietHours } from '../../src/users/index.ts';
import { MONDAY } from '../support/club.ts';

const iso = (moment) => new Date(moment).toISOString().slice(0, 16);

describe('the calendar', () => {
  const madrid = { zone: 'Europe/Madrid', quiet: readQuietHours('10pm-8am'), absences: [] };

  test('quiet hours end at eight by the wall clock on both sides of daylight saving', () => {
    const ends = ['2027-03-27T02:00Z', '2027-03-27T23:00Z', '2027-10-30T23:00Z'].map((night) =>
      iso(firstFreeMoment(Date.parse(night), madrid)),
    );
    expect(ends).toEqual(['2027-03-27T07:00', '2027-03-28T06:00', '2027-10-31T07:00']);
  });

  test('daytime is free at once', () => expect(firstFreeMoment(MONDAY, madrid)).toBe(MONDAY));

  test('a clock skips quiet hours, and counts overlapping stops once', () => {
    expect(iso(afterFreeTime(MONDAY, 14 * HOUR, madrid))).toBe('2027-03-23T12:00');
    const away = { ...madrid, absences: [{ from: MONDAY + HOUR, until: MONDAY + 2 * DAY }] };
    expect(
      iso(afterFreeTime(MONDAY, 3 * HOUR, away, [{ from: MONDAY + DAY, until: MONDAY + 3 * DAY }])),
    ).toBe('2027-03-25T14:00');
  });
});
