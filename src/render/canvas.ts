import { createCanvas, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Box } from './layout.ts';
import { COLOUR } from './theme.ts';

export type Pen = SKRSContext2D;
export type Paint = (pen: Pen) => void;

/** A canvas of opaque RGBA pixels, row by row. */
export interface Drawing {
  width: number;
  height: number;
  data(): Uint8Array;
}

/** Holds one game of each kind. With a quarter less, a busy bot spends three times as long on repainting. */
export const LAYER_CACHE_BYTES = 84 * 2 ** 20;

/** What a canvas takes besides its pixels, which for a small sprite is most of it. */
const CANVAS_OVERHEAD = 12 * 2 ** 10;

/** Frees its pixels at once. The collector cannot see their size, and would leave them for minutes. */
export function release(drawing: Drawing): void {
  drawing.width = 1;
  drawing.height = 1;
}

const layers = new LRUCache<string, Canvas>({
  maxSize: LAYER_CACHE_BYTES,
  sizeCalculation: ({ width, height }) => width * height * 4 + CANVAS_OVERHEAD,
  dispose: release,
});

let locale = 'en-GB';

/** Any picture that `draw` makes has this language's letter forms, and takes no layer that another language drew. */
export function inLocale<T>(next: string, draw: () => T): T {
  const before = locale;
  locale = next;
  try {
    return draw();
  } finally {
    locale = before;
  }
}

function penOf(canvas: Canvas): Pen {
  const pen = canvas.getContext('2d');
  pen.lang = locale;
  pen.lineJoin = 'round';
  // Layers are copied pixel for pixel, which smoothing makes several times slower.
  pen.imageSmoothingEnabled = false;
  return pen;
}

let widest = Infinity;

/** Any picture that `draw` makes is laid out as ever, but has no more than this many pixels across. */
export function atWidth(pixels: number, draw: () => Drawing): Drawing {
  const before = widest;
  widest = Math.min(pixels, before);
  try {
    return draw();
  } finally {
    widest = before;
  }
}

/** Paints a picture on an ink ground. Each has a canvas of its own, so that no other can show through it. */
export function picture(across: number, down: number, paint: Paint): Drawing {
  if (!Number.isInteger(across) || !Number.isInteger(down) || across < 1 || down < 1) {
    throw new RangeError(`A picture is a whole number of pixels each way, not ${across} by ${down}.`);
  }
  const width = Math.min(across, widest);
  const zoom = width / across;
  const canvas = createCanvas(width, Math.ceil(down * zoom));
  const pen = penOf(canvas);
  pen.fillStyle = COLOUR.ink;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(zoom, zoom);
  paint(pen);
  return canvas;
}

function layer(key: string, own: Box, zoom: number, paint: (pen: Pen, own: Box) => void): Canvas {
  const sized = `${locale} ${key}@${own.width}x${own.height}x${zoom.toFixed(3)}`;
  const kept = layers.get(sized);
  if (kept) return kept;
  // The pen's scale is held in single precision, so a whole number of pixels can come out a hair over.
  const pixels = (length: number): number => Math.max(1, Math.ceil(length * zoom - 0.001));
  const canvas = createCanvas(pixels(own.width), pixels(own.height));
  const pen = penOf(canvas);
  pen.scale(zoom, zoom);
  paint(pen, own);
  // A canvas keeps a list of all that was drawn, often larger than its pixels, until these are read and written.
  pen.putImageData(pen.getImageData(0, 0, 1, 1), 0, 0);
  layers.set(sized, canvas);
  return canvas;
}

/** Where a box's corner goes if it is to fall on a whole pixel, and how many pixels there are to a unit. */
function snapped(pen: Pen, box: Box): { x: number; y: number; zoom: number } {
  const { a, b, e, f } = pen.getTransform();
  const zoom = Math.hypot(a, b);
  const snap = (at: number, shift: number): number => (Math.round(at * zoom + shift) - shift) / zoom;
  return { x: snap(box.x, e), y: snap(box.y, f), zoom };
}

const ownBox = ({ width, height }: Box): Box => ({
  x: 0,
  y: 0,
  width: Math.round(width),
  height: Math.round(height),
});

/**
 * Copies a transparent layer onto whole pixels. It is painted once, at the pen's scale, and kept: the key must
 * name everything, but the size and the language, that `paint` uses. `paint` is given the layer's own box, whose corner is at 0, 0.
 */
export function drawLayer(pen: Pen, key: string, box: Box, paint: (pen: Pen, own: Box) => void): void {
  const { x, y, zoom } = snapped(pen, box);
  const canvas = layer(key, ownBox(box), zoom, paint);
  pen.drawImage(canvas, x, y, canvas.width / zoom, canvas.height / zoom);
}

/** As `drawLayer`, but keeps nothing: for what is cheap to paint, and comes in too many sizes to be seen again. */
export function drawAfresh(pen: Pen, box: Box, paint: (pen: Pen, own: Box) => void): void {
  const { x, y, zoom } = snapped(pen, box);
  const own = ownBox(box);
  isolated(pen, () => {
    pen.translate(x, y);
    pen.beginPath();
    pen.rect(0, 0, Math.ceil(own.width * zoom) / zoom, Math.ceil(own.height * zoom) / zoom);
    pen.clip();
    paint(pen, own);
  });
}

/** Forgets every layer, so that the next picture is drawn from nothing. */
export function clearLayers(): void {
  layers.clear();
}

export function layerBytes(): number {
  return layers.calculatedSize;
}

/** Paints, then puts the pen back as it was. */
export function isolated(pen: Pen, paint: () => void): void {
  pen.save();
  paint();
  pen.restore();
}
