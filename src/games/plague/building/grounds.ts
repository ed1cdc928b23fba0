import type { Cell, Link } from '../../../grid/index.ts';
import { known, type Estate, type Pack } from '../pack/index.ts';
import { MOST_HUMANS } from '../rules/editions.ts';
import { paint, pierce, type Area, type Plot } from './plot.ts';

/** The drive, with the car and an outbuilding, takes the rows before this one. */
export const HOUSE_ROW = 6;
const OUTBUILDING_WIDTH = 5;

const spot = (column: number, row: number): Area => ({ left: column, right: column, top: row, bottom: row });

/** The street in the west, and a drive from it past the car to the outbuilding. */
export function layDrive(pack: Pack, plot: Plot, drawn: Estate): void {
  const { grid, cellsIn } = plot;
  paint(plot, cellsIn({ left: 0, right: 1, top: 0, bottom: grid.rows }), '=');
  const start = plot.between(HOUSE_ROW - 1, HOUSE_ROW + 2);
  paint(plot, cellsIn({ left: 0, right: 0, top: start, bottom: start + MOST_HUMANS - 1 }), '@');

  const car = plot.between(3, 5);
  const end = plot.between(car + 6, grid.columns - OUTBUILDING_WIDTH - 3);
  paint(plot, cellsIn({ left: 2, right: end - 1, top: 1, bottom: 4 }), ':');
  paint(plot, cellsIn({ left: car, right: car + 3, top: 2, bottom: 3 }), 'C');
  paint(
    plot,
    [1, 4].flatMap((row) => cellsIn(spot(car + 2, row))),
    'd',
  );
  const boot = drawn.sites.find(({ cell }) => drawn.car.body.includes(cell));
  if (boot) paint(plot, cellsIn(spot(car, plot.between(2, 3))), known(pack.sites[boot.id], boot.id).mark);

  const outbuilding = drawn.rooms.find((room) => room.outbuilding);
  if (!outbuilding) return;
  const floor = cellsIn({ left: end, right: end + OUTBUILDING_WIDTH - 1, top: 1, bottom: 3 });
  paint(plot, floor, known(pack.rooms[outbuilding.id], outbuilding.id).mark);
  for (const cell of floor) plot.rooms.set(cell, outbuilding.id);
  const ways = floor.flatMap((cell) => grid.steps(cell));
  for (const link of ways.filter(({ to }) => plot.marks[to] === ':')) pierce(plot, link, ' ');
  const yard = cellsIn({ left: end + 1, right: end + OUTBUILDING_WIDTH - 2, top: 4, bottom: 4 });
  pierce(plot, plot.pick(ways.filter(({ to }) => yard.includes(to))), ' ');
}

/** Paves the grass straight out from a door: to the street or the drive if that lies ahead, or else two cells. */
export function layPath(plot: Plot, { from, to }: Link): void {
  const { grid, marks } = plot;
  const rows = grid.row(to) - grid.row(from);
  const columns = rows === 0 ? grid.column(to) - grid.column(from) : 0;
  const grass: Cell[] = [];
  let cell: Cell | undefined = to;
  for (
    ;
    cell !== undefined && marks[cell] === '.';
    cell = grid.at(grid.column(cell) + columns, grid.row(cell) + rows)
  )
    grass.push(cell);
  paint(plot, cell === undefined ? grass.slice(0, 2) : grass, ':');
}

/** Bushes and outdoor search places stand apart from everything but grass. */
export function plant(plot: Plot, mark: string): void {
  const { grid, marks } = plot;
  const open = grid.cells.filter((cell) =>
    [cell, ...grid.touching(cell)].every((near) => marks[near] === '.' && !plot.clear.has(near)),
  );
  const inland = open.filter((cell) => grid.column(cell) < grid.columns - 1);
  if (inland.length > 0) paint(plot, [plot.pick(inland)], mark);
}
