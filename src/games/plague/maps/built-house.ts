import { readMap, type Grid } from '../../../grid/index.ts';
import { buildEstate, type Estate } from '../pack/estate.ts';
import type { HouseSheet } from '../pack/houses.ts';
import { legendOf, type Fittings } from '../pack/legend.ts';

/**
 * A line that gives each door and window its cell, and then the map as a pack would draw it.
 * Saved games hold this, so its meaning must never change.
 */
export function writeHouse(openings: HouseSheet['openings'], drawing: string): string {
  const cells = Object.entries(openings).map(([id, cell]) => `${id}:${cell}`);
  return `${cells.join(' ')}\n${drawing}`;
}

export function sheetOf(map: string): Pick<HouseSheet, 'map' | 'openings'> {
  const [cells = '', ...drawing] = map.split('\n');
  const openings = cells.split(' ').map((entry) => {
    const [id = '', cell = ''] = entry.split(':');
    return [id, cell] as const;
  });
  return { map: drawing, openings: Object.fromEntries(openings) };
}

/** Its key holds the whole map, so no two houses share a picture's layer. Throws if the map cannot be read. */
export function readHouse(pack: Fittings & { readonly hash: string }, grid: Grid, map: string): Estate {
  const { map: drawing, openings } = sheetOf(map);
  const read = readMap(grid.shape, drawing, legendOf(pack), grid);
  return buildEstate(`${pack.hash}:${map}`, pack, read, openings);
}

/** Whether it has the drawn house's size, and each of its search places, doors and windows. */
export function isWhole(built: Estate, drawn: Estate): boolean {
  return (
    built.grid === drawn.grid &&
    built.places.length === drawn.places.length &&
    drawn.places.every(({ id }) => built.places.some((place) => place.id === id && place.posts.length > 0))
  );
}
