import { at, bestOf, sumOf } from '../../../engine/index.ts';
import {
  distanceField,
  NO_OBSTACLES,
  openSteps,
  type Cell,
  type Edge,
  type Field,
  type Grid,
  type Obstacles,
  type TextMap,
} from '../../../grid/index.ts';
import type { HouseSheet, PlaceId, RoomId } from './houses.ts';
import { isFloor, type Border, type Fittings, type Ground } from './legend.ts';
import { recent } from './recent.ts';

/** Somewhere with a name, that a figure can head for. */
export interface Place {
  /** As typed. */
  readonly id: PlaceId;
  /** Where a figure stands to be there. */
  readonly posts: readonly Cell[];
}

export interface Site extends Place {
  readonly cell: Cell;
}

export interface Opening extends Place {
  readonly edge: Edge;
  readonly inside: Cell;
}

export interface Car extends Place {
  readonly cells: readonly Cell[];
  /** Its cells, and those of any search place that is part of it. */
  readonly body: readonly Cell[];
}

export interface Room {
  readonly id: RoomId;
  readonly floor: readonly Cell[];
  readonly middle: Cell;
  readonly outbuilding: boolean;
}

/** The house, its grounds and the car: all that never changes in a game. */
export interface Estate {
  /** Tells it from every other estate, of any pack, so that its picture can be kept. */
  readonly key: string;
  readonly map: TextMap<Ground, Border>;
  readonly grid: Grid;
  readonly rooms: readonly Room[];
  readonly sites: readonly Site[];
  readonly openings: readonly Opening[];
  readonly car: Car;
  readonly places: readonly Place[];
  readonly starts: readonly Cell[];
  /** The open cells of each edge of the board: north, east, south, west. */
  readonly rims: readonly (readonly Cell[])[];
  /** Walls, and cells that nobody can enter. */
  readonly fixtures: Obstacles;
  readonly roomOf: (cell: Cell) => RoomId | undefined;
  readonly inHouse: (cell: Cell) => boolean;
  /** Steps to a cell, were there no figures or barricades. */
  readonly walkTo: (cell: Cell) => Field;
  /** Steps to a cell past these barricades, were there no figures. */
  readonly walkPast: (barricades: readonly Edge[]) => (cell: Cell) => Field;
  /** The grid without the steps that `fixtures` block, which is quicker to search. */
  readonly paths: Grid;
}

/** How many sets of barricades have their distances kept. */
const KEPT_LAYOUTS = 16;

/** It takes the map as it is. `estateFaults` says whether a game can be played there. */
export function buildEstate(
  key: string,
  fittings: Fittings,
  map: TextMap<Ground, Border>,
  named: HouseSheet['openings'],
): Estate {
  const { grid } = map;
  const all = (kind: Ground['kind'], id?: string): Cell[] =>
    map.cellsWhere((ground) => ground.kind === kind && (!('id' in ground) || ground.id === id));
  const solid = grid.cells.map((cell) => !isFloor(map.ground(cell)));
  const walls = grid.edges.map((edge) => map.border(edge) === 'wall');
  const fixtures: Obstacles = {
    blocksEdge: (edge) => walls[edge] === true,
    blocksCell: (cell) => solid[cell] === true,
  };
  const open = grid.cells.filter((cell) => !solid[cell]);
  const exits = grid.cells.map((cell) => openSteps(grid, cell, fixtures));
  const paths: Grid = { ...grid, steps: (cell) => at(exits, cell) };
  const walksPast = (barricades: readonly Edge[]): ((cell: Cell) => Field) => {
    const obstacles = { ...NO_OBSTACLES, blocksEdge: (edge: Edge) => barricades.includes(edge) };
    const fields: (Field | undefined)[] = [];
    return (cell) => (fields[cell] ??= distanceField(paths, [cell], obstacles));
  };
  const walkTo = walksPast([]);
  const barred = recent<typeof walkTo>(KEPT_LAYOUTS);

  const rooms = Object.entries(fittings.rooms).flatMap(([id, { outbuilding }]): Room[] => {
    const floor = all('room', id);
    const middle = bestOf(floor, (cell) => -sumOf(floor, (other) => grid.distance(cell, other)));
    return middle === undefined ? [] : [{ id, floor, middle, outbuilding }];
  });
  const roomAt = new Map(rooms.flatMap((room) => room.floor.map((cell) => [cell, room])));
  const inHouse = (cell: Cell): boolean => roomAt.get(cell)?.outbuilding === false;
  const sites = Object.keys(fittings.sites).flatMap((id) =>
    all('site', id).map((cell): Site => {
      const posts = grid.steps(cell).flatMap(({ edge, to }) => (walls[edge] || solid[to] ? [] : to));
      return { id, cell, posts };
    }),
  );
  const ids = new Map(Object.entries(named).map(([id, cell]) => [grid.parse(cell), id]));
  const openings = map
    .edgesWhere((border) => border !== 'wall')
    .flatMap((edge): Opening[] => {
      const posts = grid.cellsOf(edge);
      const inside = posts.find(inHouse) ?? at(posts, 0);
      const id = ids.get(inside);
      return id === undefined ? [] : [{ id, edge, inside, posts }];
    });
  const boot = sites.filter(({ id }) => fittings.sites[id]?.partOfCar).map(({ cell }) => cell);
  const car: Car = { id: 'car', cells: all('car'), body: [...all('car'), ...boot], posts: all('car-door') };

  return {
    key,
    map,
    grid,
    rooms,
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
    roomOf: (cell) => roomAt.get(cell)?.id,
    inHouse,
    walkTo,
    walkPast: (barricades) =>
      barricades.length === 0 ? walkTo : barred(barricades.join(), () => walksPast([...barricades])),
    paths,
  };
}
