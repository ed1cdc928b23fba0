import { at } from '../../../engine/index.ts';
import { reach, type Cell } from '../../../grid/index.ts';
import { known, type Estate, type Pack, type RoomId } from '../pack/index.ts';
import { plant } from './grounds.ts';
import { paint, type Plot } from './plot.ts';

/** The room that something solid stands in, on the drawn map. */
function roomAround({ grid, fixtures, roomOf }: Estate, cell: Cell): RoomId | undefined {
  const near = reach(grid, cell, 2, { ...fixtures, blocksCell: () => false }).cells;
  const floor = near.find((other) => !fixtures.blocksCell(other));
  return floor === undefined ? undefined : roomOf(floor);
}

function wallsAt({ grid, rooms }: Plot, cell: Cell): number {
  return grid.steps(cell).filter(({ to }) => rooms.get(to) !== rooms.get(cell)).length;
}

function bareFloor(pack: Pack, plot: Plot, room: RoomId): Cell[] {
  const { mark } = known(pack.rooms[room], room);
  return plot.grid.cells.filter((cell) => plot.marks[cell] === mark && !plot.clear.has(cell));
}

/** Each place goes in its own room, in the spot that leaves most nearly as many cells to search it from. */
export function placeSites(pack: Pack, plot: Plot, drawn: Estate): void {
  for (const { id, cell, posts } of drawn.sites.filter((site) => !drawn.car.body.includes(site.cell))) {
    const [{ mark }, room] = [known(pack.sites[id], id), roomAround(drawn, cell)];
    if (room === undefined) {
      plant(plot, mark);
      continue;
    }
    const sides = (spot: Cell): Cell[] =>
      plot.grid.steps(spot).flatMap(({ to }) => (plot.rooms.get(to) === room ? to : []));
    const misfit = (spot: Cell): number => Math.abs(sides(spot).length - Math.max(2, posts.length));
    const floor = bareFloor(pack, plot, room);
    const best = floor.filter((spot) => floor.every((other) => misfit(spot) <= misfit(other)));
    if (best.length === 0) continue;
    const spot = plot.pick(best);
    paint(plot, [spot], mark);
    for (const side of sides(spot)) plot.clear.add(side);
  }
}

/** Each run of furniture stays in its own room, and against a wall if it was. One with no space is left out. */
export function placeFurniture(pack: Pack, plot: Plot, drawn: Estate): void {
  const { grid, map } = drawn;
  const runFrom = (cell: Cell, length: number): (Cell | undefined)[] =>
    Array.from({ length }, (_, index) => grid.at(grid.column(cell) + index, grid.row(cell)));
  const runs: Cell[][] = [];
  for (const cell of map.cellsWhere(({ kind }) => kind === 'furniture')) {
    const run = runs.at(-1);
    if (
      run &&
      runFrom(at(run, 0), run.length + 1).includes(cell) &&
      map.ground(at(run, 0)) === map.ground(cell)
    )
      run.push(cell);
    else runs.push([cell]);
  }
  for (const run of runs) {
    const [first, ground] = [at(run, 0), map.ground(at(run, 0))];
    const room = roomAround(drawn, first);
    if (room === undefined || !('id' in ground)) continue;
    const isByWall = grid.steps(first).some(({ edge }) => map.border(edge) === 'wall');
    const floor = bareFloor(pack, plot, room).filter((cell) => wallsAt(plot, cell) > 0 === isByWall);
    const places = floor
      .map((cell) => floor.filter((other) => runFrom(cell, run.length).includes(other)))
      .filter(({ length }) => length === run.length);
    if (places.length > 0) paint(plot, plot.pick(places), known(pack.furniture[ground.id], ground.id).mark);
  }
}
