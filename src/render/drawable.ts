import anyAscii from 'any-ascii';
import { LRUCache } from 'lru-cache';
import { CYRILLIC_DISPLAY, DISPLAY, FALLBACKS, familyFor, familyOf, TEXT } from './fonts.ts';

export type Face = 'display' | 'bold' | 'text';

/** Text that the bundled fonts can draw, with the families that draw it. */
export interface DrawableText {
  readonly text: string;
  readonly families: string;
}

/** Both first fonts hold all of these, so ordinary text needs no look-up. */
const PLAIN = /^[ -~·×–—‘’“”•…]*$/;
const STAND_IN = '•';
/**
 * Controls, variation selectors and skin tones: the fonts are monochrome and a line has one direction. The joiner
 * that Sinhala spells its conjuncts with is kept.
 */
const UNPRINTED = /(?!(?<=\u0dca)\u200d)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]/gu;
/** A joined emoji (a zombie and a female sign) is drawn as its first part. */
const JOINED_EMOJI = /\u200d\p{Extended_Pictographic}/gu;
/** Heaps of accents would spill over other lines. A syllable of Burmese needs as many as five marks of its own. */
const HEAPED_MARKS = /(\p{Script=Inherited}{2}|\p{M}{5})\p{M}+/gu;

const known = new LRUCache<string, DrawableText>({ max: 2000 });

function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(JOINED_EMOJI, '')
    .replace(UNPRINTED, '')
    .replace(HEAPED_MARKS, '$1');
}

/** Small capitals, ornaments and rare scripts are spelt in Latin letters. An emoji would be spelt as its whole name. */
function inLatin(character: string): string {
  if (/\p{Extended_Pictographic}/u.test(character)) return STAND_IN;
  return anyAscii(character) || (/\p{M}/u.test(character) ? '' : STAND_IN);
}

function withFallbacks(text: string, first: string): DrawableText {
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
    return bare !== '' && Array.from(bare).every(covered) ? bare : inLatin(character);
  });
  const whole = drawn.join('');
  return { text: first === TEXT ? whole : whole.toUpperCase(), families: [...families].join(', ') };
}

/** Makes any text drawable, loading only the font files that it needs. The display face is all capitals. */
export function drawable(text: string, face: Face): DrawableText {
  // One font for the whole line, or its figures would not match its letters.
  const display = /\p{sc=Cyrillic}/u.test(text) ? CYRILLIC_DISPLAY : DISPLAY;
  const first = face === 'display' ? display : TEXT;
  const cased = face === 'display' ? text.toUpperCase() : text;
  if (PLAIN.test(cased)) return { text: cased, families: familyOf(first, 'latin') };
  const key = `${first}:${cased}`;
  const result = known.get(key) ?? withFallbacks(cased, first);
  known.set(key, result);
  return result;
}
