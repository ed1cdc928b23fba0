import { LRUCache } from 'lru-cache';
import { at, type Text } from '../../../engine/index.ts';
import { columnName, type Grid } from '../../../grid/index.ts';
import { message } from '../locales/index.ts';
import { readCity } from '../pack/city.ts';
import { perCity, type City, type Pack } from '../pack/index.ts';
import type { Area } from './area.ts';
import { readSketch, type Naming, type Sketch } from './sketch.ts';

/** Cities that are kept ready for each pack. Another is read again when it is next wanted. */
const KEPT = 64;
/** None of these means anything else in a map. */
const FLOORS = 'abcdefghijklmnopqrstuvwxyz0123456789ABCE';

function marksOf({ columns, rows }: Grid, { lots, river, streets, patches }: Sketch): string[][] {
  const marks = Array.from({ length: rows }, () => Array<string>(columns).fill('.'));
  const paint = ({ x, y, width, height }: Area, mark: string): void => {
    for (const row of marks.slice(y, y + height)) row.fill(mark, x, x + width);
  };
  lots.forEach((lot, building) => paint(lot, FLOORS.charAt(building)));
  paint(river, '~');
  for (const street of streets) paint(street, '.');
  for (const patch of patches) paint(patch, patch.mark);
  return marks;
}

/** As a pack's map would be typed. */
function linesOf({ grid, helipad }: City, sketch: Sketch): string[] {
  const marks = marksOf(grid, sketch);
  const floorOf = (mark: string): number => (mark === 'X' ? helipad.id : FLOORS.indexOf(mark));
  const between = (one: string, other: string | undefined, wall: string): string =>
    other === undefined || floorOf(one) === floorOf(other) ? ' ' : wall;
  const lines = marks.flatMap((row, y) => [
    row.flatMap((mark, x) => [mark, between(mark, row[x + 1], '|')]),
    row.flatMap((mark, x) => [between(mark, marks[y + 1]?.[x], '-'), ' ']),
  ]);
  for (const { x, y, side } of sketch.doors)
    at(lines, 2 * y + at([-1, 0, 1, 0], side))[2 * x + at([0, 1, 0, -1], side)] = 'D';
  return lines.map((line) => line.join(''));
}

function nameOf(drawn: City, { kind, index }: Naming): Text {
  return kind === 'street'
    ? at(drawn.streets, index).name
    : message(`street-${kind}`, { building: at(drawn.buildings, index).name });
}

/** A map of the drawn city's buildings. Its key is the map itself, so no two cities share a picture's layer. */
function builtCity(drawn: City, map: string): City {
  const sketch = readSketch(map);
  const streets = sketch.streets.map(({ x, y, width, height, name }, index) => {
    const corners = { from: `${columnName(x)}${y + 1}`, to: `${columnName(x + width - 1)}${y + height}` };
    return [`street-${index}`, { name: nameOf(drawn, name), ...corners }] as const;
  });
  const buildings = drawn.buildings.map((one) => [one.key, { ...one, mark: FLOORS.charAt(one.id) }] as const);
  return readCity(
    {
      map: linesOf(drawn, sketch),
      helipad: drawn.helipad.key,
      buildings: Object.fromEntries(buildings),
      streets: Object.fromEntries(streets),
    },
    map,
    drawn.grid,
  );
}

const keptPacks = perCity(() => new LRUCache<string, Pack>({ max: KEPT }));

/** The pack with a position's own city, if it has one, in place of the drawn one. Throws if the map is damaged. */
export function packOn(pack: Pack, map: string | undefined): Pack {
  if (map === undefined) return pack;
  const kept = keptPacks(pack.city);
  let built = kept.get(map);
  if (!built) {
    const city = builtCity(pack.city, map);
    kept.set(map, (built = { ...pack, map, city, grid: city.grid }));
  }
  return built;
}

/** Nothing if the map is damaged. */
export function savedPack(pack: Pack, map: string | undefined): Pack | undefined {
  try {
    return packOn(pack, map);
  } catch {
    return undefined;
  }
}
