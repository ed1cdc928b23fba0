import type { DateTime } from 'luxon';
import parseDuration from 'parse-duration';
import { excerpt, message, readInEither, Refusal, type Message } from '../language/index.ts';
import { DAY, HOUR, MINUTE } from './calendar.ts';
import { inEnglishWords } from './time-words.ts';
import { inFigures, tidy } from './typed-text.ts';

const UNIT = 'secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?|mo|months?|y|yrs?|years?';
const DURATION = new RegExp(`^(\\d{1,5}(\\.\\d+)? ?(${UNIT})(,? ?|,? and ))+$`);

/** Each way of saying an amount, rewritten in figures and units. */
function spelledOut(text: string): string {
  return inFigures(text)
    .replace(/^(?:an? |1 )?fortnight$/, '2 weeks')
    .replace(/^(?:a )?couple (?:of )?/, '2 ')
    .replace(/^(?:a )?half (?:an? )?/, '0.5 ')
    .replace(/\ban? (?!half)/g, '1 ')
    .replace(/\b([1-9]\d?),(\d{3})(?!\d)/g, '$1$2')
    .replace(/(\d),(\d)/g, '$1.$2')
    .replace(/(\d)(?: and a half| ?½| 1\/2)/, '$1.5')
    .replace(/^(\d+) ?([a-z]+) and a half$/, '$1.5 $2')
    .replace(/^(?:½|1\/2)/, '0.5')
    .replace(/^[.,](?=\d)/, '0.')
    .replace(/(\dh)([0-5]\d)$/, '$1$2min');
}

function lengthOf(spelled: string): number | undefined {
  // The library skips words that it does not know, and would read "2 dyas" as nothing and "2" as 2 ms.
  return DURATION.test(spelled) ? (parseDuration(spelled) ?? undefined) : undefined;
}

/** "90m" and "5m 1h" are minutes, but "2m" and "1m 2w" may well be months. */
function requireClearUnit(spelled: string, typed: string): void {
  const [, count] = /^([\d.]+) ?m(?![a-z]|.*\d ?h)/.exec(spelled) ?? [];
  if (Number(count) <= 12) throw new Refusal(message('minutes-or-months', { typed: excerpt(typed) }));
}

export const LONGEST_DURATION = 30 * DAY;

export function readDuration(typed: string): number {
  return readInEither(() => durationIn(typed));
}

function durationIn(typed: string): number {
  const spelled = spelledOut(inEnglishWords(tidy(typed)).replace(/^(after|every|in) /, ''));
  const duration = lengthOf(spelled);
  if (duration === undefined) throw new Refusal(message('not-a-duration', { typed: excerpt(typed) }));
  if (duration < HOUR || duration > LONGEST_DURATION) {
    throw new Refusal(message('duration-out-of-range', { typed: excerpt(typed) }));
  }
  requireClearUnit(spelled, typed);
  return Math.round(duration / MINUTE) * MINUTE;
}

/** When the length of time in `text` will have run, if it is one. Whole months go by the calendar. */
export function endOfDuration(text: string, start: DateTime, typed: string): number | undefined {
  const spelled = spelledOut(text);
  const duration = lengthOf(spelled);
  if (duration === undefined) return undefined;
  requireClearUnit(spelled, typed);
  const [, months] = /^(\d+) ?(?:mo|months?)$/.exec(spelled) ?? [];
  return months ? start.plus({ months: Number(months) }).toMillis() : start.toMillis() + Math.round(duration);
}

export function durationMessage(duration: number): Message {
  if (duration % DAY === 0) return message('days', { count: duration / DAY });
  return duration % HOUR === 0
    ? message('hours', { count: duration / HOUR })
    : message('minutes', { count: duration / MINUTE });
}
