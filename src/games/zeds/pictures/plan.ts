import { sumOf } from '../../../engine/index.ts';
import { column, type Box } from '../../../render/index.ts';
import { ROADS, spaceOn, START_STEP, type Road, type SpaceId } from '../components/map.ts';
import { foesAt } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { Counter } from './counters.ts';

export const LANE_GAP = 6;
const SIGN_HEIGHT = 42;
const TOWN_COLUMNS = 5;

/** From the top of a lane to the bottom. */
export const STEPS_INWARD = Array.from({ length: START_STEP }, (_, index) => START_STEP - index);

export interface Room {
  readonly at: SpaceId;
  readonly sign: Box;
  readonly places: readonly { readonly piece: Counter; readonly box: Box }[];
}

/** Where everything goes. Lanes share their rows, so that Zeds who are level are equally near. */
export interface Plan {
  /** The height of one counter. */
  readonly line: number;
  readonly signs: readonly { readonly road: Road; readonly box: Box }[];
  readonly cells: readonly { readonly at: SpaceId; readonly box: Box }[];
  /** The Town Centre's ground, which every lane runs into. */
  readonly square: Box;
  readonly rooms: readonly Room[];
}

/** Zeds first, as they come from above. */
export function countersAt(position: Position, at: SpaceId): Counter[] {
  return [...foesAt(position, at), ...position.units.filter((unit) => unit.at === at)];
}

/** A row grows to hold its fullest space, and all shrink alike to fit the box. */
export function planOf(position: Position, box: Box): Plan {
  const rows = STEPS_INWARD.map((step) => ({
    step,
    lines: Math.max(1, ...ROADS.map((road) => countersAt(position, spaceOn(road, step)).length)),
  }));
  const placesIn = (at: SpaceId): number => countersAt(position, at).length + 1;
  const indoors = (['lab', 'hospital'] as const).filter((at) => placesIn(at) > 1);
  const squareLines = Math.ceil(placesIn('centre') / TOWN_COLUMNS);
  const townLines = squareLines + Math.ceil(sumOf(indoors, placesIn) / TOWN_COLUMNS);
  const room = box.height - SIGN_HEIGHT - 2 * LANE_GAP;
  const line = Math.floor(room / (sumOf(rows, ({ lines }) => lines) + townLines));
  const lanes = ROADS.map((road, index) => ({ road, lane: column(box, index, ROADS.length, LANE_GAP) }));

  let y = box.y + box.height - 2 * LANE_GAP - line * (sumOf(rows, ({ lines }) => lines) + townLines);
  const signs = lanes.map(({ road, lane }) => ({ road, box: { ...lane, height: y - box.y } }));
  const cells = rows.flatMap(({ step, lines }) => {
    const row = { y, height: lines * line };
    y += row.height;
    return lanes.map(({ road, lane }) => ({ at: spaceOn(road, step), box: { ...lane, ...row } }));
  });
  const square = { ...box, y, height: squareLines * line + 2 * LANE_GAP };

  const placeAt = (index: number): Box => {
    const row = Math.floor(index / TOWN_COLUMNS);
    const across = column(
      { ...box, x: box.x + LANE_GAP, width: box.width - 2 * LANE_GAP },
      index % TOWN_COLUMNS,
      TOWN_COLUMNS,
      LANE_GAP,
    );
    return { ...across, y: y + row * line + (row < squareLines ? 1 : 2) * LANE_GAP + 1, height: line - 2 };
  };
  const roomOf = (at: SpaceId, first: number): Room => ({
    at,
    sign: placeAt(first),
    places: countersAt(position, at).map((piece, index) => ({ piece, box: placeAt(first + index + 1) })),
  });
  const rooms = indoors.map((at, index) =>
    roomOf(at, squareLines * TOWN_COLUMNS + sumOf(indoors.slice(0, index), placesIn)),
  );
  return { line, signs, cells, square, rooms: [roomOf('centre', 0), ...rooms] };
}
