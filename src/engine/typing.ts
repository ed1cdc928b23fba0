import { distance } from 'fastest-levenshtein';
import { plainSpelling } from '../language/index.ts';
import type { Move } from './verb.ts';

export const MAX_TYPED_LENGTH = 100;

/** Each Cyrillic letter stands over the Latin one whose capital it looks like. З, for a zombie, only sounds alike. */
const CYRILLIC = 'авсеніјкморѕтхуз';
const LATIN = 'abcehijkmopstxyz';

/** "Н12" is H12, whichever keyboard typed it. */
function cellInLatin(word: string): string {
  if (!/^\p{L}{1,2}\d+$/u.test(word)) return word;
  return word.replace(/\p{sc=Cyrillic}/gu, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}

/** Only letters, digits and inner hyphens survive, so the words are safe to repeat back in any message. */
export function wordsOf(typed: string): string[] {
  const plain = typed.slice(0, MAX_TYPED_LENGTH).normalize('NFKC').toLowerCase().replace(/['’]/g, '');
  return (plain.match(/[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu) ?? []).map(cellInLatin);
}

function only<T>(matches: readonly T[]): T | undefined {
  return matches.length === 1 ? matches[0] : undefined;
}

export const squashed = (words: readonly string[]): string =>
  plainSpelling(words.join('')).replaceAll('-', '');

/** The move that these words mean, whatever their spacing. */
export function matchMove<M extends Move>(moves: readonly M[], words: readonly string[]): M | undefined {
  const text = words.join(' ');
  const run = squashed(words);
  return (
    moves.find((move) => move.text === text) ??
    only(moves.filter((move) => squashed([move.verb, ...move.args]) === run))
  );
}

/** Whether a move has just these words, in whatever order. */
export function hasWords({ verb, args }: Move, words: readonly string[]): boolean {
  return [verb, ...args].sort().join(' ') === words.toSorted().join(' ');
}

/** The nearest of `known`, if a slip of the thumb could explain the difference. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  let best: string | undefined;
  let bestGap = Math.min(3, Math.ceil(typed.length / 3)) + 1;
  for (const candidate of known) {
    const gap = distance(typed, candidate);
    if (gap < bestGap) [best, bestGap] = [candidate, gap];
  }
  return best;
}

/** A legal move that was probably meant: the same words in another order, or nearly the same letters. */
export function suggestMove(moves: readonly Move[], words: readonly string[]): string | undefined {
  return (
    moves.find((move) => hasWords(move, words))?.text ??
    nearest(
      words.join(' '),
      moves.map((move) => move.text),
    )
  );
}
