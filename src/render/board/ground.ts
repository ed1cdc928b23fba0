import { Path2D } from '@napi-rs/canvas';
import type { Cell } from '../../grid/index.ts';
import { isolated, type Pen } from '../canvas.ts';
import { clipped, fillDisc, fillPath, grain, strokePath } from '../texture.ts';
import { COLOUR, fade, mix } from '../theme.ts';
import { boundsOf, inView, onPoint, type Camera } from './camera.ts';
import { linesOf, regionOf, rimOf } from './regions.ts';

export type Ground = 'asphalt' | 'pavement' | 'grass' | 'floorboards' | 'tiles' | 'water' | 'rubble';

interface Inks {
  readonly base: string;
  readonly dark: string;
  readonly light: string;
}

/** Textures a square from 0 to 100 each way. Squares serve under hexes too, since the pattern is clipped. */
type Texture = (pen: Pen, inks: Inks, next: () => number) => void;

function crack(pen: Pen, colour: string, next: () => number): void {
  const jag = (): string => `l${4 + 12 * next()} ${24 * next() - 12}`;
  const path = new Path2D(`M${10 + 25 * next()} ${30 + 40 * next()}${jag()}${jag()}${jag()}${jag()}`);
  strokePath(pen, path, colour, 2);
}

function slabs(pen: Pen, across: number, joint: string, shade: (odd: boolean) => string): void {
  const side = 100 / across;
  pen.fillStyle = joint;
  pen.fillRect(0, 0, 100, 100);
  for (let slab = 0; slab < across * across; slab++) {
    const [column, row] = [slab % across, Math.floor(slab / across)];
    pen.fillStyle = shade((column + row) % 2 === 1);
    pen.fillRect(column * side + 0.7, row * side + 0.7, side - 1.4, side - 1.4);
  }
}

/** In the order that they are laid: a later ground's `lip` lies over an earlier one. */
const GROUNDS: readonly { name: Ground; colour: string; lip?: number; texture: Texture }[] = [
  {
    name: 'water',
    colour: '#1b3942',
    texture(pen, { dark, light }, next) {
      for (let wave = 0; wave < 3; wave++) {
        const path = new Path2D(`M${45 * next()} ${10 + 30 * wave + 16 * next()}q7 -7 14 0t14 0t14 0`);
        strokePath(pen, path, wave === 1 ? light : dark, 3);
      }
    },
  },
  {
    name: 'asphalt',
    colour: '#45423f',
    texture(pen, { dark }, next) {
      if (next() < 0.2) crack(pen, dark, next);
    },
  },
  {
    name: 'grass',
    colour: '#343d24',
    texture(pen, { dark, light }, next) {
      for (let tuft = 0; tuft < 6; tuft++) {
        const path = new Path2D(`M${8 + 80 * next()} ${16 + 80 * next()}l-5 -9m8 9v-13m3 13l5 -9`);
        strokePath(pen, path, tuft % 2 ? dark : light, 2);
      }
    },
  },
  {
    name: 'rubble',
    colour: '#2a2420',
    texture(pen, { base, light }, next) {
      for (let stone = 0; stone < 13; stone++) {
        const [long, wide] = [10 + 16 * next(), 8 + 10 * next()];
        const lean = 14 * next() - 7;
        const path = new Path2D(
          `M${8 + 62 * next()} ${8 + 66 * next()}l${long} ${lean}l${-lean} ${wide}l${-long} ${-lean / 2}Z`,
        );
        fillPath(
          pen,
          path,
          mix(base, stone % 4 ? mix(light, COLOUR.ash, 0.5) : COLOUR.rust, 0.3 + 0.4 * next()),
        );
        strokePath(pen, path, COLOUR.ink, 2.5);
      }
    },
  },
  {
    name: 'pavement',
    colour: '#5e574d',
    lip: 0.05,
    texture(pen, { base, dark, light }, next) {
      slabs(pen, 2, mix(base, dark, 0.5), () => mix(base, next() < 0.5 ? dark : light, 0.3 * next()));
      if (next() < 0.15) crack(pen, dark, next);
    },
  },
  {
    name: 'floorboards',
    colour: '#5c432d',
    texture(pen, { base, dark, light }, next) {
      for (let y = 0; y < 100; y += 25) {
        const joint = 15 + 70 * next();
        pen.fillStyle = mix(base, y % 50 ? dark : light, 0.2 + 0.1 * next());
        pen.fillRect(0, y, 100, 25);
        pen.fillStyle = dark;
        pen.fillRect(0, y, 100, 2);
        pen.fillRect(70 * next(), y + 8 + 10 * next(), 28, 1);
        if (next() < 0.5) continue;
        pen.fillRect(joint, y, 2, 25);
        fillDisc(pen, { x: joint + 7, y: y + 13, size: 3 }, dark);
      }
    },
  },
  {
    name: 'tiles',
    colour: '#56605c',
    texture(pen, { base, dark, light }, next) {
      slabs(pen, 4, dark, (odd) => mix(base, odd ? dark : light, 0.25 + 0.25 * next()));
      if (next() < 0.2) crack(pen, COLOUR.soot, next);
    },
  },
];

function layGround(pen: Pen, camera: Camera, cells: readonly Cell[], base: string, texture: Texture): void {
  const inks = { base, dark: mix(base, COLOUR.ink, 0.42), light: mix(base, COLOUR.bone, 0.14) };
  const { origin, scale } = camera;
  const squares = new Map<string, { x: number; y: number }>();
  for (const cell of cells) {
    const box = boundsOf(camera, [cell]);
    const [left, top] = [(box.x - origin.x) / scale, (box.y - origin.y) / scale];
    for (let y = Math.floor(top); y < top + box.height / scale; y++)
      for (let x = Math.floor(left); x < left + box.width / scale; x++) squares.set(`${x},${y}`, { x, y });
  }
  const region = regionOf(camera, cells);
  fillPath(pen, region, base);
  clipped(pen, region, () => {
    for (const [seed, square] of squares)
      onPoint(pen, camera, square, 0, () => texture(pen, inks, grain(seed)));
  });
}

/** Textured ground, with the lines between cells. A cell with no ground is left clear. */
export function paintGround(pen: Pen, camera: Camera, groundOf: (cell: Cell) => Ground | undefined): void {
  const { grid, scale } = camera;
  const near = grid.cells.filter((cell) => inView(camera, cell, 1) && groundOf(cell));
  for (const { name, colour, lip, texture } of GROUNDS) {
    const cells = near.filter((cell) => groundOf(cell) === name);
    if (cells.length === 0) continue;
    layGround(pen, camera, cells, colour, texture);
    if (!lip) continue;
    isolated(pen, () => {
      pen.lineCap = 'round';
      strokePath(pen, rimOf(camera, cells), mix(colour, COLOUR.bone, 0.22), scale * lip);
    });
  }
  const dry = new Set(near.filter((cell) => groundOf(cell) !== 'water'));
  const lines = grid.edges.filter((edge) => grid.cellsOf(edge).every((cell) => dry.has(cell)));
  strokePath(pen, linesOf(camera, lines), fade(COLOUR.ink, 0.5), Math.max(1.5, scale / 36));
}
