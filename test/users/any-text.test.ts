import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/language/index.ts';
import { DAY, HOUR } from '../../src/users/calendar.ts';
import { readDuration, readQuietHours, readReturn, readZone, suggestZones } from '../../src/users/index.ts';
import { MONDAY } from '../support/club.ts';

const PIECES =
  `0 1 5 12 24 29 99999 2027 . , : - / + ½ m h d month years am pm noon to next last friday feb th
  half a two utc etc/gmt europe/ madrid constructor`.split(/\s+/);

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  ...['', ' '].map((gap) =>
    fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((all) => all.join(gap)),
  ),
);

const isMinuteOfDay = (minutes) => Number.isInteger(minutes) && minutes >= 0 && minutes < 1440;

const READERS = [
  ['a duration', readDuration, (length) => length >= HOUR && length <= 30 * DAY],
  ['quiet hours', readQuietHours, ({ from, until }) => [from, until].every(isMinuteOfDay) && from !== until],
  [
    'a return',
    (typed) => readReturn(typed, MONDAY, 'Europe/Madrid'),
    (back) => Number.isInteger(back) && back > MONDAY && back <= MONDAY + 90 * DAY,
  ],
  ['a zone', readZone, (zone) => readZone(zone) === zone],
];

test.each(READERS)('any text is %s or is refused', (_, read, isSound) => {
  const property = fc.property(text, (typed) => {
    let value;
    try {
      value = read(typed);
    } catch (error) {
      return error instanceof Refusal;
    }
    return isSound(value);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(READERS)('%s of over 100 characters is refused unread', (_, read) => {
  expect(() => read('1d'.repeat(3000))).toThrow('setting-too-long');
});

test('text that is too long suggests no zone', () => expect(suggestZones('a'.repeat(3000))).toEqual([]));
