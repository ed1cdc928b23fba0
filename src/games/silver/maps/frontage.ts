import { at, bestOf, shuffled, type Random } from '../../../engine/index.ts';
import type { Link } from '../../../grid/index.ts';
import { areaAround, cellsIn, grown, sideOf, SIDES, type Area, type Side } from './area.ts';
import { suits, type Lot } from './blocks.ts';
import type { Draft } from './draft.ts';
import { DOOR } from './journeys.ts';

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

/** Cuts a cell out of buildings that have room to spare. Zombies arrive in these as in any side street. */
export function cutYards(draft: Draft, count: number, random: Random): Yard[] {
  const { grid, taken } = draft;
  const yards: Yard[] = [];
  for (const lot of shuffled(random, draft.lots)) {
    if (yards.length >= count) break;
    const { block, need } = lot;
    const opening = shuffled(random, freeOpenings(draft, lot)).find(
      ({ link, side, atCorner }) =>
        !atCorner &&
        suits(grown(block, side, -1), need) &&
        grid.steps(link.from).every(({ to }) => !taken.has(to)),
    );
    if (!opening) continue;
    const { link, side } = opening;
    taken.add(link.from).add(link.to);
    yards.push({
      ...grown(areaAround(grid, [link.from]), side, at(block.fronts, side)),
      building: need.building,
    });
  }
  return yards;
}
