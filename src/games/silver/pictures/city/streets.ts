import { Path2D } from '@napi-rs/canvas';
import { at } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import {
  onCell,
  onPoint,
  paintCar,
  paintGround,
  paintMasonry,
  paintSlab,
  paintStain,
  paintWalls,
  regionOf,
  rimOf,
  type Camera,
  type Ground,
} from '../../../../render/board/index.ts';
import {
  clipped,
  COLOUR,
  fade,
  fillDisc,
  grain,
  mix,
  strokePath,
  type Pen,
} from '../../../../render/index.ts';
import { city, grid, type Street } from '../../components/city.ts';

const PAVING = '#70685c';
const CAR_COLOURS = [COLOUR.rust, COLOUR.steel, COLOUR.ash, COLOUR.blood].map((colour) =>
  mix(colour, COLOUR.soot, 0.3),
);

const RIVER_BANK = grid.row(at(city.exits.bridge, 0));
const isOverRiver = (cell: Cell): boolean => grid.row(cell) >= RIVER_BANK;

function lanesOf({ runs, cells }: Street): number {
  return new Set(cells.map(runs === 'east' ? grid.row : grid.column)).size;
}

/** Two lanes wide. The rest are paved alleys. */
const ROADS = city.streets.filter((street) => lanesOf(street) === 2);
const roadsAt = (cell: Cell): Street[] => ROADS.filter(({ cells }) => cells.includes(cell));
const WRECKS = grid.cells.filter((cell) => city.terrain(cell) === 'blocked' && !isOverRiver(cell));

const GROUNDS = grid.cells.map((cell): Ground | undefined => {
  if (city.buildingAt(cell)) return undefined;
  const terrain = city.terrain(cell);
  if (terrain === 'bridge') return 'asphalt';
  if (isOverRiver(cell)) return terrain === 'street' ? 'floorboards' : 'water';
  return terrain === 'blocked' || roadsAt(cell).length > 0 ? 'asphalt' : 'pavement';
});

/** The dashed centre line, with a zebra crossing wherever the road meets a junction. */
function paintMarkings(pen: Pen, camera: Camera, road: Street): void {
  const [across, along] = road.runs === 'east' ? [2, [1, 3]] : [1, [0, 2]];
  const isJunction = (cell?: Cell): boolean => cell !== undefined && roadsAt(cell).length > 1;
  for (const cell of road.cells) {
    const link = grid.step(cell, across);
    if (!link || !road.cells.includes(link.to) || isJunction(cell) || isJunction(link.to)) continue;
    const [a, b] = grid.ends(link.edge);
    const crossing = !isOverRiver(cell) && along.some((side) => isJunction(grid.step(cell, side)?.to));
    onPoint(
      pen,
      camera,
      { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
      road.runs === 'east' ? 0 : Math.PI / 2,
      () => {
        pen.fillStyle = fade(COLOUR.paper, crossing ? 0.18 : 0.45);
        if (!crossing) pen.fillRect(-26, -3.5, 52, 7);
        else for (let y = -66; y < 60; y += 29) pen.fillRect(-30, y, 60, 16);
      },
    );
  }
}

function paintPavements(pen: Pen, camera: Camera): void {
  const tarmac = grid.cells.filter((cell) => GROUNDS[cell] === 'asphalt' && !isOverRiver(cell));
  const kerb = rimOf(
    camera,
    grid.cells.filter((cell) => GROUNDS[cell] !== 'asphalt'),
  );
  clipped(pen, regionOf(camera, tarmac), () => {
    pen.lineCap = 'round';
    strokePath(pen, kerb, fade(COLOUR.ink, 0.6), camera.scale * 0.5);
    strokePath(pen, kerb, PAVING, camera.scale * 0.44);
  });
}

function paintLitter(pen: Pen, camera: Camera, cell: Cell): void {
  const next = grain(`litter ${cell}`);
  const luck = next();
  if (luck < 0.035) paintStain(pen, camera, cell, fade(COLOUR.gore, 0.45));
  else if (luck < 0.2) {
    onCell(pen, camera, cell, () => {
      pen.rotate(next() * 6);
      if (luck < 0.075) {
        fillDisc(pen, { x: 8, y: 0, size: 36 }, fade(COLOUR.ink, 0.5));
        strokePath(pen, new Path2D('M-3-7h22M-5 0h26M-3 7h22'), COLOUR.smoke, 3);
        return;
      }
      pen.fillStyle = fade(COLOUR.paper, 0.25);
      pen.fillRect(14, 10, 13, 9);
      pen.fillRect(-26, 18 * next(), 7, 10);
    });
  }
}

/** Cars piled on rubble: two cells side by side share one. */
export function paintWreckage(pen: Pen, camera: Camera, cells: readonly Cell[]): void {
  paintGround(pen, camera, (cell) => (cells.includes(cell) ? 'rubble' : undefined));
  paintMasonry(pen, camera, rimOf(camera, cells), { colour: COLOUR.gore, weight: 0.07 });
  const left = new Set(cells);
  for (const cell of left) {
    const front = grid.steps(cell).find(({ to }) => to > cell && left.has(to))?.to ?? cell;
    left.delete(front);
    paintCar(pen, camera, [cell, front], {
      colour: at(CAR_COLOURS, cell % CAR_COLOURS.length),
      wrecked: true,
    });
  }
}

function paintRiverside(pen: Pen, camera: Camera): void {
  const water = grid.cells.filter((cell) => GROUNDS[cell] === 'water');
  const quay = grid.edges.filter(
    (edge) => grid.cellsOf(edge).filter((cell) => water.includes(cell)).length === 1,
  );
  paintWalls(pen, camera, quay, { colour: COLOUR.smoke, weight: 0.1 });
  for (const cell of water.filter((afloat) => city.terrain(afloat) === 'blocked')) {
    const side = grid.steps(cell).find(({ to }) => city.terrain(to) === 'bridge')?.side;
    onCell(pen, camera, cell, () => {
      if (side === undefined) {
        for (const x of [-22, 22]) paintSlab(pen, x - 9, x - 9, 18, 18, COLOUR.smoke);
        return;
      }
      pen.scale(side === 1 ? 1 : -1, 1);
      paintSlab(pen, 24, -50, 26, 100, COLOUR.ash);
      paintSlab(pen, 6, -20, 44, 40, COLOUR.paper);
    });
  }
}

export function paintStreets(pen: Pen, camera: Camera): void {
  paintGround(pen, camera, (cell) => GROUNDS[cell]);
  for (const road of ROADS) paintMarkings(pen, camera, road);
  paintPavements(pen, camera);
  for (const cell of grid.cells) if (GROUNDS[cell] && !isOverRiver(cell)) paintLitter(pen, camera, cell);
  paintRiverside(pen, camera);
  paintWreckage(pen, camera, WRECKS);
}
