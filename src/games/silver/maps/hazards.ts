import { shuffled, type Random } from '../../../engine/index.ts';
import { distanceField, UNREACHABLE, type Cell } from '../../../grid/index.ts';
import { cellsIn, span, type Area } from './area.ts';
import { ROAD, type Way } from './blocks.ts';
import { lay, obstaclesOf, type Draft } from './draft.ts';
import type { Places } from './exits.ts';

/** In cells. */
const SITES_APART = 5;
const WRECKS_APART = 3;
const CLEAR_OF_START = 5;

/** Each stretch of a street, one cell long and from kerb to kerb, that is not at a junction. */
function stretches({ grid, ways }: Draft, among: readonly Way[]): Area[] {
  const crossed = new Uint8Array(grid.cells.length);
  for (const way of ways) for (const cell of cellsIn(grid, way)) crossed[cell] = (crossed[cell] ?? 0) + 1;
  return among
    .flatMap(({ x, y, width, height, runs }) =>
      runs === 'east'
        ? span(x + 1, width - 2).map((column) => ({ x: column, y, width: 1, height }))
        : span(y + 1, height - 2).map((row) => ({ x, y: row, width, height: 1 })),
    )
    .filter((area) => cellsIn(grid, area).every((cell) => crossed[cell] === 1));
}

function isApart({ grid }: Draft, cells: readonly Cell[], others: readonly Cell[], gap: number): boolean {
  return cells.every((cell) => others.every((other) => grid.distance(cell, other) >= gap));
}

/** Whether every door and exit can be reached with these cells blocked as well. */
function staysOpen(draft: Draft, places: Places, blocked: readonly Cell[]): boolean {
  const { grid, doors } = draft;
  const { blocksEdge, blocksCell } = obstaclesOf(draft);
  const barred = new Set(blocked);
  const steps = distanceField(grid, places.start, {
    blocksEdge,
    blocksCell: (cell) => blocksCell(cell) || barred.has(cell),
  });
  const needed = [...[...doors.keys()].flatMap(grid.cellsOf), ...places.pier, ...places.bridge];
  return needed.every((cell) => steps(cell) !== UNREACHABLE);
}

/** Lays up to `count` Exploration sites, none in the start's own road, and returns their cells. */
export function laySites(draft: Draft, places: Places, count: number, random: Random): Cell[][] {
  const sites: Cell[][] = [];
  const ways = draft.ways.filter((way) => way !== places.road);
  for (const area of shuffled(random, stretches(draft, ways))) {
    if (sites.length === count) break;
    const [cells, laid] = [cellsIn(draft.grid, area), sites.flat()];
    const fits =
      cells.every((cell) => !draft.taken.has(cell)) &&
      isApart(draft, cells, places.start, CLEAR_OF_START) &&
      isApart(draft, cells, laid, SITES_APART);
    if (fits && staysOpen(draft, places, [...laid, ...cells])) sites.push(lay(draft, '?', area));
  }
  return sites;
}

/** Each wreck fills one lane of a road, well clear of any other and of the sites, so the other lane stays open. */
export function layWrecks(
  draft: Draft,
  places: Places,
  sites: readonly Cell[],
  count: number,
  random: Random,
): void {
  const { grid, taken, river } = draft;
  const roads = draft.ways.filter(({ lanes }) => lanes === ROAD);
  const free = stretches(draft, roads).filter((area) =>
    cellsIn(grid, area).every((cell) => !taken.has(cell)),
  );
  const wrecks: Cell[] = [];
  for (const { x, y, width } of shuffled(random, free)) {
    if (wrecks.length >= count) break;
    const [dx, dy] = width === 1 ? [1, 0] : [0, 1];
    const long =
      random.below(2) === 0 &&
      free.some((next) => next.x === x + dx && next.y === y + dy && next.width === width);
    // A blocked cell on the bank would be drawn as standing in the river.
    const lane = y + ROAD === river.y ? 0 : random.below(ROAD);
    const area = { x: x + dy * lane, y: y + dx * lane, width: long ? 1 + dx : 1, height: long ? 1 + dy : 1 };
    const cells = cellsIn(grid, area);
    if (isApart(draft, cells, [...wrecks, ...sites, ...places.start], WRECKS_APART))
      wrecks.push(...lay(draft, '#', area));
  }
}
