import { Path2D } from '@napi-rs/canvas';
import { isolated, type Pen } from './canvas.ts';
import type { Box, Spot } from './layout.ts';

const TURN = 2 * Math.PI;

/** A stream of numbers from 0 up to 1 that its name alone decides, so wear never differs between runs. */
export function grain(name: string): () => number {
  let state = 0x811c9dc5;
  for (let index = 0; index < name.length; index++)
    state = Math.imul(state ^ name.charCodeAt(index), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const first = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
    return ((second ^ (second >>> 15)) >>> 0) / 2 ** 32;
  };
}

function outline(points: readonly (readonly [number, number])[]): Path2D {
  return new Path2D(`M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`);
}

/** A box with edges torn up to `depth` inwards. */
export function roughBox({ x, y, width, height }: Box, seed: string, depth = 3): Path2D {
  const next = grain(seed);
  const bite = (): number => depth * next() ** 2;
  const along = (length: number): number[] => {
    const count = Math.max(2, Math.round(length / (6 + depth * 2)));
    return Array.from({ length: count }, (_, index) => (length * (index + 0.15 + 0.7 * next())) / count);
  };
  const [right, bottom] = [x + width, y + height];
  return outline([
    ...along(width).map((far) => [x + far, y + bite()] as const),
    ...along(height).map((far) => [right - bite(), y + far] as const),
    ...along(width).map((far) => [right - far, bottom - bite()] as const),
    ...along(height).map((far) => [x + bite(), bottom - far] as const),
  ]);
}

/** A disc that looks cut by hand. */
export function roughDisc({ x, y, size }: Spot, seed: string, depth = size / 40): Path2D {
  const next = grain(seed);
  const count = Math.max(20, Math.round(size / 3));
  return outline(
    Array.from({ length: count }, (_, index) => {
      const [angle, radius] = [(TURN * index) / count, size / 2 - depth * next()];
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)] as const;
    }),
  );
}

export function fillPath(pen: Pen, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

export function strokePath(pen: Pen, path: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}

function disc(pen: Pen, { x, y, size }: Spot): void {
  pen.beginPath();
  pen.arc(x, y, size / 2, 0, TURN);
  pen.fill();
}

export function fillDisc(pen: Pen, spot: Spot, colour: string): void {
  pen.fillStyle = colour;
  disc(pen, spot);
}

/** Paints only inside a path. */
export function clipped(pen: Pen, path: Path2D, paint: () => void): void {
  isolated(pen, () => {
    pen.clip(path);
    paint();
  });
}

/** A dot screen. `weight` gives the ink (0 to 1) for a place `across` and `down` the box (0 to 1). */
export function halftone(
  pen: Pen,
  box: Box,
  colour: string,
  weight: (across: number, down: number) => number = (_, down) => down,
  step = 12,
): void {
  pen.fillStyle = colour;
  for (let line = 0; (line * step) / 2 <= box.height; line++) {
    const y = (line * step) / 2;
    for (let x = ((line % 2) * step) / 2; x <= box.width; x += step) {
      const size = 0.75 * step * Math.min(1, weight(x / box.width, y / box.height));
      if (size > 1) disc(pen, { x: box.x + x, y: box.y + y, size });
    }
  }
}

/** A blot with spray around it, all within the spot. */
export function splatter(pen: Pen, { x, y, size }: Spot, colour: string, seed: string): void {
  const next = grain(seed);
  fillPath(pen, roughDisc({ x, y, size: size * 0.36 }, seed, size / 30), colour);
  for (let streak = 0; streak < 22; streak++) {
    const [angle, reach, girth] = [
      TURN * next(),
      size * (0.16 + 0.3 * next() ** 2),
      size * (0.02 + 0.07 * next()),
    ];
    const at = (far: number, aside = 0): [number, number] => [
      x + far * Math.cos(angle) - aside * Math.sin(angle),
      y + far * Math.sin(angle) + aside * Math.cos(angle),
    ];
    const [tipX, tipY] = at(reach);
    fillPath(pen, outline([at(size * 0.1, girth / 2), at(reach), at(size * 0.1, -girth / 2)]), colour);
    fillDisc(pen, { x: tipX, y: tipY, size: girth * 0.55 }, colour);
    const [dropX, dropY] = at(size * (0.25 + 0.22 * next()), size * 0.05);
    fillDisc(pen, { x: dropX, y: dropY, size: size * 0.025 * next() }, colour);
  }
}

/** Flecks and scratches where the ink did not take. Give it the colour of what lies beneath. */
export function wear(pen: Pen, box: Box, colour: string, seed: string, density = 1): void {
  const next = grain(seed);
  const count = (box.width * box.height * density) / 900;
  pen.fillStyle = colour;
  for (let fleck = 0; fleck < count; fleck++) {
    const scratch = next() < 0.05;
    const [width, height] = scratch ? [1, 6 + 18 * next()] : [1 + 2.5 * next() ** 2, 1 + 2 * next() ** 2];
    pen.fillRect(box.x + (box.width - width) * next(), box.y + (box.height - height) * next(), width, height);
  }
}

/** Diagonal warning stripes. */
export function stripes(pen: Pen, box: Box, colour: string, step = 28): void {
  const frame = new Path2D();
  frame.rect(box.x, box.y, box.width, box.height);
  const bottom = box.y + box.height;
  clipped(pen, frame, () => {
    for (let x = box.x - box.height; x < box.x + box.width; x += step) {
      const top = x + box.height;
      fillPath(
        pen,
        outline([
          [x, bottom],
          [top, box.y],
          [top + step / 2, box.y],
          [x + step / 2, bottom],
        ]),
        colour,
      );
    }
  });
}
