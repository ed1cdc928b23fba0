import { Path2D } from '@napi-rs/canvas';
import type { Cell } from '../../grid/index.ts';
import { isolated, type Pen } from '../canvas.ts';
import { clipped, fillPath, grain, halftone, roughDisc, splatter, strokePath } from '../texture.ts';
import { COLOUR, fade, mix } from '../theme.ts';
import { inView, onCell, onPoint, type Camera } from './camera.ts';
import { paintSlab } from './walls.ts';

export interface CarStyle {
  readonly colour: string;
  /** Burnt, smashed and slewed. */
  readonly wrecked?: boolean;
  /** Across, in cells. */
  readonly width?: number;
}

/** Facing east, 200 long and 100 wide. */
const CAR = {
  wheels: 'M-72-54h34v108h-34ZM40-54h34v108h-34Z',
  body: 'M-88-46H62Q98-44 99-18V18Q98 44 62 46H-88Q-99 44-99 26V-26Q-99-44-88-46Z',
  glass: 'M-62-35L34-39Q56 0 34 39L-62 35Q-74 0-62-35Z',
  roof: 'M-46-29H14Q20 0 14 29H-46Q-50 0-46-29Z',
  seams: 'M14-29L34-39M14 29L34 39M-46-29L-62-35M-46 29L-62 35M-16-29V-46M-16 29V46M52-26L90-18M52 26L90 18',
  lamps: 'M84-36l10 6v12h-10ZM84 36l10-6v-12h-10Z',
  smash: 'M32 4l-12-12m12 12l9-18m-9 18l11 8m-11-8l-3 24m3-24l-13 8',
};

/** A fill with an inked edge and a shadow, for use under `onCell`. */
export function paintSolid(pen: Pen, path: Path2D, colour: string): void {
  isolated(pen, () => {
    pen.translate(6, 8);
    fillPath(pen, path, fade(COLOUR.ink, 0.5));
  });
  fillPath(pen, path, colour);
  strokePath(pen, path, COLOUR.ink, 5);
}

/** A car from above, with its boot on one cell and its bonnet on another, or both on the same. */
export function paintCar(
  pen: Pen,
  camera: Camera,
  [back, front]: readonly [Cell, Cell],
  style: CarStyle,
): void {
  const { colour, wrecked = false, width = 0.8 } = style;
  const [a, b] = [camera.grid.centre(back), camera.grid.centre(front)];
  const length = Math.hypot(b.x - a.x, b.y - a.y) + 0.92;
  if (!inView(camera, back, length + width)) return;
  const next = grain(`car ${back}`);
  const heading = back === front ? next() * 2 * Math.PI : Math.atan2(b.y - a.y, b.x - a.x);
  const slew = wrecked ? (next() - 0.5) * 0.3 : 0;
  onPoint(pen, camera, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, heading + slew, () => {
    pen.scale(Math.max(length, 1.1) / 2, Math.min(width, length * 0.62));
    const body = new Path2D(CAR.body);
    fillPath(pen, new Path2D(CAR.wheels), COLOUR.ink);
    paintSolid(pen, body, colour);
    fillPath(pen, new Path2D(CAR.glass), mix(COLOUR.ink, COLOUR.steel, wrecked ? 0.1 : 0.35));
    fillPath(pen, new Path2D(CAR.roof), mix(colour, COLOUR.bone, 0.12));
    strokePath(pen, new Path2D(CAR.seams), mix(colour, COLOUR.ink, 0.5), 3);
    fillPath(pen, new Path2D(CAR.lamps), wrecked ? COLOUR.ash : COLOUR.bone);
    if (!wrecked) return;
    strokePath(pen, new Path2D(CAR.smash), COLOUR.ash, 2);
    const burn = { x: next() < 0.5 ? 76 : -70, y: 50 * next() - 25, size: 130 };
    clipped(pen, body, () => splatter(pen, burn, fade(COLOUR.ink, 0.75), `burn ${back}`));
  });
}

export function paintTree(pen: Pen, camera: Camera, cell: Cell): void {
  onCell(pen, camera, cell, () => {
    const crown = roughDisc({ x: 0, y: 0, size: 104 }, `tree ${cell}`, 13);
    paintSolid(pen, crown, mix(COLOUR.moss, COLOUR.ink, 0.15));
    fillPath(
      pen,
      roughDisc({ x: -9, y: -10, size: 58 }, `top ${cell}`, 11),
      mix(COLOUR.moss, COLOUR.ash, 0.18),
    );
    const shade = { x: -50, y: -50, width: 100, height: 100 };
    clipped(pen, crown, () =>
      halftone(pen, shade, fade(COLOUR.ink, 0.6), (across, down) => across + down - 0.8, 14),
    );
  });
}

export function paintStain(pen: Pen, camera: Camera, cell: Cell, colour: string = COLOUR.gore): void {
  onCell(pen, camera, cell, () => splatter(pen, { x: 0, y: 0, size: 130 }, colour, `stain ${cell}`));
}

/** Something to search: bright while it is shut, and a dark shell once it is empty. */
export function drawCrate(pen: Pen, camera: Camera, cell: Cell, state: 'full' | 'empty'): void {
  onCell(pen, camera, cell, () => {
    const wood = state === 'full' ? mix(COLOUR.amber, COLOUR.paper, 0.3) : COLOUR.smoke;
    paintSlab(pen, -33, -33, 66, 66, wood);
    paintSlab(pen, -22, -22, 44, 44, state === 'full' ? mix(wood, COLOUR.rust, 0.55) : COLOUR.soot);
    if (state === 'empty') return;
    const brace = new Path2D('M-22-22h8L22 14v8h-8L-22-14Z');
    fillPath(pen, brace, wood);
    strokePath(pen, brace, COLOUR.ink, 3);
  });
}
