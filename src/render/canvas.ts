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

/** With all four games in play, 56 MB has each picture repaint three times as much as this does. */
export const LAYER_CACHE_BYTES = 88 * 2 ** 20;
const SCRATCH_BYTES = 16 * 2 ** 20;

/** What a canvas takes besides its pixels, which for a small sprite is most of it. */
const CANVAS_OVERHEAD = 16 * 2 ** 10;

/** A canvas that is pushed out is shrunk, or it would keep its pixels until the next full collection. */
function pool(maxSize: number): LRUCache<string, Canvas> {
  return new LRUCache<string, Canvas>({
    maxSize,
    sizeCalculation: (canvas) => canvas.width * canvas.height * 4 + CANVAS_OVERHEAD,
    dispose(canvas, _key, reason) {
      if (reason === 'evict') canvas.height = 1;
    },
  });
}

const layers = pool(LAYER_CACHE_BYTES);

/** One canvas for each width, as tall as the tallest picture so far. */
const scratch = pool(SCRATCH_BYTES);

function penOf(canvas: Canvas): Pen {
  const pen = canvas.getContext('2d');
  pen.lang = 'en';
  pen.lineJoin = 'round';
  return pen;
}

/** Paints a picture on an ink ground. Its pixels are copied out, so no later picture can show through it. */
export function picture(width: number, height: number, paint: Paint): Drawing {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new RangeError(`A picture is a whole number of pixels each way, not ${width} by ${height}.`);
  }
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
  paint(pen);
  const pixels = canvas.data().subarray(0, width * height * 4);
  scratch.set(key, canvas);
  return { width, height, data: () => pixels };
}

/** A transparent layer, painted once and kept. The key must name everything, but the size, that `paint` uses. */
export function layer(key: string, width: number, height: number, paint: Paint): Canvas {
  const sized = `${key}@${width}x${height}`;
  const kept = layers.get(sized);
  if (kept) return kept;
  const canvas = createCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  paint(penOf(canvas));
  layers.set(sized, canvas);
  return canvas;
}

/** Copies a layer onto whole pixels. `paint` is given the layer's own box, whose corner is at 0, 0. */
export function drawLayer(pen: Pen, key: string, box: Box, paint: (pen: Pen, own: Box) => void): void {
  const own = { x: 0, y: 0, width: Math.round(box.width), height: Math.round(box.height) };
  const canvas = layer(key, own.width, own.height, (inner) => paint(inner, own));
  pen.drawImage(canvas, Math.round(box.x), Math.round(box.y));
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
