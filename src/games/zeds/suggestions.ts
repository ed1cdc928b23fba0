import type { Played, Suggestion } from '../../engine/index.ts';
import { message } from './locales/index.ts';

const EASIEST_FIRST = ['easy', 'standard', 'hard'] as const;

/** A step harder after a win, and a step easier after a loss. */
export function suggestions({ options, won }: Played): Suggestion[] {
  const place = EASIEST_FIRST.findIndex((id) => id === options.difficulty);
  const difficulty = EASIEST_FIRST[place + (won ? 1 : -1)];
  return difficulty ? [{ label: message(`suggest-siege.${difficulty}`), options: { difficulty } }] : [];
}
