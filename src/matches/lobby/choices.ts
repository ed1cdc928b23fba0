import type { Game, Variant } from '../../engine/index.ts';
import { playerRange } from '../../engine/setup.ts';
import {
  ENGLISH,
  excerpt,
  fixedFor,
  inLanguage,
  message,
  plainSpelling,
  Refusal,
  word,
  type Message,
  type Text,
  type Value,
} from '../../language/index.ts';

export interface Choice {
  readonly id: string;
  readonly name: Text;
  readonly summary?: Text;
}

const YES = ['on', 'yes', 'true'];
const NO = ['off', 'no', 'false'];

const squash = (text: string): string => plainSpelling(text).replace(/[\s_-]+/g, '');

/** Finds a thing by its id, or by its name in the reader's language or in English, whatever the case and spacing. */
export function choose<T extends Choice>(
  choices: readonly T[],
  typed: string,
  refusal: (values: { typed: Value; choices: Value }) => Message,
): T {
  const wanted = squash(typed);
  const synonyms = [YES, NO].find((words) => words.includes(fixedFor(typed.trim()) ?? wanted)) ?? [];
  const byName = (): T | undefined =>
    choices.find(({ id, name }) => squash(word(name)) === wanted || synonyms.includes(id));
  const found = choices.find(({ id }) => squash(id) === wanted) ?? byName() ?? inLanguage(ENGLISH, byName);
  if (found) return found;
  const commas = choices.map(({ id }) => message('typed-word', { word: id }));
  throw new Refusal(refusal({ typed: excerpt(typed), choices: { commas } }));
}

export function chooseGame(games: readonly Game[], typed: string): Game {
  return choose(games, typed, (values) => message('unknown-game', values));
}

export function chooseVariant(game: Game, typed: string | undefined): Variant {
  if (typed === undefined) return game.variants[0];
  return choose(game.variants, typed, (values) => message('unknown-variant', { ...values, game: game.name }));
}

export function variantChoices({ variants }: Game): Choice[] {
  return variants.map((variant) => ({
    id: variant.id,
    name: message('variant-for', { variant: variant.name, range: playerRange(variant) }),
    summary: variant.summary,
  }));
}
