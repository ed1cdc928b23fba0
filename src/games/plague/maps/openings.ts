import type { Cell, Link } from '../../../grid/index.ts';
import type { OpeningId } from '../pack/index.ts';
import { layPath, pathFrom } from './grounds.ts';
import type { Model, OpeningModel, Side } from './model.ts';
import { choose, floorOf, isMidWall, pierce, type Plot } from './plot.ts';

function facing({ grid }: Plot, { from, to }: Link): Side {
  if (grid.row(to) !== grid.row(from)) return grid.row(to) < grid.row(from) ? 'north' : 'south';
  return grid.column(to) < grid.column(from) ? 'west' : 'east';
}

/** The steps out of the house. A hex on an end wall has a side that faces north, but it is no north wall. */
function waysOut(plot: Plot, { hall, rooms }: Model): Link[] {
  const { grid } = plot;
  const isOutside = ({ to }: Link): boolean => !plot.rooms.has(to);
  const alongside = ({ from, to }: Link): Link[] =>
    grid.steps(from).filter((other) => grid.row(other.to) === grid.row(to));
  return [hall, ...rooms]
    .flatMap(({ id }) => floorOf(plot, id))
    .flatMap((cell) => grid.steps(cell).filter(isOutside))
    .filter((link) => grid.row(link.from) === grid.row(link.to) || alongside(link).every(isOutside));
}

function isCrowded({ grid, rooms, clear }: Plot, { from, to }: Link): boolean {
  return [from, to, ...grid.touching(to).filter((cell) => !rooms.has(cell))].some((cell) => clear.has(cell));
}

/** At an end of the hall, or else in the middle of a wall, with a path that leads somewhere and hugs no wall. */
function chooseDoor(plot: Plot, { hall, openings }: Model, ways: readonly Link[]): Link | undefined {
  const { grid, rooms } = plot;
  const endsHall = ({ from, side }: Link): boolean => {
    const sides = grid.corners(from).length;
    const behind = grid.step(from, (side + sides / 2) % sides);
    return rooms.get(from) === hall.id && behind !== undefined && rooms.get(behind.to) === hall.id;
  };
  const isByWall = (cell: Cell): boolean => grid.steps(cell).some(({ to }) => rooms.has(to));
  return choose(
    plot,
    ways,
    endsHall,
    (link) => isMidWall(plot, link),
    (link) => !pathFrom(plot, link).grass.slice(1).some(isByWall),
    (link) => pathFrom(plot, link).arrives,
    ({ from }) => openings.some(({ isDoor, room }) => isDoor && room === rooms.get(from)),
  );
}

/** One that `faces` a side goes there. Any other door faces the drive, and any other window stays in its room. */
function placeFor(plot: Plot, model: Model, ways: readonly Link[], opening: OpeningModel): Link | undefined {
  const side = opening.faces ?? (opening.isDoor ? plot.driveSide : undefined);
  const fitting = ways
    .filter((link) => (side ? facing(plot, link) === side : plot.rooms.get(link.from) === opening.room))
    .filter((link) => !isCrowded(plot, link));
  return opening.isDoor
    ? chooseDoor(plot, model, fitting)
    : choose(plot, fitting, (link) => isMidWall(plot, link));
}

/** Gives the house its doors and windows, and names the cell inside each. Nothing if one has no place. */
export function openHouse(plot: Plot, model: Model): Record<OpeningId, string> | undefined {
  const ways = waysOut(plot, model);
  const inside: Record<OpeningId, string> = {};
  for (const opening of model.openings) {
    const link = placeFor(plot, model, ways, opening);
    if (!link) return undefined;
    pierce(plot, link, opening.isDoor ? 'D' : 'W');
    if (opening.isDoor) layPath(plot, link);
    inside[opening.id] = plot.grid.name(link.from);
  }
  return inside;
}
