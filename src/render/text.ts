import { LRUCache } from 'lru-cache';
import type { Pen } from './canvas.ts';
import { drawable, type Face } from './drawable.ts';
import type { Box } from './layout.ts';
import { COLOUR, TEXT_SIZE } from './theme.ts';

export interface TextStyle {
  readonly size?: number;
  readonly face?: Face;
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
  /** A halo, for text over a busy ground. */
  readonly outline?: string;
  /** How far text may shrink to fit before it is cut short. By default, to `TEXT_SIZE.small`. */
  readonly minSize?: number;
}

export interface LineStyle extends TextStyle {
  readonly maxWidth?: number;
}

export interface ParagraphStyle extends TextStyle {
  readonly anchor?: 'top' | 'middle';
}

export interface Fitted {
  readonly lines: readonly string[];
  readonly size: number;
  readonly width: number;
  /** Whether it had to be narrowed, or even lost words to an ellipsis. */
  readonly tight: boolean;
}

/** Letters may be narrowed to this share of their width before any is lost. */
const NARROWEST = 0.72;

const FACES = {
  display: { weight: 700, capitals: 0.86, leading: 1.08 },
  bold: { weight: 700, capitals: 0.71, leading: 1.12 },
  text: { weight: 500, capitals: 0.71, leading: 1.12 },
} as const;

const segmenter = new Intl.Segmenter('en');

function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function setFont(pen: Pen, text: string, face: Face, size: number): string {
  const drawn = drawable(text, face);
  pen.font = `${FACES[face].weight} ${size}px ${drawn.families}`;
  return drawn.text;
}

function shorten(pen: Pen, line: string, width: number): string {
  const parts = graphemes(line);
  const keeping = (count: number): string => `${parts.slice(0, count).join('').trimEnd()}…`;
  let [fits, overflows] = [0, parts.length + 1];
  while (overflows - fits > 1) {
    const count = (fits + overflows) >> 1;
    if (pen.measureText(keeping(count)).width <= width) fits = count;
    else overflows = count;
  }
  return keeping(fits);
}

function wrap(pen: Pen, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const joined = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && pen.measureText(joined).width <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

function sizesOf({ size = TEXT_SIZE.body, minSize = TEXT_SIZE.small }: TextStyle): [number, number] {
  return [Math.round(size), Math.round(Math.min(size, minSize))];
}

/** Measuring costs more than printing, and most words are the same from one picture to the next. */
const fittings = new LRUCache<string, Fitted>({ max: 4000 });

function remembered(pen: Pen, text: string, style: TextStyle, room: string, fit: () => Fitted): Fitted {
  const { face = 'text' } = style;
  const key = `${face} ${sizesOf(style).join()} ${room} ${text}`;
  const known = fittings.get(key);
  if (known) setFont(pen, text, face, known.size);
  const fitted = known ?? fit();
  if (!known) fittings.set(key, fitted);
  return fitted;
}

/** One line: shrunk to `maxWidth`, then narrowed, then cut short. Leaves the pen set to its font. */
export function fitLine(pen: Pen, text: string, style: LineStyle = {}): Fitted {
  return remembered(pen, text, style, String(style.maxWidth), () => measureLine(pen, text, style));
}

/** Wrapped to a box: shrunk until it fits, then narrowed, then cut short. Leaves the pen set to its font. */
export function fitParagraph(pen: Pen, text: string, box: Box, style: TextStyle = {}): Fitted {
  return remembered(pen, text, style, `${box.width}x${box.height}`, () =>
    measureParagraph(pen, text, box, style),
  );
}

function measureLine(pen: Pen, text: string, style: LineStyle): Fitted {
  const { face = 'text', maxWidth = Infinity } = style;
  const [largest, smallest] = sizesOf(style);
  let size = largest;
  const line = setFont(pen, text, face, size);
  let { width } = pen.measureText(line);
  while (width > maxWidth && size > smallest) {
    size = Math.max(smallest, Math.min(size - 1, Math.floor((size * maxWidth) / width)));
    setFont(pen, text, face, size);
    width = pen.measureText(line).width;
  }
  if (width <= maxWidth) return { lines: [line], size, width, tight: false };
  if (width * NARROWEST <= maxWidth) return { lines: [line], size, width: maxWidth, tight: true };
  const short = shorten(pen, line, maxWidth);
  return { lines: [short], size, width: pen.measureText(short).width, tight: true };
}

function measureParagraph(pen: Pen, text: string, box: Box, style: TextStyle): Fitted {
  const { face = 'text' } = style;
  const [largest, smallest] = sizesOf(style);
  const widthOf = (line: string): number => pen.measureText(line).width;
  for (let size = largest; ; size = Math.max(smallest, size - 2)) {
    const words = setFont(pen, text, face, size);
    const room = Math.max(1, Math.floor(box.height / (size * FACES[face].leading)));
    const wrapped = wrap(pen, words, box.width);
    const tight = wrapped.length > room || wrapped.some((line) => widthOf(line) > box.width);
    if ((tight || size > box.height) && size > smallest) continue;
    const widest = box.width / NARROWEST;
    const all = wrapped.length > room ? wrap(pen, words, widest) : wrapped;
    const lines = all.slice(0, room).map((line, index) => {
      const more = index === room - 1 && all.length > room;
      return more || widthOf(line) > widest ? shorten(pen, line, box.width) : line;
    });
    return { lines, size, width: Math.min(box.width, Math.max(...lines.map(widthOf))), tight };
  }
}

function print(
  pen: Pen,
  { lines, size, width, tight }: Fitted,
  x: number,
  y: number,
  style: TextStyle,
): void {
  const narrowedTo = tight ? width : undefined;
  const { capitals, leading } = FACES[style.face ?? 'text'];
  pen.textAlign = style.align ?? 'left';
  pen.textBaseline = 'alphabetic';
  pen.fillStyle = style.colour ?? COLOUR.bone;
  lines.forEach((line, index) => {
    const baseline = Math.round(y + size * (index * leading + capitals / 2));
    if (style.outline) {
      pen.strokeStyle = style.outline;
      pen.lineWidth = Math.max(4, size / 5);
      pen.strokeText(line, x, baseline, narrowedTo);
    }
    pen.fillText(line, x, baseline, narrowedTo);
  });
}

/** Draws one line with the middle of its capitals at `y`, and returns its width. */
export function drawText(pen: Pen, text: string, x: number, y: number, style: LineStyle = {}): number {
  const fitted = fitLine(pen, text, style);
  print(pen, fitted, x, y, style);
  return fitted.width;
}

/** Draws wrapped text inside a box, and returns its height. */
export function drawParagraph(pen: Pen, text: string, box: Box, style: ParagraphStyle = {}): number {
  const fitted = fitParagraph(pen, text, box, style);
  const step = fitted.size * FACES[style.face ?? 'text'].leading;
  const height = fitted.lines.length * step;
  const x = box.x + box.width * { left: 0, center: 0.5, right: 1 }[style.align ?? 'left'];
  const top = style.anchor === 'middle' ? box.y + (box.height - height) / 2 : box.y;
  print(pen, fitted, x, top + step / 2, style);
  return height;
}
