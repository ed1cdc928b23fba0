import { Info } from 'luxon';
import { expect, test } from 'vitest';
import { readZone, suggestZones, ZONES } from '../../src/users/index.ts';
import { places } from '../../src/users/places.ts';
import { MONDAY } from '../support/club.ts';

const offsetOf = (typed) => Info.normalizeZone(readZone(typed)).offset(MONDAY) / 60;

test.each([
  ['Europe/Madrid', ['europe/madrid', 'Barcelona', 'Valencia, Spain']],
  ['America/New_York', ['New York', 'Boston', 'NYC']],
  ['America/Los_Angeles', ['US/Pacific', 'San Francisco']],
  ['America/Sao_Paulo', ['São Paulo', 'sao paulo', 'SÃO PAULO'.normalize('NFD')]],
  ['Europe/Kyiv', ['Kyiv', 'Europe/Kyiv', 'Kharkov']],
  ['Asia/Kolkata', ['Kolkata', 'Mumbai', 'Bombay', 'India', 'Mumbai (Asia/Kolkata)']],
  ['Europe/Warsaw', ['Łódź', 'lodz']],
  ['America/St_Johns', ['St. John’s, Canada']],
  ['Australia/Sydney', ['Sydney']],
  ['Australia/Melbourne', ['Melbourne']],
  ['UTC', ['utc', 'GMT', 'UTC+0', '-00:00']],
])('%s may be typed as %j', (zone, inputs) => {
  expect(inputs.map(readZone)).toEqual(inputs.map(() => zone));
});

test.each([
  [2, ['UTC+2', 'gmt + 2', '+0200', 'Etc/GMT-2', 'Kiev']],
  [-5, ['GMT-5', 'UTC−5', '-05:00']],
  [5.5, ['+05:30', 'UTC+5.5', 'UTC+5.30', '+530', 'Calcutta']],
  [5.75, ['UTC+5:45', 'UTC+5.75']],
  [-3.5, ['UTC-3:30']],
])('a clock %s hours ahead of UTC may be typed as %j', (hours, inputs) => {
  expect(inputs.map(offsetOf)).toEqual(inputs.map(() => hours));
});

test.each([
  ['unknown-zone', ['Narnia', 'Reno', 'Oxford', 'Dayton', 'Central', 'home', '', '/']],
  ['zone-abbreviated', ['EST', 'ist', 'CEST', 'BST']],
  ['zone-ambiguous', ['Valencia', 'San José', 'San Juan', 'Newcastle', 'Portland', 'Hyderabad', 'Australia']],
  ['not-an-offset', ['UTC+15', 'UTC-13', 'UTC+2:17', 'UTC 2', '2']],
])('a zone is refused as %s: %j', (reason, inputs) => {
  for (const typed of inputs) expect(() => readZone(typed), typed).toThrow(reason);
});

test.each([
  ['Europe/Lodnon', 'Europe/London'],
  ['Chicgo', 'America/Chicago'],
  ['London+2', 'Europe/London'],
  ['Asia/Mumbai', 'Asia/Kolkata'],
])('"%s" is offered %s', (typed, example) => {
  expect(() => readZone(typed)).toThrow(
    expect.objectContaining({
      reason: expect.objectContaining({ values: expect.objectContaining({ example }) }),
    }),
  );
});

test('each zone reads as itself, and each place lies in a real zone', () => {
  expect(ZONES.map(readZone)).toEqual(ZONES);
  const others = new Set(
    places()
      .map(({ zone }) => zone)
      .filter((zone) => !ZONES.includes(zone)),
  );
  expect([...others].filter((zone) => !Info.isValidIANAZone(zone))).toEqual([]);
});

test.each([
  ['mumb', 'Mumbai (Asia/Kolkata)'],
  ['são pau', 'America/Sao_Paulo'],
  ['kyiv', 'Europe/Kyiv'],
  ['america new york', 'America/New_York'],
  ['europe/ma', 'Europe/Madrid'],
  ['gmt+2', 'UTC+2'],
  ['', 'UTC'],
])('"%s" first suggests %s, whose label and value mean the same', (typed, label) => {
  const [{ name, value }] = suggestZones(typed);
  expect([name, readZone(name), readZone(value)]).toEqual([label, value, value]);
});

test('a city in two zones is suggested in both', () => {
  expect(suggestZones('valencia').map(({ value }) => value)).toEqual(['America/Caracas', 'Europe/Madrid']);
});
