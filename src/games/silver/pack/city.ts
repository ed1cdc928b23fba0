import { at, type Text } from '../../../engine/index.ts';
import { readMap, type Cell, type Edge, type Grid, type Legend, type TextMap } from '../../../grid/index.ts';
import type { Exit } from './exits.ts';
import type { Components } from './schema/index.ts';

export type Terrain =
  'street' | 'start' | 'site' | 'blocked' | 'water' | 'bridge' | 'boat' | 'helipad' | 'floor';

type Border = 'wall' | 'door';

interface Ground {
  readonly terrain: Terrain;
  readonly building?: number;
}

export interface Building extends Omit<Components['buildings'][string], 'mark'> {
  /** Its place in `city.buildings` and in a position's `buildings`. */
  readonly id: number;
  readonly key: string;
  /** Its floor, in reading order. The helipad is not floor. */
  readonly cells: readonly Cell[];
  readonly doors: readonly Door[];
}

export interface Door {
  /** Its place in `city.doors` and in a position's `doors`. */
  readonly id: number;
  readonly building: number;
  readonly edge: Edge;
  /** Moves name a door by this cell. */
  readonly outside: Cell;
  readonly inside: Cell;
  /** Where a figure can work it from: up to three cells on each side. */
  readonly beside: readonly Cell[];
}

export interface Street {
  readonly key: string;
  readonly name: Text;
  readonly runs: 'east' | 'south';
  /** Blocked cells are left out. */
  readonly cells: readonly Cell[];
}

export interface City extends Pick<TextMap<Ground, Border>, 'grid' | 'faultAt'> {
  /** Names this layout among those of its pack. */
  readonly key: string;
  readonly buildings: readonly Building[];
  /** The named buildings. */
  readonly landmarks: readonly Building[];
  /** The building that the helipad is walled in with. */
  readonly helipad: Building;
  readonly building: (key: string) => Building;
  readonly doors: readonly Door[];
  readonly walls: readonly Edge[];
  readonly streets: readonly Street[];
  /** The cells under each Exploration token. */
  readonly sites: readonly (readonly Cell[])[];
  /** Nearest the street corner first. */
  readonly starts: readonly Cell[];
  /** One cell for each vehicle, several for the bridge. */
  readonly exits: Readonly<Record<Exit, readonly Cell[]>>;
  readonly terrain: (cell: Cell) => Terrain;
  /** The helipad counts as part of its building. */
  readonly buildingAt: (cell: Cell) => Building | undefined;
  readonly siteAt: (cell: Cell) => number | undefined;
  readonly doorOn: (edge: Edge) => Door | undefined;
  readonly isWall: (edge: Edge) => boolean;
}

export const GROUNDS: Readonly<Record<string, Ground>> = {
  '.': { terrain: 'street' },
  '*': { terrain: 'start' },
  '?': { terrain: 'site' },
  '#': { terrain: 'blocked' },
  '~': { terrain: 'water' },
  '=': { terrain: 'bridge' },
  Y: { terrain: 'boat' },
  X: { terrain: 'helipad' },
};

export interface Plan extends Pick<Components, 'map' | 'helipad' | 'buildings'> {
  readonly streets: Readonly<Record<string, { name: Text; from: string; to: string }>>;
}

export function legendOf({ buildings, helipad }: Plan): Legend<Ground, Border> {
  const floors = Object.values(buildings).map(({ mark }, building): [string, Ground] => [
    mark,
    { terrain: 'floor', building },
  ]);
  const pad: Ground = { terrain: 'helipad', building: Object.keys(buildings).indexOf(helipad) };
  return {
    cells: { ...GROUNDS, X: pad, ...Object.fromEntries(floors) },
    edges: { '|': 'wall', '-': 'wall', D: 'door' },
  };
}

/** The map must be readable, and each door must lead from a street into a building. */
export function readCity(plan: Plan, key = 'drawn', known?: Grid): City {
  const map = readMap('square', plan.map, legendOf(plan), known);
  const { grid } = map;
  const terrains = grid.cells.map((cell) => map.ground(cell).terrain);
  const cellsOf = (terrain: Terrain): Cell[] => grid.cells.filter((cell) => terrains[cell] === terrain);

  const doors = map
    .edgesWhere((border) => border === 'door')
    .map((edge, id): Door => {
      const [a, b] = grid.cellsOf(edge);
      const [inside, outside] = map.ground(a).building === undefined ? [b, a] : [a, b];
      const { building = -1 } = map.ground(inside);
      const across = grid.row(a) === grid.row(b) ? 1 : 0;
      const beside = [outside, inside].flatMap((cell) => [
        cell,
        ...grid
          .steps(cell)
          .filter((link) => link.side % 2 !== across && !map.border(link.edge))
          .map(({ to }) => to),
      ]);
      return { id, building, edge, outside, inside, beside };
    });

  const buildings = Object.entries(plan.buildings).map(([key, building], id): Building => ({
    ...building,
    id,
    key,
    cells: map.cellsWhere(({ terrain, building }) => terrain === 'floor' && building === id),
    doors: doors.filter(({ building }) => building === id),
  }));

  const building = (key: string): Building =>
    at(
      buildings,
      buildings.findIndex((one) => one.key === key),
    );

  const streets = Object.entries(plan.streets).map(([key, { name, from, to }]): Street => {
    if (grid.parse(from) === undefined || grid.parse(to) === undefined)
      return { key, name, runs: 'east', cells: [] };
    const [a, b] = [grid.cell(from), grid.cell(to)];
    const inside = (cell: Cell): boolean =>
      cell >= a && cell <= b && grid.column(cell) >= grid.column(a) && grid.column(cell) <= grid.column(b);
    return {
      key,
      name,
      runs: grid.column(b) - grid.column(a) > grid.row(b) - grid.row(a) ? 'east' : 'south',
      cells: grid.cells.filter((cell) => inside(cell) && terrains[cell] !== 'blocked'),
    };
  });

  const sites: Cell[][] = [];
  for (const cell of cellsOf('site')) {
    const site = sites.find((cells) => cells.some((other) => grid.edgeBetween(cell, other) !== undefined));
    if (site) site.push(cell);
    else sites.push([cell]);
  }

  const buildingByCell = grid.cells.map((cell) => buildings[map.ground(cell).building ?? -1]);
  const siteByCell = new Map(sites.flatMap((cells, site) => cells.map((cell) => [cell, site] as const)));
  const doorByEdge = grid.edges.map((): Door | undefined => undefined);
  for (const door of doors) doorByEdge[door.edge] = door;
  const wallByEdge = grid.edges.map((edge) => map.border(edge) === 'wall');
  return {
    key,
    grid,
    faultAt: map.faultAt,
    buildings,
    landmarks: buildings.filter(({ sign }) => sign),
    helipad: building(plan.helipad),
    building,
    doors,
    walls: map.edgesWhere((border) => border === 'wall'),
    streets,
    sites,
    starts: cellsOf('start').sort((a, b) => grid.row(b) - grid.row(a) || a - b),
    exits: { heliport: cellsOf('helipad'), pier: cellsOf('boat'), bridge: cellsOf('bridge') },
    terrain: (cell) => terrains[cell] ?? 'blocked',
    buildingAt: (cell) => buildingByCell[cell],
    siteAt: (cell) => siteByCell.get(cell),
    doorOn: (edge) => doorByEdge[edge],
    isWall: (edge) => wallByEdge[edge] === true,
  };
}

/** Something that is worked out once for each city, when it is first wanted. */
export function perCity<Value>(make: (city: City) => Value): (city: City) => Value {
  const made = new WeakMap<City, Value>();
  return (city) => {
    let value = made.get(city);
    if (value === undefined) made.set(city, (value = make(city)));
    return value;
  };
}
