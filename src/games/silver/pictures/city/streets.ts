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
import { perCity, type City, type Street } from '../../pack/index.ts';
import type { Pack } from '../../pack/index.ts';

const PAVING = '#70685c';
const CAR_COLOURS = [COLOUR.rust, COLOUR.steel, COLOUR.ash, COLOUR.blood].map((colour) =>
  mix(colour, COLOUR.soot, 0.3),
);

/** The river with what stands in it: the bridge, the boat, piers beside the water and a jetty between it. */
function isOverRiver({ grid, terrain }: City, cell: Cell): boolean {
  const isWater = (side: number): boolean => {
    const to = grid.step(cell, side)?.to;
    return to !== undefined && terrain(to) === 'water';
  };
  if (terrain(cell) === 'blocked') return [0, 1, 2, 3].some(isWater);
  if (terrain(cell) === 'street') return [0, 1].some((side) => isWater(side) && isWater(side + 2));
  return ['water', 'bridge', 'boat'].includes(terrain(cell));
}

function lanesOf({ grid }: City, { runs, cells }: Street): number {
  return new Set(cells.map(runs === 'east' ? grid.row : grid.column)).size;
}

/** Two lanes wide. The rest are paved alleys. */
const roadsOf = perCity((city) => city.streets.filter((street) => lanesOf(city, street) === 2));

function roadsAt(city: City, cell: Cell): Street[] {
  return roadsOf(city).filter(({ cells }) => cells.includes(cell));
}

const groundsOf = perCity((city) =>
  city.grid.cells.map((cell): Ground | undefined => {
    if (city.buildingAt(cell)) return undefined;
    const terrain = city.terrain(cell);
    if (terrain === 'bridge') return 'asphalt';
    if (isOverRiver(city, cell)) return terrain === 'street' ? 'floorboards' : 'water';
    return terrain === 'blocked' || roadsAt(city, cell).length > 0 ? 'asphalt' : 'pavement';
  }),
);

/** The dashed centre line, with a zebra crossing wherever the road meets a junction. */
function paintMarkings(pack: Pack, pen: Pen, camera: Camera, road: Street): void {
  const [across, along] = road.runs === 'east' ? [2, [1, 3]] : [1, [0, 2]];
  const isJunction = (cell?: Cell): boolean => cell !== undefined && roadsAt(pack.city, cell).length > 1;
  for (const cell of road.cells) {
    const link = pack.grid.step(cell, across);
    if (!link || !road.cells.includes(link.to) || isJunction(cell) || isJunction(link.to)) continue;
    const [a, b] = pack.grid.ends(link.edge);
    const crossing =
      !isOverRiver(pack.city, cell) && along.some((side) => isJunction(pack.grid.step(cell, side)?.to));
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

function paintPavements(pack: Pack, pen: Pen, camera: Camera): void {
  const tarmac = pack.grid.cells.filter(
    (cell) => groundsOf(pack.city)[cell] === 'asphalt' && !isOverRiver(pack.city, cell),
  );
  const kerb = rimOf(
    camera,
    pack.grid.cells.filter((cell) => groundsOf(pack.city)[cell] !== 'asphalt'),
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
export function paintWreckage(pack: Pack, pen: Pen, camera: Camera, cells: readonly Cell[]): void {
  paintGround(pen, camera, (cell) => (cells.includes(cell) ? 'rubble' : undefined));
  paintMasonry(pen, camera, rimOf(camera, cells), { colour: COLOUR.gore, weight: 0.07 });
  const left = new Set(cells);
  for (const cell of left) {
    const front = pack.grid.steps(cell).find(({ to }) => to > cell && left.has(to))?.to ?? cell;
    left.delete(front);
    paintCar(pen, camera, [cell, front], {
      colour: at(CAR_COLOURS, cell % CAR_COLOURS.length),
      wrecked: true,
    });
  }
}

function paintRiverside(pack: Pack, pen: Pen, camera: Camera): void {
  const water = pack.grid.cells.filter((cell) => groundsOf(pack.city)[cell] === 'water');
  const quay = pack.grid.edges.filter(
    (edge) => pack.grid.cellsOf(edge).filter((cell) => water.includes(cell)).length === 1,
  );
  paintWalls(pen, camera, quay, { colour: COLOUR.smoke, weight: 0.1 });
  for (const cell of water.filter((afloat) => pack.city.terrain(afloat) === 'blocked')) {
    const side = pack.grid.steps(cell).find(({ to }) => pack.city.terrain(to) === 'bridge')?.side;
    onCell(pen, camera, cell, () => {
      if (side === undefined) {
        for (const x of [-22, 22]) paintSlab(pen, x - 9, x - 9, 18, 18, COLOUR.smoke);
        return;
      }
      if (side % 2 === 0) pen.rotate(Math.PI / 2);
      pen.scale(side === 1 || side === 2 ? 1 : -1, 1);
      paintSlab(pen, 24, -50, 26, 100, COLOUR.ash);
      paintSlab(pen, 6, -20, 44, 40, COLOUR.paper);
    });
  }
}

export function paintStreets(pack: Pack, pen: Pen, camera: Camera): void {
  paintGround(pen, camera, (cell) => groundsOf(pack.city)[cell]);
  for (const road of roadsOf(pack.city)) paintMarkings(pack, pen, camera, road);
  paintPavements(pack, pen, camera);
  for (const cell of pack.grid.cells)
    if (groundsOf(pack.city)[cell] && !isOverRiver(pack.city, cell)) paintLitter(pen, camera, cell);
  paintRiverside(pack, pen, camera);
  const wrecks = pack.grid.cells.filter(
    (cell) => pack.city.terrain(cell) === 'blocked' && !isOverRiver(pack.city, cell),
  );
  paintWreckage(pack, pen, camera, wrecks);
}
