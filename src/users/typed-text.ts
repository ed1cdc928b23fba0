import { excerpt, fixedFor, message, Refusal } from '../language/index.ts';

export const MAX_SETTING_LENGTH = 100;

const ONES = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const SMALL = [...ONES, ...TEENS];
const LARGE_NUMBER = new RegExp(`\\b(${TENS.join('|')})(?:[ -]?(${ONES.join('|')}))?\\b`, 'g');
const SMALL_NUMBER = new RegExp(`\\b(?:${SMALL.join('|')})\\b`, 'g');

/** In lower case, singly spaced, and without the full stop that a phone adds. */
export function tidy(typed: string): string {
  if (typed.length > MAX_SETTING_LENGTH) {
    throw new Refusal(message('setting-too-long', { typed: excerpt(typed), limit: MAX_SETTING_LENGTH }));
  }
  return typed
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^ |[ .,!]+$/g, '');
}

export function meansOff(typed: string): boolean {
  const text = typed.trim().replace(/\.$/, '');
  return /^(off|none|never|no|0)$/i.test(fixedFor(text) ?? text);
}

/** With "one" to "ninety-nine" as figures. */
export function inFigures(text: string): string {
  return text
    .replace(LARGE_NUMBER, (_, tens: string, ones: string | undefined) =>
      String(10 * (TENS.indexOf(tens) + 2) + ONES.indexOf(ones ?? '') + 1),
    )
    .replace(SMALL_NUMBER, (name) => String(SMALL.indexOf(name) + 1));
}
