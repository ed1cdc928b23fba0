import { sumOf } from '../../../engine/index.ts';
import { column, type Box } from '../../../render/index.ts';
import type { Pack } from '../pack/index.ts';
import { HUB, roadOf, type Road, type SpaceId } from '../pack/map.ts';
import { foesAt } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { Standing } from './counters.ts';

export const LANE_GAP = 6;
const SIGN_HEIGHT = 42;
const TOWN_COLUMNS = 5;

export interface Room {
  readonly at: (typeof HUB)[number];
  readonly sign: Box;
  readonly places: readonly { readonly piece: Standing; readonly box: Box }[];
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
export function countersAt(position: Position, at: SpaceId): Standing[] {
  return [...foesAt(position, at), ...position.units.filter((unit) => unit.at === at)];
}

/** A row grows to hold its fullest space, and all shrink alike to fit the box. */
export function planOf(pack: Pack, position: Position, box: Box): Plan {
  const rows = Array.from({ length: pack.depth }, (_, index) => {
    const spaces = pack.roads.map((road) => roadOf(pack, road).spaces[pack.depth - index - 1]);
    return { spaces, lines: Math.max(1, ...spaces.map((at) => (at ? countersAt(position, at).length : 0))) };
  });
  const placesIn = (at: SpaceId): number => countersAt(position, at).length + 1;
  const indoors = (['lab', 'hospital'] as const).filter((at) => placesIn(at) > 1);
  const squareLines = Math.ceil(placesIn('centre') / TOWN_COLUMNS);
  const townLines = squareLines + Math.ceil(sumOf(indoors, placesIn) / TOWN_COLUMNS);
  const room = box.height - SIGN_HEIGHT - 2 * LANE_GAP;
  const line = Math.floor(room / (sumOf(rows, ({ lines }) => lines) + townLines));
  const lanes = pack.roads.map((road, index) => ({
    road,
    lane: column(box, index, pack.roads.length, LANE_GAP),
  }));

  let y = box.y + box.height - 2 * LANE_GAP - line * (sumOf(rows, ({ lines }) => lines) + townLines);
  const signs = lanes.map(({ road, lane }) => ({ road, box: { ...lane, height: y - box.y } }));
  const cells = rows.flatMap(({ spaces, lines }) => {
    const row = { y, height: lines * line };
    y += row.height;
    return lanes.flatMap(({ lane }, index) => {
      const at = spaces[index];
      return at ? [{ at, box: { ...lane, ...row } }] : [];
    });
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
  const roomOf = (at: Room['at'], first: number): Room => ({
    at,
    sign: placeAt(first),
    places: countersAt(position, at).map((piece, index) => ({ piece, box: placeAt(first + index + 1) })),
  });
  const rooms = indoors.map((at, index) =>
    roomOf(at, squareLines * TOWN_COLUMNS + sumOf(indoors.slice(0, index), placesIn)),
  );
  return { line, signs, cells, square, rooms: [roomOf('centre', 0), ...rooms] };
}
