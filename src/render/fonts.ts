import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import type * as Fontkit from 'fontkit';
import { z } from 'zod';

/** One file of a font package, which claims ranges of characters and holds most of them. */
interface Slice {
  readonly font: string;
  readonly name: string;
  readonly ranges: readonly (readonly [number, number])[];
}

export const DISPLAY = '@fontsource/anton';
/** Anton has no Cyrillic. */
export const CYRILLIC_DISPLAY = '@fontsource/oswald';
export const TEXT = '@fontsource-variable/roboto-condensed';
const MYANMAR = '@fontsource/noto-sans-myanmar';

const SCRIPTS = [
  ...['jp', 'sc', 'kr', 'arabic', 'hebrew', 'armenian', 'georgian', 'ethiopic', 'thai', 'lao', 'khmer'],
  ...[
    'devanagari',
    'bengali',
    'gurmukhi',
    'gujarati',
    'oriya',
    'tamil',
    'telugu',
    'kannada',
    'malayalam',
    'sinhala',
  ],
];

/** In the order in which they are asked for a character. */
export const FALLBACKS = [
  '@fontsource-variable/noto-emoji',
  ...SCRIPTS.map((script) => `@fontsource-variable/noto-sans-${script}`),
  MYANMAR,
];

/** The one weight that is used of each font that is not variable. */
const FIXED_WEIGHTS: Partial<Record<string, number>> = {
  [DISPLAY]: 400,
  [CYRILLIC_DISPLAY]: 600,
  [MYANMAR]: 600,
};

const require = createRequire(import.meta.url);
const slicesByFont = new Map<string, Slice[]>();
const charactersBySlice = new Map<Slice, ReadonlySet<number>>();
const registered = new Set<string>();

function slicesOf(font: string): Slice[] {
  const slices =
    slicesByFont.get(font) ??
    Object.entries(z.record(z.string(), z.string()).parse(require(`${font}/unicode.json`))).map(
      ([name, list]) => ({
        font,
        name: name.replace(/[[\]]/g, ''),
        ranges: list.split(',').map((range) => {
          const [first = '', last = first] = range.trim().slice(2).split('-');
          return [Number.parseInt(first, 16), Number.parseInt(last, 16)] as const;
        }),
      }),
    );
  slicesByFont.set(font, slices);
  return slices;
}

function stemOf(font: string, slice: string): string {
  return `${font.slice(font.indexOf('/') + 1)}-${slice}`;
}

function fileOf(font: string, slice: string): string {
  return require.resolve(
    `${font}/files/${stemOf(font, slice)}-${FIXED_WEIGHTS[font] ?? 'wght'}-normal.woff2`,
  );
}

/** Loads a file the first time that it is asked for. */
export function familyOf(font: string, slice: string): string {
  const family = `deadletter-${stemOf(font, slice)}`;
  if (!registered.has(family)) {
    // Declaring a font of one weight to be bold stops the canvas from thickening it.
    const weight = font in FIXED_WEIGHTS ? '700' : '100 900';
    const key = GlobalFonts.registerFromPath(fileOf(font, slice), family, { weight });
    if (!key) throw new Error(`A font in ${font} could not be read. Install the package again.`);
    registered.add(family);
  }
  return `"${family}"`;
}

/** The file itself is asked, since the canvas would take a missing character from the system's fonts. */
function holds(slice: Slice, code: number): boolean {
  if (!slice.ranges.some(([first, last]) => first <= code && code <= last)) return false;
  let characters = charactersBySlice.get(slice);
  if (!characters) {
    const fontkit = require('fontkit') as typeof Fontkit;
    const file = fontkit.create(readFileSync(fileOf(slice.font, slice.name)));
    characters = new Set(
      'fonts' in file ? [] : file.characterSet.filter((each) => file.hasGlyphForCodePoint(each)),
    );
    charactersBySlice.set(slice, characters);
  }
  return characters.has(code);
}

/** The family of the first of these fonts that holds a character. */
export function familyFor(character: string, fonts: readonly string[]): string | undefined {
  const code = character.codePointAt(0) ?? 0;
  for (const font of fonts) {
    const slice = slicesOf(font).find((each) => holds(each, code));
    if (slice) return familyOf(font, slice.name);
  }
  return undefined;
}
