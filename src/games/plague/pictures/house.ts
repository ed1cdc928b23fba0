import { Path2D } from '@napi-rs/canvas';
import { at, bestOf } from '../../../engine/index.ts';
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
import { isFloor, type Estate, type Floor, type Furniture } from '../components/estate.ts';

const SURFACES: Record<Floor, Surface> = {
  grass: 'grass',
  paving: 'pavement',
  'car-door': 'pavement',
  street: 'asphalt',
  start: 'asphalt',
  garage: 'asphalt',
  lounge: 'floorboards',
  bedroom: 'floorboards',
  study: 'floorboards',
  hall: 'tiles',
  kitchen: 'tiles',
};

const FURNITURE: Record<Furniture, { readonly colour: string; readonly icon: string }> = {
  sofa: { colour: mix(COLOUR.gore, COLOUR.smoke, 0.3), icon: 'sofa' },
  table: { colour: mix(COLOUR.rust, COLOUR.ink, 0.4), icon: 'knife-fork' },
  bed: { colour: mix(COLOUR.steel, COLOUR.ink, 0.5), icon: 'bed' },
  counter: { colour: COLOUR.slate, icon: 'gas-stove' },
  shelves: { colour: mix(COLOUR.rust, COLOUR.ink, 0.6), icon: 'cardboard-box-closed' },
};

/** Under furniture lies the floor that is nearest on its side of the walls. */
function surfaceOf({ map, grid, fixtures }: Estate, cell: Cell): Surface {
  if (map.ground(cell) === 'bush') return 'grass';
  const near = reach(grid, cell, 2, { ...fixtures, blocksCell: () => false }).cells;
  return SURFACES[[cell, ...near].map(map.ground).find(isFloor) ?? 'paving'];
}

function paintFurniture(pen: Pen, camera: Camera, { map, grid }: Estate): void {
  const half = grid.shape === 'hex' ? 35 : 40;
  const slab = new Path2D();
  slab.roundRect(-half, -half, 2 * half, 2 * half, 10);
  for (const [kind, { colour, icon }] of Object.entries(FURNITURE)) {
    for (const cell of map.cellsWhere((ground) => ground === kind)) {
      onCell(pen, camera, cell, () => {
        paintSolid(pen, slab, colour);
        paintIcon(pen, icon, { x: 0, y: 0, size: half * 1.4 }, { colour: mix(colour, COLOUR.bone, 0.3) });
      });
    }
  }
}

/** The middle of the car and its boot, in pixels. */
export function carCentre(camera: Camera, { car, map }: Estate): { x: number; y: number } {
  return centreOf(boundsOf(camera, [...car.cells, ...map.cellsWhere((ground) => ground === 'boot')]));
}

function paintDrive(pen: Pen, camera: Camera, estate: Estate): void {
  const { car, grid } = estate;
  const top = car.cells.filter((cell) => grid.row(cell) === grid.row(at(car.cells, 0)));
  const front = bestOf(top, grid.column) ?? at(top, 0);
  const back = grid.at(grid.column(front) - 3, grid.row(front)) ?? front;
  // A car is painted along one row of cells, and ours fills two.
  const [wanted, drawn] = [carCentre(camera, estate), centreOf(boundsOf(camera, [back, front]))];
  const origin = { x: camera.origin.x + wanted.x - drawn.x, y: camera.origin.y + wanted.y - drawn.y };
  paintCar(pen, { ...camera, origin }, [back, front], {
    colour: mix(COLOUR.blood, COLOUR.rust, 0.4),
    width: 1.8,
  });
  for (let y = 0.2; y < grid.height; y += 1.6) {
    onPoint(pen, camera, { x: grid.shape === 'hex' ? 1.25 : 1, y }, 0, () =>
      paintSlab(pen, -6, 0, 12, 80, fade(COLOUR.amber, 0.45)),
    );
  }
  for (const door of car.posts)
    onCell(pen, camera, door, () => fillDisc(pen, { x: 0, y: 0, size: 76 }, fade(COLOUR.ink, 0.35)));
}

export function drawHouse(pen: Pen, camera: Camera, estate: Estate): void {
  const { map, openings } = estate;
  drawScenery(pen, camera, 'plague', (inner, tile) => {
    paintGround(inner, tile, (cell) => surfaceOf(estate, cell));
    paintFurniture(inner, tile, estate);
    paintDrive(inner, tile, estate);
    for (const cell of map.cellsWhere((ground) => ground === 'bush')) paintTree(inner, tile, cell);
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
