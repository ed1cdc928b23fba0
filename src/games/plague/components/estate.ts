import {
  distanceField,
  readMap,
  UNREACHABLE,
  type Cell,
  type Edge,
  type Field,
  type Grid,
  type Legend,
  type Obstacles,
  type Shape,
  type TextMap,
} from '../../../grid/index.ts';
import { HUMAN_IDS } from './humans.ts';
import { OPENING_IDS, type FloorPlan, type OpeningId } from './maps.ts';

export const ROOMS = ['lounge', 'bedroom', 'hall', 'kitchen', 'study', 'garage'] as const;
export type Room = (typeof ROOMS)[number];

export const SITE_IDS = ['boot', 'workbench', 'wardrobe', 'dresser', 'larder', 'desk'] as const;
export type SiteId = (typeof SITE_IDS)[number];

export const PLACE_IDS = ['car', ...SITE_IDS, ...OPENING_IDS] as const;
export type PlaceId = (typeof PLACE_IDS)[number];

const OUTDOORS = ['grass', 'paving', 'street', 'start', 'car-door'] as const;
export type Floor = Room | (typeof OUTDOORS)[number];
export type Furniture = 'sofa' | 'table' | 'bed' | 'counter' | 'shelves';
export type Ground = Floor | Furniture | SiteId | 'bush' | 'car';
export type Border = 'wall' | 'door' | 'window';

// prettier-ignore
const LEGEND: Legend<Ground, Border> = {
  cells: {
    '.': 'grass', ':': 'paving', '=': 'street', '@': 'start', '*': 'bush', C: 'car', d: 'car-door',
    l: 'lounge', b: 'bedroom', h: 'hall', k: 'kitchen', s: 'study', g: 'garage',
    S: 'sofa', T: 'table', B: 'bed', K: 'counter', F: 'shelves',
    1: 'boot', 2: 'workbench', 3: 'wardrobe', 4: 'dresser', 5: 'larder', 6: 'desk',
  },
  edges: { '|': 'wall', '-': 'wall', '/': 'wall', '\\': 'wall', D: 'door', W: 'window' },
};

/** Somewhere with a name, that a figure can head for. */
export interface Place {
  /** As typed: `front-door`. */
  readonly id: PlaceId;
  /** Where a figure stands to be there. */
  readonly posts: readonly Cell[];
}

export interface Site extends Place {
  readonly id: SiteId;
  readonly cell: Cell;
}

export interface Opening extends Place {
  readonly id: OpeningId;
  readonly edge: Edge;
  readonly inside: Cell;
}

export interface Car extends Place {
  readonly cells: readonly Cell[];
}

/** The house, garage, yard and car: all that never changes in a game. */
export interface Estate {
  readonly map: TextMap<Ground, Border>;
  readonly grid: Grid;
  readonly sites: readonly Site[];
  readonly openings: readonly Opening[];
  readonly car: Car;
  readonly places: readonly Place[];
  readonly starts: readonly Cell[];
  /** The open cells of each edge of the board: north, east, south, west. */
  readonly rims: readonly (readonly Cell[])[];
  /** Walls, and cells that nobody can enter. */
  readonly fixtures: Obstacles;
  readonly roomOf: (cell: Cell) => Room | undefined;
  readonly inHouse: (cell: Cell) => boolean;
  /** Steps to a cell, were there no figures or barricades. */
  readonly walkTo: (cell: Cell) => Field;
}

export function isFloor(ground: Ground): ground is Floor {
  return [...ROOMS, ...OUTDOORS].some((floor) => floor === ground);
}

/** Reads a plan, and throws unless a game can be played on it. */
export function readEstate(shape: Shape, plan: FloorPlan): Estate {
  const map = readMap(shape, plan.text, LEGEND);
  const { grid } = map;
  const all = (wanted: Ground): Cell[] => map.cellsWhere((ground) => ground === wanted);
  const solid = grid.cells.map((cell) => !isFloor(map.ground(cell)));
  const walls = grid.edges.map((edge) => map.border(edge) === 'wall');
  const fixtures: Obstacles = {
    blocksEdge: (edge) => walls[edge] === true,
    blocksCell: (cell) => solid[cell] === true,
  };
  const rooms = grid.cells.map((cell) => ROOMS.find((room) => room === map.ground(cell)));
  const inHouse = (cell: Cell): boolean => rooms[cell] !== undefined && rooms[cell] !== 'garage';
  const open = grid.cells.filter((cell) => !solid[cell]);
  const walks: (Field | undefined)[] = [];

  const sites = SITE_IDS.map((id): Site => {
    const [cell, ...more] = all(id);
    if (cell === undefined || more.length > 0) throw new Error(`The map needs exactly one ${id}.`);
    const posts = grid.steps(cell).flatMap(({ edge, to }) => (walls[edge] || solid[to] ? [] : to));
    return { id, cell, posts };
  });
  const openings = map
    .edgesWhere((border) => border !== 'wall')
    .map((edge): Opening => {
      const posts = grid.cellsOf(edge);
      const [inside, ...more] = posts.filter(inHouse);
      if (inside === undefined || more.length > 0 || posts.some((cell) => solid[cell]))
        throw map.errorAt(posts[0], 'a door or window must lead from the house to open ground.');
      const id = plan.openings[grid.name(inside)];
      if (id === undefined) throw map.errorAt(inside, `the opening at ${grid.name(inside)} has no name.`);
      return { id, edge, inside, posts };
    });
  const car: Car = { id: 'car', cells: all('car'), posts: all('car-door') };

  const estate: Estate = {
    map,
    grid,
    sites,
    openings,
    car,
    places: [car, ...sites, ...openings],
    starts: all('start'),
    rims: [
      open.filter((cell) => grid.row(cell) === 0),
      open.filter((cell) => grid.column(cell) === grid.columns - 1),
      open.filter((cell) => grid.row(cell) === grid.rows - 1),
      open.filter((cell) => grid.column(cell) === 0),
    ],
    fixtures,
    roomOf: (cell) => rooms[cell],
    inHouse,
    walkTo: (cell) => (walks[cell] ??= distanceField(grid, [cell], fixtures)),
  };
  validate(estate, open);
  return estate;
}

function validate({ map, grid, sites, car, starts, fixtures, inHouse }: Estate, open: readonly Cell[]): void {
  if (starts.length < HUMAN_IDS.length) throw new Error(`The map needs ${HUMAN_IDS.length} starting cells.`);
  if (car.posts.length !== 2) throw new Error('The car needs a door cell on each side.');
  for (const door of car.posts) {
    if (!grid.steps(door).some(({ to }) => car.cells.includes(to)))
      throw map.errorAt(door, 'a car door must be next to the car.');
  }
  for (const { id, cell, posts } of sites) {
    if (posts.length === 0) throw map.errorAt(cell, `nobody can stand next to the ${id}.`);
  }
  const fromStart = distanceField(grid, starts.slice(0, 1), fixtures);
  for (const cell of open) {
    if (fromStart(cell) === UNREACHABLE) throw map.errorAt(cell, `${grid.name(cell)} cannot be reached.`);
    const leaks = grid
      .steps(cell)
      .some(({ edge, to }) => !inHouse(to) && !fixtures.blocksCell(to) && map.border(edge) === undefined);
    if (inHouse(cell) && leaks) throw map.errorAt(cell, 'the house wall has a gap here.');
  }
}
