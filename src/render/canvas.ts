import { createCanvas, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Box } from './layout.ts';
import { COLOUR } from './theme.ts';

export type Pen = SKRSContext2D;
export type Paint = (pen: Pen) => void;

/** Opaque RGBA pixels, row by row. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  data(): Uint8Array;
}

/** The four games together use about 110 MB. */
export const LAYER_CACHE_BYTES = 108 * 2 ** 20;
const SCRATCH_BYTES = 18 * 2 ** 20;

/** What a canvas takes besides its pixels, which for a small sprite is most of it. */
const CANVAS_OVERHEAD = 4 * 2 ** 10;

function bytesOf({ width, height }: Canvas): number {
  return width * height * 4 + CANVAS_OVERHEAD;
}

const layers = new LRUCache<string, Canvas>({ maxSize: LAYER_CACHE_BYTES, sizeCalculation: bytesOf });

/** One canvas for each width, as tall as the tallest picture so far. A new one each time is much slower. */
const scratch = new LRUCache<string, Canvas>({
  maxSize: SCRATCH_BYTES,
  sizeCalculation: bytesOf,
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

/** Paints a picture on an ink ground. Its pixels are copied out, so no later picture can show through it. */
export function picture(across: number, down: number, paint: Paint): Drawing {
  if (!Number.isInteger(across) || !Number.isInteger(down) || across < 1 || down < 1) {
    throw new RangeError(`A picture is a whole number of pixels each way, not ${across} by ${down}.`);
  }
  const width = Math.min(across, widest);
  const zoom = width / across;
  const height = Math.ceil(down * zoom);
  const key = String(width);
  const canvas = scratch.get(key) ?? createCanvas(width, height);
  scratch.delete(key);
  if (canvas.height < height) canvas.height = height;
  canvas.getContext('2d').reset();
  const pen = penOf(canvas);
  pen.rect(0, 0, width, height);
  pen.clip();
  pen.beginPath();
  pen.fillStyle = COLOUR.ink;
  pen.fillRect(0, 0, width, height);
  pen.scale(zoom, zoom);
  paint(pen);
  const pixels = canvas.data().subarray(0, width * height * 4);
  scratch.set(key, canvas);
  return { width, height, data: () => pixels };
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
  layers.set(sized, canvas);
  return canvas;
}

/**
 * Copies a transparent layer onto whole pixels. It is painted once, at the pen's scale, and kept: the key must
 * name everything, but the size and the language, that `paint` uses. `paint` is given the layer's own box, whose corner is at 0, 0.
 */
export function drawLayer(pen: Pen, key: string, box: Box, paint: (pen: Pen, own: Box) => void): void {
  const { a, b, e, f } = pen.getTransform();
  const zoom = Math.hypot(a, b);
  const own = { x: 0, y: 0, width: Math.round(box.width), height: Math.round(box.height) };
  const canvas = layer(key, own, zoom, paint);
  const snap = (at: number, shift: number): number => (Math.round(at * zoom + shift) - shift) / zoom;
  pen.drawImage(canvas, snap(box.x, e), snap(box.y, f), canvas.width / zoom, canvas.height / zoom);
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
