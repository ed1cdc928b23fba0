import { excerpt, message, readInEither, Refusal } from '../language/index.ts';
import type { Stretch } from './calendar.ts';
import { inEnglishWords } from './time-words.ts';
import { inFigures, tidy } from './typed-text.ts';

// In minutes, as quiet hours are kept.
const HALF_DAY = 12 * 60;
const WHOLE_DAY = 24 * 60;
const EVENING = 17 * 60;
const LONGEST = 18 * 60;

interface ClockTime {
  readonly minutes: number;
  /** "9pm" is on the 12-hour clock, "21", "09", "9h" and "1000" on the 24-hour one, and "9" on either. */
  readonly clock: 12 | 24 | 'either';
}

function clockTimeIn(text: string): ClockTime | undefined {
  const plain = text
    .replace(/ ?o['’]? ?clock/, '')
    .replace(/^(12([:.]00)? ?)?midnight$/, '12am')
    .replace(/^(12([:.]00)? ?)?(noon|midday)$/, '12pm');
  const [, hours = '', past = '0', half] =
    /^(\d{1,2})(?:[:.,h]?([0-5]\d))? ?(?:([ap])(?:\.? ?m\.?)?|h)?$/.exec(plain) ?? [];
  const hour = Number(hours);
  if (hours === '' || hour > (half ? 12 : 24) || (half === 'p' && hour === 0)) return undefined;
  if (half) return { minutes: (hour % 12) * 60 + Number(past) + (half === 'p' ? HALF_DAY : 0), clock: 12 };
  const clock = hour > 12 || /^0|h|\d{4}/.test(plain) ? 24 : 'either';
  return { minutes: (hour % 24) * 60 + Number(past), clock };
}

const lengthOf = ({ from, until }: Stretch): number => (until - from + WHOLE_DAY) % WHOLE_DAY || WHOLE_DAY;

/** Beside a time with am or pm, one without may be in either half of the day. */
function readingsOf({ minutes, clock }: ClockTime, other: ClockTime): number[] {
  return clock === 'either' && other.clock === 12 ? [minutes, (minutes + HALF_DAY) % WHOLE_DAY] : [minutes];
}

function isUnclear(start: ClockTime, end: ClockTime): boolean {
  if (end.clock !== 'either') return false;
  // "12-6" is hardly meant to start at noon.
  if (start.clock === 'either') return start.minutes > end.minutes;
  if (start.clock === 24) return false;
  // "midnight-12:30" may last half an hour or all morning.
  if (start.minutes < 60) return end.minutes - HALF_DAY > start.minutes;
  // "8pm-9" may end that evening or the next morning.
  const thatEvening = end.minutes + HALF_DAY;
  return start.minutes >= EVENING && start.minutes < thatEvening && thatEvening < WHOLE_DAY;
}

export function readQuietHours(typed: string): Stretch {
  return readInEither(() => quietHoursIn(typed));
}

function quietHoursIn(typed: string): Stretch {
  const ends = inFigures(inEnglishWords(tidy(typed)))
    .replace(/ hours(?= [ap]m)/g, '')
    .replace(/ hours(?: (?=\d\d))?/g, 'h')
    .replace(/^(from|between) /, '')
    .split(/ ?(?:[-‐‑–—−~]+|to|until|till?|and) ?/);
  const [start, end] = ends.map(clockTimeIn);
  const values = { typed: excerpt(typed) };
  if (ends.length !== 2 || !start || !end) throw new Refusal(message('not-a-span', values));
  const span = readingsOf(start, end)
    .flatMap((from) => readingsOf(end, start).map((until) => ({ from, until })))
    .reduce((shortest, next) => (lengthOf(next) < lengthOf(shortest) ? next : shortest));
  // "10-8" is far likelier a slip for 10pm than a wish for two waking hours.
  if (lengthOf(span) > LONGEST) throw new Refusal(message('span-too-long', values));
  if (isUnclear(start, end)) throw new Refusal(message('span-ambiguous', values));
  return span;
}

export function formatQuietHours({ from, until }: Stretch): string {
  const two = (value: number): string => String(value).padStart(2, '0');
  return [from, until].map((minutes) => `${two(Math.floor(minutes / 60))}:${two(minutes % 60)}`).join('-');
}
