import { describe, expect, test } from 'vitest';
import { afterFreeTime, DAY, firstFreeMoment, HOUR } from '../../src/users/calendar.ts';
import {
  readDuration,
  readQuietHours,
  readReturn,
  readZone,
  formatQuietHours,
} from '../../src/users/typed-times.ts';
import { MONDAY } from '../support/club.ts';

const iso = (moment) => new Date(moment).toISOString().slice(0, 16);

test.each([
  ['2d', 48],
  ['48 hours', 48],
  [' 1 Day 12h ', 36],
  ['a week', 168],
  ['1.5 days', 36],
  ['90 min', 1.5],
  ['1 day and 2 hours', 26],
])('"%s" is %s hours', (typed, hours) => expect(readDuration(typed)).toBe(hours * HOUR));

test.each(['2', '2 dyas', 'soon', '-1d', '5m', '1 month', '99 days', ''])(
  '"%s" is refused as a duration',
  (typed) => {
    expect(() => readDuration(typed)).toThrow(/^(not-a-duration|duration-out-of-range)$/);
  },
);

test.each([
  ['europe/madrid', 'Europe/Madrid'],
  ['New York', 'America/New_York'],
  ['utc', 'UTC'],
  ['US/Pacific', 'America/Los_Angeles'],
])('"%s" is the zone %s', (typed, zone) => expect(readZone(typed)).toBe(zone));

test('a wrong zone gets the nearest as its example', () => {
  expect(() => readZone('Europe/Lodnon')).toThrow(
    expect.objectContaining({
      reason: expect.objectContaining({ values: expect.objectContaining({ example: 'Europe/London' }) }),
    }),
  );
  expect(() => readZone('EST')).toThrow('unknown-zone');
});

test.each(['22:00-08:00', '10pm to 8am', '10 PM – 8 a.m.', '22-8', 'from 22.00 until 0800'])(
  '"%s" is ten to eight',
  (typed) => {
    expect(formatQuietHours(readQuietHours(typed))).toBe('22:00-08:00');
  },
);

test('midnight and noon are the twelves', () => {
  expect(['12am-12pm', 'midnight to noon'].map(readQuietHours).map(formatQuietHours)).toEqual([
    '00:00-12:00',
    '00:00-12:00',
  ]);
});

test.each(['10pm', '25:00-08:00', '13pm-8am', '22:61-8', '8-8', '10-8'])(
  '"%s" is refused as quiet hours',
  (typed) => {
    expect(() => readQuietHours(typed)).toThrow(/^(not-a-span|span-too-long)$/);
  },
);

test.each([
  ['2027-04-05', '2027-04-04T22:00'],
  ['5th April', '2027-04-04T22:00'],
  ['apr 5, 2027', '2027-04-04T22:00'],
  ['until Friday', '2027-03-25T23:00'],
  ['tomorrow', '2027-03-22T23:00'],
  ['for 10 days', '2027-04-01T12:00'],
])('in Madrid, back "%s" is %s UTC', (typed, moment) =>
  expect(iso(readReturn(typed, MONDAY, 'Europe/Madrid'))).toBe(moment),
);

test.each([
  ['04/05/2027', 'date-ambiguous'],
  ['2027-02-30', 'not-a-date'],
  ['2026-01-01', 'date-out-of-range'],
])('"%s" is refused as a date', (typed, reason) => {
  expect(() => readReturn(typed, MONDAY, 'UTC')).toThrow(reason);
});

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
