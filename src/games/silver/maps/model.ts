import { at, bestOf } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Building, City, Street } from '../pack/index.ts';
import { areaAround } from './area.ts';

/** What a building asks of its lot. */
export interface Need {
  readonly building: number;
  /** Its share of the land follows this. */
  readonly floor: number;
  /** The least that shows its name, and its emblem if it has one. */
  readonly width: number;
  readonly height: number;
  readonly area: number;
  readonly doors: number;
  /** The helipad's building stands as far from the river as can be. */
  readonly outermost: boolean;
}

export type StreetKind = 'quay' | 'jetty' | 'road' | 'alley' | 'yard';

/** What a random city takes from the drawn one. */
export interface Model {
  readonly needs: readonly Need[];
  /** By street. */
  readonly kinds: readonly StreetKind[];
  readonly sites: number;
  readonly wrecks: number;
}

/** Enough for an emblem above a long name: tall for two lines, or wide for one. */
const SIGN_AREA = 16;

function needOf({ grid, helipad }: City, { id, cells, doors, sign }: Building): Need {
  const outermost = id === helipad.id;
  const drawn = areaAround(grid, cells).width;
  const width = Math.max(3, Math.min(drawn, drawn > 5 ? 5 : 4));
  const height = sign || outermost ? 3 : 2;
  const area = Math.max(width * height, sign ? Math.min(cells.length, SIGN_AREA) : 0);
  return {
    building: id,
    floor: Math.max(cells.length, area),
    width,
    height,
    area,
    doors: doors.length,
    outermost,
  };
}

function isByWater({ grid, terrain }: City, cell: Cell): boolean {
  return grid.steps(cell).some(({ to }) => terrain(to) === 'water');
}

function kindsOf(city: City): StreetKind[] {
  const { grid, streets, exits } = city;
  const quay = bestOf(streets, ({ cells }) => cells.filter((cell) => isByWater(city, cell)).length);
  const kindOf = (street: Street): StreetKind => {
    if (street === quay) return 'quay';
    const { width, height } = areaAround(grid, street.cells);
    if (Math.min(width, height) > 1) return 'road';
    if (street.cells.some((cell) => grid.distance(cell, at(exits.pier, 0)) <= 1)) return 'jetty';
    const own = street.cells.filter((cell) =>
      streets.every((other) => other === street || !other.cells.includes(cell)),
    );
    return own.length > 1 ? 'alley' : 'yard';
  };
  return streets.map(kindOf);
}

export function needsOf(city: City): Need[] {
  return city.buildings.map((building) => needOf(city, building));
}

export function modelOf(city: City): Model {
  return {
    needs: needsOf(city),
    kinds: kindsOf(city),
    sites: city.sites.length,
    wrecks: city.grid.cells.filter((cell) => city.terrain(cell) === 'blocked' && !isByWater(city, cell))
      .length,
  };
}
