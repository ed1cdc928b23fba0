import { Path2D } from '@napi-rs/canvas';
import { at, bestOf, sumOf } from '../../../engine/index.ts';
import { reach, type Cell } from '../../../grid/index.ts';
import {
  boundsOf,
  drawDoor,
  drawScenery,
  drawWindow,
  onCell,
  onPoint,
  paintCar,
  paintGround,
  paintSlab,
  paintSolid,
  paintTree,
  paintWalls,
  type Camera,
  type Ground as Surface,
} from '../../../render/board/index.ts';
import { centreOf, COLOUR, fade, fillDisc, mix, paintIcon, type Pen } from '../../../render/index.ts';
import { isFloor, known, type Estate, type Ground } from '../pack/index.ts';
import type { Pack } from '../pack/index.ts';

const COLOURS = {
  red: mix(COLOUR.gore, COLOUR.smoke, 0.3),
  brown: mix(COLOUR.rust, COLOUR.ink, 0.4),
  blue: mix(COLOUR.steel, COLOUR.ink, 0.5),
  grey: COLOUR.slate,
  dark: mix(COLOUR.rust, COLOUR.ink, 0.6),
};

const isRoad = ({ kind }: Ground): boolean => kind === 'street' || kind === 'start';

/** Under furniture lies the floor that is nearest on its side of the walls. */
function surfaceOf(pack: Pack, { map, grid, fixtures }: Estate, cell: Cell): Surface {
  if (map.ground(cell).kind === 'bush') return 'grass';
  const near = reach(grid, cell, 2, { ...fixtures, blocksCell: () => false }).cells;
  const ground = [cell, ...near].map(map.ground).find(isFloor) ?? { kind: 'paving' };
  if (ground.kind === 'room') return known(pack.rooms[ground.id], ground.id).floor;
  const isKerb = ground.kind === 'car-door' && grid.steps(cell).some(({ to }) => isRoad(map.ground(to)));
  if (isRoad(ground) || isKerb) return 'asphalt';
  return ground.kind === 'grass' ? 'grass' : 'pavement';
}

function paintFurniture(pack: Pack, pen: Pen, camera: Camera, { map, grid }: Estate): void {
  const half = grid.shape === 'hex' ? 35 : 40;
  const slab = new Path2D();
  slab.roundRect(-half, -half, 2 * half, 2 * half, 10);
  for (const [id, { colour: shade, icon }] of Object.entries(pack.furniture)) {
    const colour = COLOURS[shade];
    for (const cell of map.cellsWhere((ground) => ground.kind === 'furniture' && ground.id === id)) {
      onCell(pen, camera, cell, () => {
        paintSolid(pen, slab, colour);
        paintIcon(pen, icon, { x: 0, y: 0, size: half * 1.4 }, { colour: mix(colour, COLOUR.bone, 0.3) });
      });
    }
  }
}

/** The middle of the car and its boot, in pixels. */
export function carCentre(camera: Camera, { car }: Estate): { x: number; y: number } {
  return centreOf(boundsOf(camera, car.body));
}

/** The car is painted along its longest row or column, boot first, and as wide as the cells that it fills. */
function paintBody(pen: Pen, camera: Camera, estate: Estate): void {
  const { car, grid } = estate;
  const spanOf = (axis: (cell: Cell) => number): number => new Set(car.body.map(axis)).size;
  const isLevel = spanOf(grid.column) >= spanOf(grid.row);
  const [along, across] = isLevel ? [grid.column, grid.row] : [grid.row, grid.column];
  const lines = car.body.map((cell) => car.body.filter((other) => across(other) === across(cell)));
  const line = (bestOf(lines, ({ length }) => length) ?? car.body).toSorted((a, b) => along(a) - along(b));
  const meanOf = (cells: readonly Cell[]): number => sumOf(cells, along) / cells.length;
  if (meanOf(car.cells) < meanOf(car.body)) line.reverse();
  const ends = [at(line, 0), at(line, line.length - 1)] as const;
  const [wanted, drawn] = [carCentre(camera, estate), centreOf(boundsOf(camera, ends))];
  const origin = { x: camera.origin.x + wanted.x - drawn.x, y: camera.origin.y + wanted.y - drawn.y };
  paintCar(pen, { ...camera, origin }, ends, {
    colour: mix(COLOUR.blood, COLOUR.rust, 0.4),
    width: 0.9 * spanOf(across),
  });
  for (const door of car.posts)
    onCell(pen, camera, door, () => fillDisc(pen, { x: 0, y: 0, size: 76 }, fade(COLOUR.ink, 0.35)));
}

/** A broken line runs between any two whole rows or columns of street. */
function paintRoadLines(pen: Pen, camera: Camera, { grid, map }: Estate): void {
  for (const axis of ['x', 'y'] as const) {
    const [lane, count, length] =
      axis === 'x' ? [grid.column, grid.columns, grid.height] : [grid.row, grid.rows, grid.width];
    for (let first = 0; first + 1 < count; first++) {
      const cells = grid.cells.filter((cell) => lane(cell) === first || lane(cell) === first + 1);
      if (!cells.map(map.ground).every(isRoad)) continue;
      const middle = sumOf(cells, (cell) => grid.centre(cell)[axis]) / cells.length;
      for (let along = 0.2; along < length; along += 1.6) {
        const [point, turn] =
          axis === 'x' ? [{ x: middle, y: along }, 0] : [{ x: along, y: middle }, -Math.PI / 2];
        onPoint(pen, camera, point, turn, () => paintSlab(pen, -6, 0, 12, 80, fade(COLOUR.amber, 0.45)));
      }
    }
  }
}

export function drawHouse(pack: Pack, pen: Pen, camera: Camera, estate: Estate): void {
  const { key, map, openings } = estate;
  drawScenery(pen, camera, `plague:${key}`, (inner, tile) => {
    paintGround(inner, tile, (cell) => surfaceOf(pack, estate, cell));
    paintFurniture(pack, inner, tile, estate);
    paintRoadLines(inner, tile, estate);
    paintBody(inner, tile, estate);
    for (const cell of map.cellsWhere(({ kind }) => kind === 'bush')) paintTree(inner, tile, cell);
    paintWalls(
      inner,
      tile,
      map.edgesWhere((border) => border === 'wall'),
    );
    for (const { edge, inside } of openings) {
      if (map.border(edge) === 'door') drawDoor(inner, tile, edge, 'open', inside);
      else drawWindow(inner, tile, edge);
    }
  });
}
