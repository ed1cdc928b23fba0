import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Path2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { drawLayer, isolated, type Pen } from './canvas.ts';
import { boxAround, inset, type Spot } from './layout.ts';
import { COLOUR } from './theme.ts';

export interface IconStyle {
  readonly colour?: string;
  /** A halo, for an icon over a busy ground. */
  readonly outline?: string;
}

const FILE = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
const GRID = 512;

const paths = new LRUCache<string, Path2D>({ max: 400 });
let places: Map<string, { start: number; length: number }> | undefined;

/** The set is 6 MB and a game uses a hundredth of it, so only each icon's place in the file is kept. */
function findPlaces(): NonNullable<typeof places> {
  const bytes = readFileSync(FILE);
  const found: NonNullable<typeof places> = new Map();
  for (let body = bytes.indexOf('"body"'); body >= 0; body = bytes.indexOf('"body"', body + 1)) {
    const nameEnd = bytes.lastIndexOf('"', body - 1);
    const name = bytes.toString('latin1', bytes.lastIndexOf('"', nameEnd - 1) + 1, nameEnd);
    const start = bytes.indexOf(' d=\\"', body) + ' d=\\"'.length;
    found.set(name, { start, length: bytes.indexOf('\\"', start) - start });
  }
  return found;
}

export function hasIcon(name: string): boolean {
  return (places ??= findPlaces()).has(name);
}

/** An icon from game-icons.net on its 512 px grid. */
export function iconPath(name: string): Path2D {
  const kept = paths.get(name);
  if (kept) return kept;
  const place = (places ??= findPlaces()).get(name);
  if (!place) throw new Error(`There is no icon "${name}" in @iconify-json/game-icons.`);
  const bytes = Buffer.alloc(place.length);
  const file = openSync(FILE, 'r');
  try {
    readSync(file, bytes, 0, place.length, place.start);
  } finally {
    closeSync(file);
  }
  const path = new Path2D(bytes.toString('latin1'));
  paths.set(name, path);
  return path;
}

/** Fills an icon's outline afresh: for use inside a layer, or under a rotation. */
export function paintIcon(pen: Pen, name: string, { x, y, size }: Spot, style: IconStyle = {}): void {
  const path = iconPath(name);
  isolated(pen, () => {
    pen.translate(x - size / 2, y - size / 2);
    pen.scale(size / GRID, size / GRID);
    if (style.outline) {
      pen.strokeStyle = style.outline;
      pen.lineWidth = (2 * haloOf(size) * GRID) / size;
      pen.stroke(path);
    }
    pen.fillStyle = style.colour ?? COLOUR.bone;
    pen.fill(path);
  });
}

function haloOf(size: number): number {
  return Math.ceil(Math.min(8, 1 + size / 24));
}

/** Draws an icon from a cached sprite. */
export function drawIcon(pen: Pen, name: string, spot: Spot, style: IconStyle = {}): void {
  const size = Math.round(spot.size);
  const box = inset(boxAround({ ...spot, size }), -haloOf(size));
  drawLayer(pen, `icon:${name}:${style.colour ?? ''}:${style.outline ?? ''}`, box, (inner, own) =>
    paintIcon(inner, name, { x: own.width / 2, y: own.height / 2, size }, style),
  );
}
