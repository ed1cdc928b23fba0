import { at, bestOf, shuffled, type Random } from '../../../engine/index.ts';
import { canSee, costField, type Cell, type Edge } from '../../../grid/index.ts';
import { byExit, type Exit } from '../pack/index.ts';
import { cellsIn, grown, sideOf, SIDES, span, type Area } from './area.ts';
import { ROAD } from './blocks.ts';
import { lay, lotOf, stepCostIn, type Draft } from './draft.ts';

export interface Places extends Readonly<Record<'start' | Exit, readonly Cell[]>> {
  readonly jetty: Area;
}

/** As shares of the map's width: room for an exit's sign, and for the two signs along the river. */
const SIGN_ROOM = 0.23;
const RIVER_SIGNS = 0.56;
/** Steps by which an exit may aim to be nearer or further than in the drawn city. */
const WHIM = 3;
/** What it is worth, in squared steps, for a road to run straight on over the bridge. */
const STRAIGHT_ON = 12;
const PILES_FROM_PIER = 5;

/** In the back row, at the end from which its sign hangs over its own roof. */
export function layHelipad(draft: Draft, building: number): Cell[] {
  const { x, y, width } = lotOf(draft, building).block;
  const east = x + width - 2;
  return lay(draft, 'X', { x: east < SIGN_ROOM * draft.grid.columns ? x + 1 : east, y, width: 1, height: 1 });
}

/** Where a road leaves the map. */
function roadEnds({ ways, grid }: Draft): Area[] {
  return ways.slice(1).flatMap((road) => {
    if (road.lanes !== ROAD) return [];
    const atRim = [road.y === 0, road.x + road.width === grid.columns, false, road.x === 0];
    return SIDES.filter((side) => atRim[side] && side % 2 === (road.runs === 'east' ? 1 : 0)).map((side) =>
      grown(sideOf(road, side), at(SIDES, (side + 2) % SIDES.length), 1),
    );
  });
}

function layRiverside(draft: Draft, pier: number, bridge: number): Pick<Places, 'pier' | 'bridge' | 'jetty'> {
  const { river, quay, grid } = draft;
  const across = (x: number, width: number): Area => ({ ...river, x, width });
  lay(draft, '#', across(bridge - 1, ROAD + 2));
  lay(draft, '#', across(pier + Math.sign(bridge - pier) * PILES_FROM_PIER, 1));
  const jetty = grown(across(pier, 1), 0, quay.lanes);
  for (const cell of cellsIn(grid, jetty)) draft.closed.delete(cell);
  for (const area of [jetty, grown(across(bridge, ROAD), 0, quay.lanes)])
    for (const cell of cellsIn(grid, area)) draft.taken.add(cell);
  return {
    jetty,
    pier: lay(draft, 'Y', sideOf(jetty, 2)),
    bridge: lay(draft, '=', across(bridge, ROAD)),
  };
}

/** Whatever is in view of the start would be turned over before anyone had moved. */
export function isInView({ grid, crossings }: Draft, { start }: Places, cells: readonly Cell[]): boolean {
  const walls = { blocksEdge: (edge: Edge) => at(crossings, edge) > 1, blocksCell: () => false };
  return start.some((from) => cells.some((cell) => canSee(grid, from, cell, walls)));
}

/** Puts the start, the pier and the bridge where each exit is about `wanted` steps from the start. */
export function layExits(
  draft: Draft,
  heliport: readonly Cell[],
  wanted: Readonly<Record<Exit, number>>,
  random: Random,
): Places | undefined {
  const { grid, river, ways } = draft;
  const aims = byExit((exit) => wanted[exit] - WHIM + random.below(2 * WHIM + 1));
  const bank = cellsIn(grid, sideOf(draft.quay, 2));
  const mouths = ways.filter(({ runs, y, height }) => runs === 'south' && y + height === river.y);
  // Each needs water on both sides.
  const columns = span(2, grid.columns - 5);
  const choices = shuffled(random, roadEnds(draft)).flatMap((area) => {
    const steps = costField(grid, cellsIn(grid, area), stepCostIn(draft));
    const miss = (exit: Exit, walk: number): number => (walk - aims[exit]) ** 2;
    const forPier = (x: number): number => -miss('pier', steps(at(bank, x)) + river.height);
    const forBridge = (x: number): number =>
      (mouths.some((way) => way.x === x && way.lanes === ROAD) ? STRAIGHT_ON : 0) -
      miss('bridge', steps(at(bank, x)) + 1);
    const piers = columns.toSorted((a, b) => forPier(b) - forPier(a));
    const forHeliport = -miss('heliport', steps(at(heliport, 0)));
    return columns.flatMap((bridge) => {
      const pier = piers.find((x) => Math.abs(x - bridge) >= RIVER_SIGNS * grid.columns);
      if (pier === undefined) return [];
      return { area, pier, bridge, merit: forHeliport + forPier(pier) + forBridge(bridge) };
    });
  });
  const best = bestOf(choices, ({ merit }) => merit);
  return (
    best && {
      heliport,
      start: lay(draft, '*', best.area),
      ...layRiverside(draft, best.pier, best.bridge),
    }
  );
}
