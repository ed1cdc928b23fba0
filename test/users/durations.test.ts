import { expect, test } from 'vitest';
import { HOUR } from '../../src/users/calendar.ts';
import { readDuration } from '../../src/users/index.ts';

test.each([
  [48, ['2d', '48 hours', 'two days', 'a couple of days', 'after 2 days', '2 days.']],
  [
    36,
    [' 1 Day 12h ', '1.5 days', '1,5 days', '1,50d', '1½ days', '1 1/2 days', '1d,12h', 'thirty-six hours'],
  ],
  [36, ['a day and a half', 'one and a half days']],
  [12, ['half a day', '.5d', '0,500 days', '1/2 day', 'twelve hours']],
  [1.5, ['90 min', '90m', '1h30m', '1h30', '30m 1h', 'an hour and a half']],
  [25, ['1,500 minutes', 'a day and an hour']],
  [26, ['1 day and 2 hours']],
  [168, ['a week', '1wk']],
  [336, ['a fortnight', 'fourteen days']],
])('%s hours may be typed as %j', (hours, inputs) => {
  expect(inputs.map(readDuration)).toEqual(inputs.map(() => hours * HOUR));
});

test.each([
  ['not-a-duration', ['2', '2 dyas', 'soon', '-1d', '', 'a few days', '2-3 days', '1, 5 days', '1,2,3 days']],
  ['duration-out-of-range', ['5m', '1m', 'half an hour', '1 month', '99 days', 'a year', '30 seconds', '0h']],
  ['minutes-or-months', ['1m 2w']],
])('a duration is refused as %s: %j', (reason, inputs) => {
  for (const typed of inputs) expect(() => readDuration(typed), typed).toThrow(reason);
});
