import { DateTime, IANAZone } from 'luxon';
import parseDuration from 'parse-duration';
import { nearest } from '../engine/typing.ts';
import { excerpt, message, Refusal, type Message } from '../language/index.ts';
import { DAY, HOUR, MINUTE, type Stretch } from './calendar.ts';

export const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

const UNIT = 'm|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?';
const DURATION = new RegExp(`^(\\d{1,5}(\\.\\d+)? ?(${UNIT})(,? ?| and ))+$`);

const tidy = (typed: string): string => typed.trim().toLowerCase().replace(/\s+/g, ' ');

export function meansOff(typed: string): boolean {
  return ['off', 'none', 'never', 'no', '0'].includes(tidy(typed));
}

function durationIn(typed: string): number | undefined {
  const text = tidy(typed).replace(/^(an?|one) /, '1 ');
  // The library skips words that it does not know, and would read "2 dyas" as nothing and "2" as 2 ms.
  return text.length <= 40 && DURATION.test(text) ? (parseDuration(text) ?? undefined) : undefined;
}

export function readDuration(typed: string): number {
  const duration = durationIn(typed);
  if (duration === undefined) throw new Refusal(message('not-a-duration', { typed: excerpt(typed) }));
  if (duration < HOUR || duration > 30 * DAY) {
    throw new Refusal(message('duration-out-of-range', { typed: excerpt(typed) }));
  }
  return Math.round(duration / MINUTE) * MINUTE;
}

export function durationMessage(duration: number): Message {
  if (duration % DAY === 0) return message('days', { count: duration / DAY });
  return duration % HOUR === 0
    ? message('hours', { count: duration / HOUR })
    : message('minutes', { count: duration / MINUTE });
}

export function readZone(typed: string): string {
  const wanted = tidy(typed).replaceAll(' ', '_');
  const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf('/') + 1).toLowerCase();
  const zone =
    ZONES.find((known) => known.toLowerCase() === wanted) ?? ZONES.find((known) => cityOf(known) === wanted);
  if (zone) return zone;
  if (wanted === 'gmt') return 'UTC';
  // Bare abbreviations are left out: "EST" would ignore daylight saving, and "IST" is three different zones.
  if (wanted.includes('/') && IANAZone.isValidZone(wanted)) {
    return new Intl.DateTimeFormat('en', { timeZone: wanted }).resolvedOptions().timeZone;
  }
  const near = nearest(cityOf(wanted), ZONES.map(cityOf));
  const example = ZONES.find((known) => cityOf(known) === near) ?? 'Europe/Madrid';
  throw new Refusal(message('unknown-zone', { typed: excerpt(typed), example }));
}

function minutesIn(typed: string): number | undefined {
  const text = typed.replace('midnight', '0').replace('noon', '12');
  const [, hours, minutes = '0', half] =
    /^(\d{1,2})(?:[:.h]?(\d{2}))? ?(?:([ap])\.?m\.?|h)?$/.exec(text) ?? [];
  const hour = Number(hours);
  const valid = Number(minutes) < 60 && (half ? hour >= 1 && hour <= 12 : hour <= 24);
  if (!valid) return undefined;
  return (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour % 24) * 60 + Number(minutes);
}

export function readQuietHours(typed: string): Stretch {
  const ends = tidy(typed)
    .replace(/^from /, '')
    .split(/ ?(?:[-–—]|to|until) ?/);
  const [from, until] = ends.map(minutesIn);
  if (ends.length !== 2 || from === undefined || until === undefined) {
    throw new Refusal(message('not-a-span', { typed: excerpt(typed) }));
  }
  // "10-8" is far likelier a slip for 10pm than a wish for two waking hours.
  if ((until - from + 1440) % 1440 > 18 * 60 || from === until) {
    throw new Refusal(message('span-too-long', { typed: excerpt(typed) }));
  }
  return { from, until };
}

export function formatQuietHours({ from, until }: Stretch): string {
  const two = (value: number): string => String(value).padStart(2, '0');
  return [from, until].map((minutes) => `${two(Math.floor(minutes / 60))}:${two(minutes % 60)}`).join('-');
}

const DAY_FORMATS = ['d MMM', 'd MMMM', 'MMM d', 'MMMM d'];

function dateIn(text: string, today: DateTime): DateTime | undefined {
  if (text === 'tomorrow') return today.plus({ days: 1 });
  const weekday = [1, 2, 3, 4, 5, 6, 7]
    .map((days) => today.plus({ days }).setLocale('en-US'))
    .find((day) => [day.weekdayLong, day.weekdayShort].some((name) => name?.toLowerCase() === text));
  const read = (written: string, format: string): DateTime =>
    DateTime.fromFormat(written, format, { zone: today.zone, locale: 'en-US' });
  const dated = ['yyyy-M-d', ...DAY_FORMATS.map((format) => `${format} yyyy`)].map((format) =>
    read(text, format),
  );
  const coming = [today.year, today.year + 1]
    .flatMap((year) => DAY_FORMATS.map((format) => read(`${text} ${year}`, `${format} yyyy`)))
    .filter((day) => day > today);
  return weekday ?? [...dated, ...coming].find(({ isValid }) => isValid);
}

/** The start of the day on which someone is back, or a length of time from now. */
export function readReturn(typed: string, now: number, zone: string): number {
  const text = tidy(typed)
    .replace(/^(until|in|for) /, '')
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .replace(',', '');
  const duration = durationIn(text);
  const back =
    duration === undefined
      ? dateIn(text, DateTime.fromMillis(now, { zone }).startOf('day'))?.toMillis()
      : now + duration;
  const example = DateTime.fromMillis(now + 10 * DAY, { zone }).setLocale('en-US');
  const values = {
    typed: excerpt(typed),
    iso: example.toFormat('yyyy-MM-dd'),
    short: example.toFormat('d MMM'),
  };
  if (back === undefined) {
    const ambiguous = /^\d{1,2}[/.-]\d{1,2}/.test(text);
    throw new Refusal(message(ambiguous ? 'date-ambiguous' : 'not-a-date', values));
  }
  if (back <= now || back > now + 90 * DAY) throw new Refusal(message('date-out-of-range', values));
  return back;
}
