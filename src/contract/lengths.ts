import assert from 'node:assert/strict';
import type { Game } from '../engine/index.ts';
import { word, type Text } from '../language/index.ts';
import { TooLong } from './breaches.ts';

export function assertWithin(text: string, limit: number, what: string): void {
  if (text.length > limit) throw new TooLong(what, text, limit);
}

export function assertFits(text: string | undefined, limit: number, what: string): void {
  if (text === undefined) return;
  assert.ok(text.trim() !== '', `${what} is empty`);
  assertWithin(text, limit, what);
  assert.doesNotMatch(text, /undefined|NaN|\[object /, `${what} is garbled: ${text}`);
}

/** All that is wrong with what a game says of itself, in its commands, its lobby and `/rules`. */
export function descriptionFaults({ tagline, variants, options, verbs, wording }: Game): Error[] {
  const parameters = verbs.flatMap((verb) => verb.parameters ?? []);
  const texts: (readonly [what: string, text: Text, limit: number])[] = [
    ['the tagline', tagline, 100],
    ...variants.map(({ id, summary }) => [`the summary of ${id}`, summary, 100] as const),
    ...[...verbs, ...parameters].map(
      ({ name, summary }) => [`the summary of ${name}`, summary, 100] as const,
    ),
    ...options.map(({ id, summary }) => [`the summary of the option ${id}`, summary, 80] as const),
    ['the first page of the rules', wording.primer, 1800],
    ...wording.topics.map(({ id, text }) => [`the rules page "${id}"`, text, 1800] as const),
  ];
  const repeated = (all: readonly string[]): string[] => all.filter((one, index) => all.indexOf(one) < index);
  const topics = wording.topics.map(({ id }) => id);
  const others = [
    ...texts.filter(([, text]) => word(text) === '').map(([what]) => `${what} is empty`),
    ...(verbs.filter(({ shortcut }) => !shortcut).length > 25 ? ['there are over 25 verbs'] : []),
    ...repeated(verbs.map(({ name }) => name)).map((name) => `two verbs are called "${name}"`),
    ...repeated(topics).map((id) => `two rules pages have the id "${id}"`),
    ...topics
      .filter((id) => !/^[a-z0-9-]{1,50}$/.test(id))
      .map((id) => `a rules page has the bad id "${id}"`),
  ];
  return [
    ...texts
      .filter(([, text, limit]) => word(text).length > limit)
      .map(([what, text, limit]) => new TooLong(what, word(text), limit)),
    ...others.map((finding) => new Error(finding)),
  ];
}
