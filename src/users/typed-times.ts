import { DateTime, IANAZone } from 'luxon';
import parseDuration from 'parse-duration';
import { counted } from '../engine/index.ts';
import { nearest } from '../engine/typing.ts';
import { DAY, HOUR, MINUTE, type Stretch } from './calendar.ts';
import { quoted } from '../matches/model/names.ts';
import { Refusal } from '../language/refusal.ts';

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
  if (duration === undefined)
    throw new Refusal(`${quoted(typed)} is not a length of time. Try \`2d\`, \`48 hours\` or \`off\`.`);
  if (duration < HOUR || duration > 30 * DAY) {
    throw new Refusal(`${quoted(typed)} is out of range. Give between 1 hour and 30 days, such as \`2d\`.`);
  }
  return Math.round(duration / MINUTE) * MINUTE;
}

export function formatDuration(duration: number): string {
  if (duration % DAY === 0) return counted(duration / DAY, 'day');
  return duration % HOUR === 0 ? counted(duration / HOUR, 'hour') : counted(duration / MINUTE, 'minute');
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
  throw new Refusal(
    `${quoted(typed)} is not a time zone that I know. Name a region and city, such as \`${example}\`.`,
  );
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
    throw new Refusal(
      `${quoted(typed)} is not a span of hours. Try \`22:00-08:00\`, \`10pm to 8am\` or \`off\`.`,
    );
  }
  // "10-8" is far likelier a slip for 10pm than a wish for two waking hours.
  if ((until - from + 1440) % 1440 > 18 * 60 || from === until) {
    throw new Refusal(
      `${quoted(typed)} would be quiet for more than 18 hours a day. Try \`22:00-08:00\` or \`10pm-8am\`.`,
    );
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
  const examples = `Try \`${example.toFormat('yyyy-MM-dd')}\`, \`${example.toFormat('d MMM')}\`, \`10 days\` or \`off\`.`;
  if (back === undefined) {
    const why = /^\d{1,2}[/.-]\d{1,2}/.test(text) ? 'could have its day or its month first' : 'is not a date';
    throw new Refusal(`${quoted(typed)} ${why}. ${examples}`);
  }
  if (back <= now || back > now + 90 * DAY)
    throw new Refusal(`${quoted(typed)} is not within the next 90 days. ${examples}`);
  return back;
}
