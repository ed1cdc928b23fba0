import type { Cell } from '../../../grid/index.ts';
import type { RoomId } from '../pack/index.ts';
import type { Model, Run, SiteModel } from './model.ts';
import { choose, floorOf, paint, type Plot } from './plot.ts';

/** Nearer than this, in cells, the markers of two search places crowd each other. */
const SITES_APART = 4;

/** The cells of the same room that are one step away. */
function besides({ grid, rooms }: Plot, cell: Cell): Cell[] {
  return grid.steps(cell).flatMap(({ to }) => (rooms.get(to) === rooms.get(cell) ? to : []));
}

function bareFloor(plot: Plot, room: RoomId, filled: readonly Cell[]): Cell[] {
  return floorOf(plot, room).filter((cell) => !plot.clear.has(cell) && !filled.includes(cell));
}

/** In a spot that leaves about as many cells to search it from as the drawn one. */
function placeSite(plot: Plot, { mark, room, posts }: SiteModel, sites: readonly Cell[]): Cell | undefined {
  const misfit = (cell: Cell): number => Math.abs(besides(plot, cell).length - Math.max(2, posts));
  const spot = choose(
    plot,
    bareFloor(plot, room, sites),
    (cell) => misfit(cell) <= 1,
    (cell) => sites.every((other) => plot.grid.distance(cell, other) >= SITES_APART),
    (cell) => misfit(cell) === 0,
  );
  if (spot === undefined) return undefined;
  paint(plot, [spot], mark);
  for (const post of besides(plot, spot)) plot.clear.add(post);
  return spot;
}

/** Against a wall or in the middle of the floor, as it was drawn, and with a way round it if there is room. */
function placeRun(plot: Plot, run: Run, filled: readonly Cell[]): Cell[] | undefined {
  const { grid } = plot;
  const floor = bareFloor(plot, run.room, filled);
  const isByWall = (cell: Cell): boolean => besides(plot, cell).length < grid.steps(cell).length;
  const places = floor
    .map((first) => floor.filter((cell) => cell >= first && cell < first + run.length))
    .filter(({ length }) => length === run.length)
    .filter((cells) => !run.isByWall || cells.every(isByWall));
  const place = choose(
    plot,
    places,
    (cells) => !cells.some(isByWall),
    (cells) => cells.every((cell) => besides(plot, cell).every((other) => !filled.includes(other))),
    (cells) => cells.every((cell) => grid.touching(cell).every((other) => !filled.includes(other))),
  );
  if (place) paint(plot, place, run.mark);
  return place;
}

/** Puts each search place and run of furniture in its own room. False if one has no space. */
export function furnish(plot: Plot, { sites, furniture }: Model): boolean {
  const filled: Cell[] = [];
  for (const site of sites) {
    const spot = placeSite(plot, site, filled);
    if (spot === undefined) return false;
    filled.push(spot);
  }
  for (const run of furniture) {
    const place = placeRun(plot, run, filled);
    if (!place) return false;
    filled.push(...place);
  }
  return true;
}
