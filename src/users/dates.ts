import { createRequire } from 'node:module';
import type * as Chrono from 'chrono-node/en';
import { DateTime } from 'luxon';
import { currentLocale, ENGLISH, excerpt, message, readInEither, Refusal } from '../language/index.ts';
import { DAY } from './calendar.ts';
import { endOfDuration } from './durations.ts';
import { inEnglishWords, withMonthNamed } from './time-words.ts';
import { tidy } from './typed-text.ts';

const LONGEST_ABSENCE = 90 * DAY;
const NOON = 12;

/** The library takes these, and picks a day that the writer may not have meant. */
const VAGUE = /\b(few|several|couple|about|around|before|after|from|weekend|weekday)\b/;
const BACKWARDS = /\b(last|past|ago)\b/;

type Fault =
  'not-a-date' | 'date-ambiguous' | 'date-vague' | 'date-with-time' | 'date-range' | 'wrong-weekday';

/** The library's reading, if it used every word: it skips those that it does not know. */
function wholeMatch(text: string, today: DateTime): Chrono.ParsedResult | undefined {
  // Loaded at first use, to keep it out of the bot's start.
  const chrono = createRequire(import.meta.url)('chrono-node/en') as typeof Chrono;
  // It counts in the machine's zone, so it is given the person's date as though it were the machine's.
  const reference = new Date(today.year, today.month - 1, today.day, NOON);
  return chrono.casual
    .parse(text, reference, { forwardDate: !BACKWARDS.test(text) })
    .find((result) => result.text === text);
}

function inKnownSpelling(text: string): string {
  return text
    .replace(/\b(tue|wed)s\b/, '$1')
    .replace(/ the /, ' ')
    .replace(/^(\d{1,2}(?:st|nd|rd|th)?)[.,] ?(?=[a-z])/, '$1 ')
    .replace(/^(\d{1,2})\. ?(\d{1,2})$/, '$1/$2')
    .replace(/^(\d{1,2})\.? (\d{1,2})\.? (\d{4})$/, '$1/$2/$3');
}

function couldSwapDayAndMonth(text: string): boolean {
  const [, first, second] = /(?<![\d./-])(\d{1,2})[./-](\d{1,2})(?!\d)/.exec(text) ?? [];
  return Number(first) !== Number(second) && Math.max(Number(first), Number(second)) <= 12;
}

/** The days that the library has no reading for. */
function nearDayIn(text: string, today: DateTime): DateTime | undefined {
  if (text === 'day after tomorrow') return today.plus({ days: 2 });
  const [, ordinal] = /^(\d{1,2})(?:st|nd|rd|th)$/.exec(text) ?? [];
  if (ordinal === undefined) return undefined;
  const coming = Array.from({ length: 62 }, (_, days) => today.plus({ days: days + 1 }));
  return coming.find(({ day }) => day === Number(ordinal));
}

function dayIn(text: string, today: DateTime): DateTime | Fault {
  const match = wholeMatch(text, today);
  // The library would read 2027-13-04 with its day before its month.
  if (!match || /^\d{4}\D(1[3-9]|[23]\d)\D/.test(text)) return 'not-a-date';
  const { start, end } = match;
  if (end) return 'date-range';
  if (start.isCertain('hour') || start.get('hour') !== NOON) return 'date-with-time';
  const dated = start.isCertain('day');
  // Such as "next week". An exact length of time does not come this far.
  const relative = start.tags().has('result/relativeDate') && !BACKWARDS.test(text);
  if (relative || VAGUE.test(text) || !(dated || start.isCertain('weekday'))) return 'date-vague';
  if (couldSwapDayAndMonth(text)) return 'date-ambiguous';
  const day = DateTime.fromJSDate(start.date()).setZone(today.zone, { keepLocalTime: true }).startOf('day');
  if (start.isCertain('weekday') && start.get('weekday') !== day.weekday % 7) return 'wrong-weekday';
  // Said on a Monday, "Monday" is a week away.
  return !dated && !text.includes(' ') && day.hasSame(today, 'day')
    ? day.plus({ weeks: 1 }).startOf('day')
    : day;
}

function exampleOf(day: DateTime): string {
  const locale = currentLocale();
  return locale === ENGLISH
    ? day.toFormat('d MMM')
    : day.toLocaleString({ day: 'numeric', month: 'long' }, { locale });
}

/** The start of the day on which someone is back, or a length of time from now. */
export function readReturn(typed: string, now: number, zone: string): number {
  return readInEither(() => returnIn(typed, now, zone));
}

function returnIn(typed: string, now: number, zone: string): number {
  const text = inEnglishWords(tidy(typed))
    .replace(/^((away|back) )?((until|till?|to|in|for|on) )?(the )?(next (?=\d))?/, '')
    .replace(/ from (now|today)$/, '');
  const present = DateTime.fromMillis(now, { zone, locale: 'en-US' });
  const example = present.plus({ days: 10 });
  const values = {
    typed: excerpt(typed),
    iso: example.toFormat('yyyy-MM-dd'),
    short: exampleOf(example),
  };
  const startOfDayTyped = (): number => {
    const day = nearDayIn(text, present) ?? dayIn(inKnownSpelling(withMonthNamed(text)), present);
    if (typeof day === 'string') throw new Refusal(message(day, values));
    return day.startOf('day').toMillis();
  };
  const back = endOfDuration(text, present, typed) ?? startOfDayTyped();
  if (back > now && back <= now + LONGEST_ABSENCE) return back;
  throw new Refusal(message('date-out-of-range', { ...values, past: back <= now }));
}
