import { currentLocale, ENGLISH, inLanguage, typedFor, word } from '../language/index.ts';
import type { Candidate } from './moves.ts';
import { phrasing } from './phrasing.ts';
import { hasWords, matchMove, squashed, wordsOf } from './typing.ts';
import type { Verb } from './verb.ts';

/** A seat's legal moves, and what it is shown of them. */
export interface Choices<S, V, E> {
  readonly verbs: readonly Verb<S, V, E>[];
  readonly moves: readonly Candidate<S, V, E>[];
  view(): V;
  labelOf(move: Candidate<S, V, E>): string;
  riskOf(move: Candidate<S, V, E>): string | undefined;
}

/** The move whose own text this is, in any spacing and, if its verb allows, any order. */
function spelt<S, V, E>(
  moves: readonly Candidate<S, V, E>[],
  words: readonly string[],
): Candidate<S, V, E>[] {
  const move = matchMove(moves, words) ?? moves.find((one) => one.rule.anyOrder && hasWords(one, words));
  return move ? [move] : [];
}

/** The moves of one verb that the words after it could be. */
function phrased<S, V, E>(
  choices: Choices<S, V, E>,
  verb: Verb<S, V, E>,
  typed: readonly string[],
): Candidate<S, V, E>[] {
  const moves = choices.moves.filter(({ rule }) => rule === verb);
  if (moves.length === 0) return [];
  const exact = spelt(moves, [verb.name, ...typed]);
  if (exact.length > 0) return exact;
  const reader = phrasing(verb.synonyms?.(choices.view()) ?? []);
  return moves.filter(({ args }) => reader.says(typed, args, verb.anyOrder));
}

/** The verbs that the first words name in the reader's language, each with the words that follow. */
export function verbsTyped<Named extends Pick<Verb<never, never, never>, 'name' | 'title'>>(
  verbs: readonly Named[],
  words: readonly string[],
): { verb: Named; rest: readonly string[] }[] {
  if (currentLocale() === ENGLISH) return [];
  return verbs.flatMap((verb) =>
    [word(verb.title), ...typedFor(verb.name)]
      .map(wordsOf)
      .filter((name) => name.length > 0 && squashed(name) === squashed(words.slice(0, name.length)))
      .map((name) => ({ verb, rest: words.slice(name.length) })),
  );
}

/**
 * Every move that a player may mean. A move's own text comes first, under its verb's name and then under an alias.
 * Failing that, it may be phrased more freely, or guessed from its verb's title, no verb at all or the words on its
 * button. A move that needs confirming is never the only guess.
 */
function movesInOneLanguage<S, V, E>(
  choices: Choices<S, V, E>,
  words: readonly string[],
): Candidate<S, V, E>[] {
  const { verbs, moves } = choices;
  const exact = spelt(moves, words);
  const [first, ...rest] = words;
  if (exact.length > 0 || first === undefined) return exact;
  const aliased = verbs.filter(({ aliases }) => aliases?.includes(first));
  const underAlias = aliased.flatMap(({ name }) => spelt(moves, [name, ...rest]));
  if (underAlias.length > 0) return underAlias;

  const named = verbs.find(({ name }) => name === first);
  const stated = [
    ...[...(named ? [named] : []), ...aliased].flatMap((verb) => phrased(choices, verb, rest)),
    ...verbsTyped(verbs, words).flatMap(({ verb, rest }) => phrased(choices, verb, rest)),
  ];
  const guessed = [
    ...(named ? [] : verbs).flatMap((verb) =>
      phrased(choices, verb, word(verb.title).toLowerCase() === first ? rest : words),
    ),
    ...moves.filter(
      (move) =>
        (!named || move.rule === named) && squashed(wordsOf(choices.labelOf(move))) === squashed(words),
    ),
  ];
  // A shortcut often takes the same words as the move that it shortens, and must not put that move in doubt.
  const plain = guessed.filter(({ rule }) => !rule.shortcut);
  const meant = [...new Set([...stated, ...(plain.length + stated.length > 0 ? plain : guessed)])];
  return meant.length > 1
    ? meant
    : meant.filter((move) => stated.includes(move) || choices.riskOf(move) === undefined);
}

/** In the reader's language or else in English, which is open to everyone. */
export function movesMeant<S, V, E>(
  choices: Choices<S, V, E>,
  words: readonly string[],
): Candidate<S, V, E>[] {
  const meant = movesInOneLanguage(choices, words);
  if (meant.length > 0 || currentLocale() === ENGLISH) return meant;
  return inLanguage(ENGLISH, () => movesInOneLanguage(choices, words));
}
