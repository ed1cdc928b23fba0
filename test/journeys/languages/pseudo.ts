import { createCanvas } from '@napi-rs/canvas';
import { afterAll, beforeAll, vi } from 'vitest';
import { disguiseEnglish } from '../../src/language/reader.ts';
import { clearLayers } from '../../src/render/index.ts';

const CYRILLIC = 'абцдефгхийклмнопщрстувшжыз';

const transform = (words: string) =>
  words.replace(/[a-z]/gi, (letter) => {
    const other = CYRILLIC[letter.toLowerCase().charCodeAt(0) - 97];
    return letter < 'a' ? other.toUpperCase() : other;
  });

/** Has every catalogue written in Cyrillic for this file's tests. Gives the words that pictures print meanwhile. */
export function inPseudoLanguage(): string[] {
  const printed: string[] = [];
  const pen = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));
  const { fillText } = pen;
  beforeAll(() => {
    disguiseEnglish(transform);
    clearLayers();
    vi.spyOn(pen, 'fillText').mockImplementation(function (text: string, ...rest) {
      printed.push(text);
      return fillText.call(this, text, ...rest);
    });
  });
  afterAll(() => {
    pen.fillText.mockRestore();
    disguiseEnglish();
    clearLayers();
  });
  return printed;
}

/** What is the same in every language: Discord's markup, addresses, what is typed, hashes, and cells such as AB6. */
const NOT_WORDS =
  /<[@#t][^>]*>|https:[^\s)]+|`[^`]*`|\b[0-9a-f]{64}\b|\b[a-z]{1,2}\d+\b|\b(?:[A-Z]|A[A-Z])\b/gi;

/** The texts that still hold Latin words, which can only have come from code. */
export function english(texts: Iterable<string | undefined | null>, names: readonly string[] = []): string[] {
  const left = [...new Set(texts)].filter((text) => {
    const bare = names.reduce(
      (rest, name) => rest.replaceAll(name, '').replaceAll(name.toUpperCase(), ''),
      text ?? '',
    );
    return /[a-z]{2}/i.test(bare.replace(NOT_WORDS, ''));
  });
  return left.slice(0, 20);
}
