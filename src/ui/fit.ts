import type { Row } from './controls.ts';
import type { Card, Screen } from './screen.ts';

// Estimates how tall a message stands in Discord's phone app, so that a screen can say as much as fits and no more.
// Lengths are in pixels, for a phone 390 wide with a broad typeface. The browser tests measure the real thing.

export const ONE_SCREEN = 680;

const WIDTH = 366;
const CARD_WIDTH = WIDTH - 24;
const GAP = 6;
/** The sender's line and the margins. A private message has a line more, to say so. */
const FRAME = { public: 46, private: 70 };
const BUTTON = { height: 40, padding: 28, size: 14 };
const MENU_HEIGHT = 42;
const LEADING = 1.375;

function emsOf(character: string): number {
  if (/[ iljtfr.,:;'!|·()/-]/.test(character)) return 0.35;
  if (/[mwMW%…жшщфюЖШЩФЮМЫ]|[^\p{sc=Latin}\p{sc=Cyrillic}\d«»]/u.test(character)) return 0.95;
  if (/\p{Lu}/u.test(character)) return 0.68;
  return /\p{sc=Cyrillic}/u.test(character) ? 0.63 : 0.6;
}

function widthOf(text: string, size: number, bold: boolean): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * size * (bold ? 1.12 : 1);
}

function wrapped(widths: readonly number[], gap: number, room: number): number {
  let [count, used] = [1, -gap];
  for (const width of widths) {
    if (used > 0 && used + gap + width > room) [count, used] = [count + 1, -gap];
    used += gap + width;
    // What is wider than the line breaks within itself.
    for (; used > room; used -= room) count += 1;
  }
  return count;
}

function lineHeight(line: string, textSize: number, room: number): number {
  const [, mark = '', rest = line] = /^(-#|#{1,3}|>|-|\d+\.) (.*)/.exec(line) ?? [];
  const heading = mark.startsWith('#');
  const size = mark === '-#' ? 13 : textSize * (heading ? 1.4 - mark.length / 10 : 1);
  const widths = rest
    .replace(/<[@#]\d+>|<t:[^>]+>/g, 'some-name-here')
    .replace(/\\(.)|\]\(http[^)]*\)|[[`]/g, '$1')
    .split('**')
    .flatMap((part, index) =>
      part
        .split(' ')
        .filter(Boolean)
        .map((word) => widthOf(word, size, heading || index % 2 === 1)),
    );
  const indent = heading || mark === '' || mark === '-#' ? 0 : 22;
  return wrapped(widths, size * 0.33, room - indent) * size * LEADING + (heading ? GAP : 0);
}

export function textHeight(text: string | undefined, place: 'content' | 'card' = 'content'): number {
  const [size, room] = place === 'card' ? [14.5, CARD_WIDTH] : [16, WIDTH];
  return text ? text.split('\n').reduce((sum, line) => sum + lineHeight(line, size, room), 0) : 0;
}

/** How many lines of buttons a phone makes of one row. */
export function buttonLines(labels: readonly string[]): number {
  return wrapped(
    labels.map((label) => Math.min(WIDTH, BUTTON.padding + widthOf(label, BUTTON.size, true))),
    GAP,
    WIDTH,
  );
}

function rowHeight(row: Row): number {
  if (!('buttons' in row)) return MENU_HEIGHT + GAP;
  return row.buttons.length === 0
    ? 0
    : buttonLines(row.buttons.map(({ label }) => label)) * (BUTTON.height + GAP);
}

/** Each scene's greatest height, as a share of its width. */
const SHAPE = { panel: 0.625, hand: 0.85, board: 1, ending: 1.09, cover: 0.5, standings: 1, luck: 0.8 };

function cardHeight({ title, description, footer, image }: Card): number {
  const parts = [
    textHeight(title && `**${title}**`) * (WIDTH / CARD_WIDTH),
    textHeight(description, 'card'),
    image ? CARD_WIDTH * SHAPE[image.task.scene] : 0,
    textHeight(footer && `-# ${footer}`, 'card'),
  ];
  return parts.reduce((sum, part) => sum + (part > 0 ? part + 8 : 0), 14 + GAP);
}

export function heightOf(
  { content, picture, cards = [], rows = [] }: Screen,
  kind: keyof typeof FRAME,
): number {
  const parts = [
    content ? textHeight(content) + GAP : 0,
    picture ? WIDTH * SHAPE[picture.task.scene] + GAP : 0,
    ...cards.map(cardHeight),
    ...rows.map(rowHeight),
  ];
  return parts.reduce((sum, part) => sum + part, FRAME[kind]);
}

/** The screen that shows the most of `count` things and still fits, or else the one that shows `least`. */
export function fullest(
  count: number,
  least: number,
  kind: keyof typeof FRAME,
  screenWith: (shown: number) => Screen,
): Screen {
  for (let shown = count; ; shown--) {
    const screen = screenWith(shown);
    if (shown <= least || heightOf(screen, kind) <= ONE_SCREEN) return screen;
  }
}

/** Parts a card's text into pages of about this height, between its lines. */
export function pagesOf(text: string, height: number): string[] {
  const pages: string[][] = [];
  let used = Infinity;
  for (const line of text.split('\n')) {
    const tall = textHeight(line || ' ', 'card');
    if (used + tall > height) [pages[pages.length], used] = [[], 0];
    pages.at(-1)?.push(line);
    used += tall;
  }
  return pages.map((lines) => lines.join('\n').trim()).filter(Boolean);
}
