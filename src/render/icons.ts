import { createRequire } from 'node:module';
import { Path2D } from '@napi-rs/canvas';
import { drawLayer, isolated, type Pen } from './canvas.ts';
import { boxAround, inset, type Spot } from './layout.ts';
import { COLOUR } from './theme.ts';

export interface IconStyle {
  readonly colour?: string;
  /** A halo, for an icon over a busy ground. */
  readonly outline?: string;
}

const GRID = 512;

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as {
  icons: Partial<Record<string, { body: string }>>;
};

export function hasIcon(name: string): boolean {
  return Object.hasOwn(icons, name);
}

/** An icon from game-icons.net on its 512 px grid. Each is a single SVG path. */
export function iconPath(name: string): Path2D {
  const outline = / d="([^"]+)"/.exec(icons[name]?.body ?? '')?.[1];
  if (!outline) throw new Error(`There is no icon "${name}" in @iconify-json/game-icons.`);
  return new Path2D(outline);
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
