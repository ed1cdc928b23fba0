import { at, shuffled, sumOf, type Random } from '../../../engine/index.ts';
import { costField, distanceField, UNREACHABLE, type Cell, type Field } from '../../../grid/index.ts';
import { EXITS, type Exit } from '../pack/index.ts';
import { cellsIn, span, type Area } from './area.ts';
import { ROAD, type Way } from './blocks.ts';
import { lay, stepCostIn, type Draft } from './draft.ts';
import { isInView, type Places } from './exits.ts';

/** In cells. */
const SITES_APART = 5;
const WRECKS_APART = 3;
const CLEAR_OF_START = 5;
const ROADBLOCKS = { most: 5, tries: 20 };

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

function stepsFromStart(draft: Draft, { start }: Places, blocked: readonly Cell[]): Field {
  const [cost, barred] = [stepCostIn(draft), new Set(blocked)];
  return costField(draft.grid, start, (link) => (barred.has(link.to) ? Infinity : cost(link)));
}

/** Whether every door and exit can be reached, if need be through buildings, with these cells blocked as well. */
function staysOpen(draft: Draft, places: Places, blocked: readonly Cell[]): boolean {
  const steps = stepsFromStart(draft, places, blocked);
  const needed = [...[...draft.doors.keys()].flatMap(draft.grid.cellsOf), ...places.pier, ...places.bridge];
  return needed.every((cell) => steps(cell) !== UNREACHABLE);
}

/** Whether every street can be reached without going indoors, with these cells blocked as well. */
function streetsJoin(draft: Draft, { start }: Places, blocked: readonly Cell[]): boolean {
  const { grid, lotAt, closed } = draft;
  const isShut = (cell: Cell): boolean =>
    lotAt[cell] !== undefined || closed.has(cell) || blocked.includes(cell);
  const steps = distanceField(grid, start, { blocksEdge: () => false, blocksCell: isShut });
  return grid.cells.every((cell) => isShut(cell) || steps(cell) !== UNREACHABLE);
}

/** The cells of a shortest way from each exit back to the start. */
function routesDown({ grid, crossings }: Draft, places: Places, steps: Field): Set<Cell> {
  const cells = new Set(EXITS.map((exit) => at(places[exit], 0)));
  for (const cell of cells) {
    const back = grid.steps(cell).find(({ to, edge }) => steps(to) + at(crossings, edge) === steps(cell));
    if (back) cells.add(back.to);
  }
  return cells;
}

export function waysOut(draft: Draft, places: Places): Set<Cell> {
  return routesDown(draft, places, stepsFromStart(draft, places, []));
}

/** Closes a few streets from kerb to kerb, where the way round brings the exits nearer to `wanted` steps. */
export function layRoadblocks(
  draft: Draft,
  places: Places,
  wanted: Readonly<Record<Exit, number>>,
  random: Random,
): void {
  const { grid, taken, ways } = draft;
  const missOf = (steps: Field): number =>
    sumOf(EXITS, (exit) => (steps(at(places[exit], 0)) - wanted[exit]) ** 2);
  let steps = stepsFromStart(draft, places, []);
  let routes = routesDown(draft, places, steps);
  let [tries, laid] = [0, 0];
  // The quay stays open, since a wreck on the bank would be drawn as standing in the river.
  for (const area of shuffled(random, stretches(draft, ways.slice(1)))) {
    const cells = cellsIn(grid, area);
    if (!cells.some((cell) => routes.has(cell)) || cells.some((cell) => taken.has(cell))) continue;
    if (laid === ROADBLOCKS.most || tries++ === ROADBLOCKS.tries) return;
    const round = stepsFromStart(draft, places, cells);
    if (missOf(round) >= missOf(steps) || !streetsJoin(draft, places, cells)) continue;
    lay(draft, '#', area);
    [steps, routes, laid] = [round, routesDown(draft, places, round), laid + 1];
  }
}

/** Lays up to `count` Exploration sites, and returns their cells. As in a drawn city, the ways out have theirs first. */
export function laySites(draft: Draft, places: Places, count: number, random: Random): Cell[][] {
  const sites: Cell[][] = [];
  const routes = waysOut(draft, places);
  const isOnRoute = (area: Area): boolean => cellsIn(draft.grid, area).some((cell) => routes.has(cell));
  const areas = shuffled(random, stretches(draft, draft.ways));
  for (const area of [...areas.filter(isOnRoute), ...areas.filter((one) => !isOnRoute(one))]) {
    if (sites.length === count) break;
    const [cells, laid] = [cellsIn(draft.grid, area), sites.flat()];
    const fits =
      cells.every((cell) => !draft.taken.has(cell)) &&
      isApart(draft, cells, places.start, CLEAR_OF_START) &&
      isApart(draft, cells, laid, SITES_APART) &&
      !isInView(draft, places, cells);
    if (fits && staysOpen(draft, places, [...laid, ...cells])) sites.push(lay(draft, '?', area));
  }
  return sites;
}

/** Until `count` cells are blocked. Each fills one lane of a road, too far from the rest to close the other. */
export function layWrecks(draft: Draft, count: number, random: Random): void {
  const { grid, taken, river } = draft;
  const roads = draft.ways.filter(({ lanes }) => lanes === ROAD);
  const free = stretches(draft, roads).filter((area) =>
    cellsIn(grid, area).every((cell) => !taken.has(cell)),
  );
  const cellsOf = (marks: string): Cell[] =>
    draft.patches.flatMap((patch) =>
      marks.includes(patch.mark) && patch.y < river.y ? cellsIn(grid, patch) : [],
    );
  const [wrecks, others] = [cellsOf('#'), cellsOf('?*')];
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
    if (isApart(draft, cells, [...wrecks, ...others], WRECKS_APART)) wrecks.push(...lay(draft, '#', area));
  }
}
