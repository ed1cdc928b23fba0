import { fixedFor, formsOf, t, typedFor } from '../language/index.ts';
import { squashed, wordsOf } from './typing.ts';
import type { Synonym } from './verb.ts';

/** Reads the words after a verb as a person would: with printed names, linking words and leading zeros. */
export interface Phrasing {
  /** Whether the typed words say just these words of a move. */
  says(typed: readonly string[], args: readonly string[], anyOrder?: boolean): boolean;
  /** The likeliest reading in the game's own words: enough to explain a refusal, never to make a move. */
  plainly(typed: readonly string[], ownWords: ReadonlySet<string>): string[];
}

const unpadded = (typed: string): string => typed.replace(/(?<!\d)0+(?=\d)/g, '');

const spelling = (words: readonly string[]): string => squashed(words.map(unpadded));

/** Each way to take some words off the front, the longest first. */
function splits(typed: readonly string[]): { front: string; rest: readonly string[] }[] {
  return typed
    .map((_, index) => ({ front: spelling(typed.slice(0, index + 1)), rest: typed.slice(index + 1) }))
    .reverse();
}

export function phrasing(synonyms: readonly Synonym[]): Phrasing {
  const linking = new Set(wordsOf(t('linking-words')));
  const meanings = synonyms.flatMap(({ arg, name }) => {
    const printed = formsOf(name).map(wordsOf);
    const forms = [[arg], ...printed, ...printed.map((words) => words.filter((one) => !linking.has(one)))];
    return forms.map((form) => ({ arg, spelt: spelling(form) }));
  });
  const means = (front: string, arg: string): boolean =>
    [arg, ...typedFor(arg)].some((one) => front === spelling(wordsOf(one))) ||
    meanings.some((one) => one.arg === arg && one.spelt === front);

  /** A linking word at the very end links nothing: the move was cut short. */
  const startsWithLink = (typed: readonly string[]): boolean =>
    typed.length > 1 && linking.has(typed[0] ?? '');

  function says(typed: readonly string[], args: readonly string[], anyOrder = false): boolean {
    if (args.length === 0) return typed.length === 0;
    const next = anyOrder ? args : args.slice(0, 1);
    return (
      splits(typed).some(({ front, rest }) =>
        next.some((arg, index) => means(front, arg) && says(rest, args.toSpliced(index, 1), anyOrder)),
      ) ||
      (startsWithLink(typed) && says(typed.slice(1), args, anyOrder))
    );
  }

  function plainly(typed: readonly string[], ownWords: ReadonlySet<string>): string[] {
    const [first, ...others] = typed;
    if (first === undefined) return [];
    for (const { front, rest } of splits(typed)) {
      const meaning = meanings.find(({ spelt }) => spelt === front);
      if (meaning) return [meaning.arg, ...plainly(rest, ownWords)];
    }
    const kept = startsWithLink(typed) && !ownWords.has(first) ? [] : [fixedFor(first) ?? unpadded(first)];
    return [...kept, ...plainly(others, ownWords)];
  }

  return { says, plainly };
}
