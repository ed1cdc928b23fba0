import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import type * as Fontkit from 'fontkit';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

export type Face = 'display' | 'bold' | 'text';

/** Text that the bundled fonts can draw, with the families that draw it. */
export interface Lettering {
  readonly text: string;
  readonly families: string;
}

/** One file of a font package, which claims ranges of characters and holds most of them. */
interface Slice {
  readonly font: string;
  readonly name: string;
  readonly ranges: readonly (readonly [number, number])[];
}

const DISPLAY = '@fontsource/anton';
const TEXT = '@fontsource-variable/roboto-condensed';
const FALLBACKS = [
  'emoji',
  'sans-jp',
  'sans-sc',
  'sans-kr',
  'sans-arabic',
  'sans-hebrew',
  'sans-thai',
  'sans-devanagari',
].map((name) => `@fontsource-variable/noto-${name}`);

/** Both first fonts hold all of these, so ordinary text needs no look-up. */
const PLAIN = /^[ -~·×–—‘’“”•…]*$/;
const STAND_IN = '•';
/** Controls, variation selectors and skin tones: the fonts are monochrome and a line has one direction. */
const UNPRINTED = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]/gu;
/** A joined emoji (a zombie and a female sign) is drawn as its first part. */
const JOINED_EMOJI = /\u200d\p{Extended_Pictographic}/gu;

const require = createRequire(import.meta.url);
const slicesByFont = new Map<string, Slice[]>();
const charactersBySlice = new Map<Slice, ReadonlySet<number>>();
const registered = new Set<string>();
const lettered = new LRUCache<string, Lettering>({ max: 2000 });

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
    `${font}/files/${stemOf(font, slice)}-${font === DISPLAY ? '400' : 'wght'}-normal.woff2`,
  );
}

function familyOf(font: string, slice: string): string {
  const family = `deadletter-${stemOf(font, slice)}`;
  if (!registered.has(family)) {
    // The display face has one weight. Declaring it bold stops the canvas from thickening it.
    const weight = font === DISPLAY ? '700' : '100 900';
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

function familyFor(character: string, fonts: readonly string[]): string | undefined {
  const code = character.codePointAt(0) ?? 0;
  for (const font of fonts) {
    const slice = slicesOf(font).find((each) => holds(each, code));
    if (slice) return familyOf(font, slice.name);
  }
  return undefined;
}

function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(JOINED_EMOJI, '')
    .replace(UNPRINTED, '')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1');
}

function letterWidely(text: string, first: string): Lettering {
  const fonts = [...new Set([first, TEXT, ...FALLBACKS])];
  const families = new Set([familyOf(first, 'latin')]);
  const covered = (character: string): boolean => {
    const family = familyFor(character, fonts);
    if (family) families.add(family);
    return family !== undefined;
  };
  const drawn = Array.from(tidy(text), (character) => {
    if (PLAIN.test(character) || covered(character)) return character;
    // Ornamental alphabets (𝓐, Ⓐ) and rare accents fall back to their plain letters.
    const bare = character.normalize('NFKD').replace(/\p{M}/gu, '');
    return Array.from(bare).every(covered) ? bare : STAND_IN;
  });
  return { text: drawn.join(''), families: [...families].join(', ') };
}

/** Makes any text drawable, loading only the font files that it needs. The display face is all capitals. */
export function letter(text: string, face: Face): Lettering {
  const first = face === 'display' ? DISPLAY : TEXT;
  const cased = face === 'display' ? text.toUpperCase() : text;
  if (PLAIN.test(cased)) return { text: cased, families: familyOf(first, 'latin') };
  const key = `${first}:${cased}`;
  const lettering = lettered.get(key) ?? letterWidely(cased, first);
  lettered.set(key, lettering);
  return lettering;
}
