import { createRequire } from 'node:module';
import { createCanvas } from '@napi-rs/canvas';
import { openSync } from 'fontkit';
import { describe, expect, it, vi } from 'vitest';
import { drawable } from '../../src/render/drawable.ts';
import { drawText, fitLine, fitParagraph, TEXT_SIZE } from '../../src/render/index.ts';

const pen = createCanvas(1, 1).getContext('2d');

describe('drawable text', () => {
  it.each([
    ['Наташа', 'cyrillic'],
    ['Ελένη', 'greek'],
    ['山田さくら', 'sans-jp'],
    ['张伟', 'sans-sc'],
    ['김민준', 'sans-kr'],
    ['🧟', 'emoji'],
    ['שרה', 'hebrew'],
    ['Արամ', 'armenian'],
    ['ნინო', 'georgian'],
    ['ሰላም', 'ethiopic'],
    ['ສົມພອນ', 'lao'],
    ['ស្រីពៅ', 'khmer'],
    ['ကျော်စွာ', 'myanmar'],
    ['সুস্মিতা', 'bengali'],
    ['ਗੁਰਪ੍ਰੀਤ', 'gurmukhi'],
    ['પ્રિયા', 'gujarati'],
    ['ସୁନୀତା', 'oriya'],
    ['கார்த்திக்', 'tamil'],
    ['లక్ష్మి', 'telugu'],
    ['ಕೃಷ್ಣ', 'kannada'],
    ['ലക്ഷ്മി', 'malayalam'],
    ['ශ්\u200dරියානි', 'sinhala'],
  ])('keeps %s whole, in a bundled font', (name, font) => {
    expect(drawable(name, 'bold')).toEqual({ text: name, families: expect.stringContaining(font) });
  });

  it('keeps to capitals in the display face, Georgian and transliterated ones too', () => {
    expect(drawable('ნინო ᴢᴏᴇ ᚠ', 'display').text).toBe('ᲜᲘᲜᲝ ZOE F');
  });

  it('needs no fallback for a Latin name', () => {
    expect(drawable('Zoë Łukasz', 'bold').families).not.toContain('noto');
  });

  it.each([
    ['ornamental letters', '𝓐𝓵', 'Al'],
    ['small capitals', 'ᴀʙᴄ ᴢᴏᴍʙɪᴇ', 'abc zombie'],
    ['a script that no font holds', 'ᚠᚱᛖᛁᚨ', 'freia'],
    ['the vowel signs of such a script', 'ނަދާ', 'nadhaa'],
    ['a character with no reading', 'a\ue000b', 'a•b'],
    ['a heap of accents', 'x\u0301\u0301\u0301\u0301', 'x\u0301\u0301'],
    ['line breaks and direction marks', 'a\n\u202eb', 'a b'],
    ['a joined emoji', '🧟‍♀️', '🧟'],
  ])('replaces %s', (_, name, drawn) => {
    expect(drawable(name, 'bold').text).toBe(drawn);
  });

  it.each([
    '@fontsource/anton/files/anton-latin-400',
    '@fontsource-variable/roboto-condensed/files/roboto-condensed-latin-wght',
  ])('finds every character that it does not look up in %s', (stem) => {
    const font = openSync(createRequire(import.meta.url).resolve(`${stem}-normal.woff2`));
    const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
    expect(
      [...ascii, ...'·×–—‘’“”•…'].filter((each) => !font.hasGlyphForCodePoint(each.codePointAt(0))),
    ).toEqual([]);
  });
});

describe('fitting', () => {
  it('shrinks a line before cutting it', () => {
    const fitted = fitLine(pen, 'Broom Cupboard', { size: 72, maxWidth: 300 });
    expect(fitted).toMatchObject({ lines: ['Broom Cupboard'], tight: false });
    expect(fitted.width).toBeLessThanOrEqual(300);
  });

  it('narrows a word that is a little too long, and prints it within its room', () => {
    const { width } = fitLine(pen, 'Ветклиника', { size: TEXT_SIZE.small });
    const maxWidth = Math.round(width * 0.8);
    const fillText = vi.spyOn(pen, 'fillText');
    expect(drawText(pen, 'Ветклиника', 0, 0, { maxWidth })).toBe(maxWidth);
    expect(fillText).toHaveBeenCalledWith('Ветклиника', 0, expect.any(Number), maxWidth);
    fillText.mockRestore();
  });

  it('cuts a line short rather than go below the smallest size', () => {
    const fitted = fitLine(pen, '🧟'.repeat(32), { size: 72, maxWidth: 200 });
    expect(fitted).toMatchObject({
      lines: [expect.stringMatching(/^(🧟)+…$/u)],
      size: TEXT_SIZE.small,
      tight: true,
    });
    expect(fitted.width).toBeLessThanOrEqual(200);
  });

  it('wraps to a box, and marks what is left out', () => {
    const text = 'The dead walk the high street and try every door in turn';
    const box = { x: 0, y: 0, width: 240, height: 300 };
    expect(fitParagraph(pen, text, box).lines.join(' ')).toBe(text);
    const cramped = fitParagraph(pen, text, { ...box, height: 70 });
    expect(cramped.lines).toEqual([expect.any(String), expect.stringMatching(/…$/)]);
    expect(cramped.width).toBeLessThanOrEqual(240);
  });
});
