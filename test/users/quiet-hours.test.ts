import { expect, test } from 'vitest';
import { formatQuietHours, readQuietHours } from '../../src/users/index.ts';

test.each([
  [
    '22:00-08:00',
    ['22:00-08:00', '10pm to 8am', '10 PM – 8 a.m.', '22-8', 'from 22.00 until 0800', '22h-8h'],
  ],
  ['22:00-08:00', ['10-8am', '10pm-8', '10p-8a', 'between 10pm and 8am', 'ten pm till eight o’clock']],
  ['22:30-07:15', ['22.30-7.15', '22,30-7,15', '22h30-7h15', '10:30-7:15am']],
  ['21:00-23:00', ['9-11pm', '9pm-11pm', '21-11pm']],
  ['09:00-23:00', ['09:00-11pm', '9am-11pm']],
  ['23:00-01:00', ['11-1am', '11pm-1']],
  ['09:00-17:00', ['9-5pm', '9am-5', '9-17']],
  ['13:00-15:00', ['1pm-3', '1-3pm']],
  ['00:00-08:00', ['12midnight-8am', '12 midnight to 8', '12-8am', '24:00-08:00', '12:00 midnight-8am']],
  ['00:00-12:00', ['12am-12pm', 'midnight to noon', 'midnight-12noon', 'midnight-midday']],
  ['22:00-00:00', ['10-midnight', '10pm-12']],
  ['12:00-06:00', ['12:00-06:00', 'noon-6am']],
  ['01:00-08:00', ['1-8', '1-8am']],
])('%s may be typed as %j', (hours, inputs) => {
  expect(inputs.map(readQuietHours).map(formatQuietHours)).toEqual(inputs.map(() => hours));
});

test.each([
  ['not-a-span', ['10pm', '25:00-08:00', '13pm-8am', '22:61-8', '1midnight-8am', '1-2-3', 'night', '-8', '']],
  ['span-too-long', ['8-8', '10-8', '0-24']],
  ['span-ambiguous', ['12-6', '11-1', '8pm-9', '9pm-11', 'midnight-12:30']],
])('quiet hours are refused as %s: %j', (reason, inputs) => {
  for (const typed of inputs) expect(() => readQuietHours(typed), typed).toThrow(reason);
});
