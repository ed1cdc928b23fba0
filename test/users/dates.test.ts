import { expect, test } from 'vitest';
import { readReturn } from '../../src/users/index.ts';
import { MONDAY } from '../support/club.ts';

const back = (typed, now = MONDAY, zone = 'Europe/Madrid') =>
  new Date(readReturn(typed, now, zone)).toISOString().slice(0, 16);

test.each([
  ['2027-04-04T22:00', ['2027-04-05', '2027-4-5', '5th April', '5th of April', 'apr 5, 2027', '5 apr 27']],
  ['2027-04-04T22:00', ['the 5th', 'the fifth of April', 'Monday, 5 April', '5. April', '5, April']],
  ['2027-04-26T22:00', ['april 27', '27.04.2027', '27.4.27', '27.4.', '27/4', '4/27', '27 4 2027']],
  ['2027-05-04T22:00', ['5/5', '05.05.2027']],
  ['2027-03-25T23:00', ['until Friday', 'fri', 'this friday', 'back on Friday.']],
  ['2027-04-01T22:00', ['next friday', 'friday next week']],
  ['2027-03-28T22:00', ['monday', 'next monday']],
  ['2027-03-22T23:00', ['tomorrow', 'tues']],
  ['2027-03-23T23:00', ['the day after tomorrow']],
  ['2027-04-01T12:00', ['for 10 days', 'ten days from now', 'the next 10 days']],
  ['2027-03-24T00:00', ['1,5 days', '36h']],
  ['2027-04-05T12:00', ['two weeks', 'in a fortnight']],
  ['2027-04-22T11:00', ['1 month', 'a month', '1mo']],
  ['2027-03-22T12:30', ['half an hour', '30m']],
])('on Monday 22 March in Madrid, %s UTC may be typed as %j', (moment, inputs) => {
  expect(inputs.map((typed) => back(typed))).toEqual(inputs.map(() => moment));
});

test.each([
  ['minutes-or-months', ['1m', '2 m', '1m 2w']],
  ['date-ambiguous', ['04/05/2027', '5.4.2027', '5.4.', '5/4', '5-4-27', 'sat 3/4']],
  [
    'not-a-date',
    ['2027-02-30', '31 april', '29 feb 2027', '2027-13-04', '5', '10-14', '2-3 days', '3 dyas', ''],
  ],
  ['not-a-date', ['from friday', 'not friday']],
  ['date-vague', ['april', 'next week', 'next month', 'the weekend', 'a few days', '2 weeks after friday']],
  ['date-with-time', ['tomorrow 5pm', 'friday evening', 'tomorrow noon']],
  ['date-range', ['1-5 april']],
  ['wrong-weekday', ['friday 5 april']],
  [
    'date-out-of-range',
    ['2026-01-01', 'today', 'yesterday', 'last friday', '2 days ago', '20 march', '0 days'],
  ],
  ['date-out-of-range', ['24.12.2027', '29 feb', '91 days', '1 year']],
])('a return is refused as %s: %j', (reason, inputs) => {
  for (const typed of inputs) expect(() => back(typed), typed).toThrow(reason);
});

test('a date without a year may be in the next, and on its leap day', () => {
  const december = Date.UTC(2027, 11, 10);
  expect(['24.12.2027', '5 Jan', '29 feb', '29.2.'].map((typed) => back(typed, december, 'UTC'))).toEqual([
    '2027-12-24T00:00',
    '2028-01-05T00:00',
    '2028-02-29T00:00',
    '2028-02-29T00:00',
  ]);
});

test('tomorrow is counted from the date where the person is', () => {
  expect(
    ['Pacific/Auckland', 'Pacific/Honolulu', 'UTC+5:30'].map((zone) => back('tomorrow', MONDAY, zone)),
  ).toEqual(['2027-03-23T11:00', '2027-03-23T10:00', '2027-03-22T18:30']);
});
