import { at, bestOf, shuffled, sumOf, type Random } from '../../../engine/index.ts';
import type { Cell, Link } from '../../../grid/index.ts';
import { areaAround, cellsIn, grown, sideOf, SIDES, type Area, type Side } from './area.ts';
import { suits, type Lot } from './blocks.ts';
import type { Draft } from './draft.ts';
import { DOOR } from './journeys.ts';

/** In cells. */
const NEAR = 4;

/** A step from a lot into the street. */
interface Opening {
  readonly link: Link;
  readonly side: Side;
  readonly atCorner: boolean;
}

export interface Yard extends Area {
  readonly building: number;
}

function freeOpenings({ grid, taken }: Draft, { block }: Lot): Opening[] {
  const openings: Opening[] = [];
  for (const side of SIDES.filter((one) => at(block.fronts, one) > 0)) {
    cellsIn(grid, sideOf(block, side)).forEach((cell, index, { length }) => {
      const link = grid.step(cell, side);
      if (link && !taken.has(link.from) && !taken.has(link.to))
        openings.push({ link, side, atCorner: index === 0 || index === length - 1 });
    });
  }
  return openings;
}

/** The front door faces the widest street, and any other door another one. False if a building gets none. */
export function hangDoors(draft: Draft, random: Random): boolean {
  const { grid, crossings, doors, taken } = draft;
  return draft.lots.every((lot) => {
    const used: Side[] = [];
    while (used.length < lot.need.doors) {
      const free = freeOpenings(draft, lot).filter(({ side }) => !used.includes(side));
      const door = bestOf(
        shuffled(random, free),
        ({ side, atCorner }) => (used.length === 0 ? at(lot.block.fronts, side) : 0) - 2 * Number(atCorner),
      );
      if (!door) break;
      const [{ from, to, edge }, side] = [door.link, door.side];
      doors.set(edge, { x: grid.column(from), y: grid.row(from), side });
      crossings[edge] = DOOR;
      taken.add(from).add(to);
      used.push(side);
    }
    return used.length > 0;
  });
}

/** The cells of the street outside an opening that are near enough for it to be a danger. */
function cellsPassing({ grid, ways }: Draft, { from, to }: Link): Cell[] {
  return ways
    .map((way) => cellsIn(grid, way))
    .filter((cells) => cells.includes(to))
    .flat()
    .filter((cell) => grid.distance(cell, from) <= NEAR);
}

/**
 * Cuts cells out of buildings that have room to spare. Zombies arrive in these as in any side street, so they are
 * spread along the `routes`.
 */
export function cutYards(draft: Draft, routes: ReadonlySet<Cell>, count: number, random: Random): Yard[] {
  const { grid, taken } = draft;
  const lack = new Map([...routes].map((cell) => [cell, 1]));
  const cutSides = new Map<Lot, Side[]>();
  const hasRoom = (lot: Lot, side: Side): boolean => {
    const sides = [...new Set(cutSides.get(lot)).add(side)];
    return suits(
      sides.reduce<Area>((area, one) => grown(area, one, -1), lot.block),
      lot.need,
    );
  };
  const openings = shuffled(random, draft.lots).flatMap((lot) =>
    shuffled(random, freeOpenings(draft, lot))
      .filter(({ side, atCorner }) => !atCorner && hasRoom(lot, side))
      .map(({ link, side }) => ({ lot, link, side, passing: cellsPassing(draft, link) })),
  );
  const yards: Yard[] = [];
  const crowded = new Set(draft.patches.flatMap((patch) => cellsIn(grid, patch).flatMap(grid.touching)));
  while (yards.length < count) {
    const best = bestOf(
      openings.filter(
        ({ lot, link, side }) => hasRoom(lot, side) && !taken.has(link.to) && !crowded.has(link.from),
      ),
      ({ passing }) => sumOf(passing, (cell) => lack.get(cell) ?? 0),
    );
    if (!best) break;
    const { lot, link, side, passing } = best;
    taken.add(link.from).add(link.to);
    for (const cell of grid.within(link.from, 1)) crowded.add(cell);
    cutSides.set(lot, [...(cutSides.get(lot) ?? []), side]);
    for (const cell of passing) lack.set(cell, (lack.get(cell) ?? 0) / 2);
    yards.push({
      ...grown(areaAround(grid, [link.from]), side, at(lot.block.fronts, side)),
      building: lot.need.building,
    });
  }
  return yards;
}
