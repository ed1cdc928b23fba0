import { at } from '../../../engine/index.ts';
import { readMap, type Cell, type Edge } from '../../../grid/index.ts';
import {
  BUILDING_MARKS,
  CITY_MAP,
  LANDMARKS,
  STREET_CORNERS,
  type BuildingKey,
  type Landmark,
  type StreetKey,
} from './map.ts';

export type Terrain =
  'street' | 'start' | 'site' | 'blocked' | 'water' | 'bridge' | 'boat' | 'helipad' | 'floor';

interface Ground {
  readonly terrain: Terrain;
  readonly building?: number;
}

export interface Building {
  /** Its place in `city.buildings` and in a position's `buildings`. */
  readonly id: number;
  readonly key: BuildingKey;
  readonly landmark: Landmark | undefined;
  /** Its floor, in reading order. The helipad is walled in with the Hospital but is not floor. */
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
  readonly key: StreetKey;
  readonly runs: 'east' | 'south';
  /** Blocked cells are left out. */
  readonly cells: readonly Cell[];
}

export const EXITS = ['heliport', 'pier', 'bridge'] as const;
export type Exit = (typeof EXITS)[number];

export interface City extends Pick<ReturnType<typeof readMap>, 'grid' | 'errorAt'> {
  readonly buildings: readonly Building[];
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
  /** The helipad counts as part of the Hospital. */
  readonly buildingAt: (cell: Cell) => Building | undefined;
  readonly siteAt: (cell: Cell) => number | undefined;
  readonly doorOn: (edge: Edge) => Door | undefined;
  readonly isWall: (edge: Edge) => boolean;
}

const GROUNDS: Record<string, Ground> = {
  '.': { terrain: 'street' },
  '*': { terrain: 'start' },
  '?': { terrain: 'site' },
  '#': { terrain: 'blocked' },
  '~': { terrain: 'water' },
  '=': { terrain: 'bridge' },
  Y: { terrain: 'boat' },
  X: { terrain: 'helipad', building: BUILDING_MARKS.findIndex(({ key }) => key === 'hospital') },
  ...Object.fromEntries(BUILDING_MARKS.map(({ mark }, building) => [mark, { terrain: 'floor', building }])),
};

export function readCity(text: string): City {
  const map = readMap<Ground, 'wall' | 'door'>('square', text, {
    cells: GROUNDS,
    edges: { '|': 'wall', '-': 'wall', D: 'door' },
  });
  const { grid } = map;
  const terrains = grid.cells.map((cell) => map.ground(cell).terrain);
  const cellsOf = (terrain: Terrain): Cell[] => grid.cells.filter((cell) => terrains[cell] === terrain);

  const doors = map
    .edgesWhere((border) => border === 'door')
    .map((edge, id): Door => {
      const [a, b] = grid.cellsOf(edge);
      const [inside, outside] = map.ground(a).building === undefined ? [b, a] : [a, b];
      const { building } = map.ground(inside);
      if (building === undefined || map.ground(outside).building !== undefined) {
        throw map.errorAt(a, 'a door must lead from a street into a building.');
      }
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

  const buildings = BUILDING_MARKS.map(({ key }, id) => ({
    id,
    key,
    landmark: LANDMARKS.find((landmark) => landmark === key),
    cells: map.cellsWhere(({ terrain, building }) => terrain === 'floor' && building === id),
    doors: doors.filter(({ building }) => building === id),
  }));

  const streets = STREET_CORNERS.map(([key, from, to]): Street => {
    const [a, b] = [grid.cell(from), grid.cell(to)];
    const inside = (cell: Cell): boolean =>
      cell >= a && cell <= b && grid.column(cell) >= grid.column(a) && grid.column(cell) <= grid.column(b);
    return {
      key,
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

  const buildingByCell = grid.cells.map((cell) =>
    buildings.find(({ id }) => id === map.ground(cell).building),
  );
  const siteByCell = new Map(sites.flatMap((cells, site) => cells.map((cell) => [cell, site] as const)));
  const doorByEdge = grid.edges.map((edge) => doors.find((door) => door.edge === edge));
  return {
    grid,
    errorAt: map.errorAt,
    buildings,
    doors,
    walls: map.edgesWhere((border) => border === 'wall'),
    streets,
    sites,
    starts: cellsOf('start').sort((a, b) => grid.row(b) - grid.row(a) || a - b),
    exits: { heliport: cellsOf('helipad'), pier: cellsOf('boat'), bridge: cellsOf('bridge') },
    terrain: (cell) => at(terrains, cell),
    buildingAt: (cell) => buildingByCell[cell],
    siteAt: (cell) => siteByCell.get(cell),
    doorOn: (edge) => doorByEdge[edge],
    isWall: (edge) => map.border(edge) === 'wall',
  };
}

export const city = readCity(CITY_MAP);
export const { grid } = city;

export function landmarkBuilding(landmark: Landmark): Building {
  return at(
    city.buildings,
    city.buildings.findIndex((building) => building.landmark === landmark),
  );
}
