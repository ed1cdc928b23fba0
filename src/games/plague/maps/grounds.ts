import { bestOf, pick } from '../../../engine/index.ts';
import type { Cell, Link } from '../../../grid/index.ts';
import { MOST_HUMANS } from '../rules/editions.ts';
import type { Model, RoomModel } from './model.ts';
import { between, cellsIn, floorOf, layRoom, paint, pierce, type Plot } from './plot.ts';

/** The drive, with the car and an outbuilding, takes the rows before this one. */
export const HOUSE_ROW = 6;
const OUTBUILDING_WIDTH = 5;
/** The cells of a path that leads nowhere. */
const DOORSTEP = 2;
/** Each bush takes the loneliest of this many spots, which spreads them without lining them up. */
const SPOTS_TRIED = 4;

function paintRow(plot: Plot, left: number, right: number, row: number, mark: string): void {
  paint(plot, cellsIn(plot, { left, right, top: row, bottom: row }), mark);
}

/** It stands open to the drive, and a footpath runs past its side door. */
function raiseOutbuilding(plot: Plot, { id, mark }: RoomModel, left: number): void {
  const right = left + OUTBUILDING_WIDTH - 1;
  layRoom(plot, { left, right, top: 1, bottom: 3 }, id, mark);
  const ways = floorOf(plot, id).flatMap((cell) => plot.grid.steps(cell));
  for (const link of ways.filter(({ to }) => plot.marks[to] === ':')) pierce(plot, link, ' ');
  paintRow(plot, left, right, 4, ':');
  const yard = cellsIn(plot, { left: left + 1, right: right - 1, top: 4, bottom: 4 });
  const sideDoors = ways.filter(({ to }) => yard.includes(to));
  pierce(plot, pick(plot.random, sideDoors), ' ');
}

/** The street in the west, and a drive from it past the car to the outbuilding. */
export function layDrive(plot: Plot, { boot, outbuilding }: Model): void {
  const { columns, rows } = plot.grid;
  paint(plot, cellsIn(plot, { left: 0, right: 1, top: 0, bottom: rows - 1 }), '=');
  const start = between(plot, HOUSE_ROW - 1, HOUSE_ROW + 2);
  paint(plot, cellsIn(plot, { left: 0, right: 0, top: start, bottom: start + MOST_HUMANS - 1 }), '@');

  const car = between(plot, 3, 5);
  const end = between(plot, car + 6, columns - OUTBUILDING_WIDTH - 3);
  paint(plot, cellsIn(plot, { left: 2, right: end - 1, top: 1, bottom: 4 }), ':');
  paint(plot, cellsIn(plot, { left: car, right: car + 3, top: 2, bottom: 3 }), 'C');
  for (const row of [1, 4]) paintRow(plot, car + 2, car + 2, row, 'd');
  if (boot !== undefined) paintRow(plot, car, car, between(plot, 2, 3), boot);
  if (outbuilding) raiseOutbuilding(plot, outbuilding, end);
}

/** The grass straight out from a door, and whether it ends at the street or the drive. */
export function pathFrom({ grid, marks }: Plot, { from, to }: Link): { grass: Cell[]; arrives: boolean } {
  const rows = grid.row(to) - grid.row(from);
  const columns = rows === 0 ? grid.column(to) - grid.column(from) : 0;
  const grass: Cell[] = [];
  let cell: Cell | undefined = to;
  while (cell !== undefined && marks[cell] === '.') {
    grass.push(cell);
    cell = grid.at(grid.column(cell) + columns, grid.row(cell) + rows);
  }
  return { grass, arrives: cell !== undefined };
}

export function layPath(plot: Plot, door: Link): void {
  const { grass, arrives } = pathFrom(plot, door);
  paint(plot, arrives ? grass : grass.slice(0, DOORSTEP), ':');
}

/** Bushes and outdoor search places stand apart from everything but grass. One with no space is left out. */
export function plantGarden(plot: Plot, { garden, hordeRim }: Model): void {
  const { grid, marks, clear, random } = plot;
  const isLawn = (cell: Cell): boolean => marks[cell] === '.' && !clear.has(cell);
  let open = grid.cells.filter(
    (cell) => isLawn(cell) && grid.touching(cell).every(isLawn) && !hordeRim.includes(cell),
  );
  const planted: Cell[] = [];
  for (const mark of garden) {
    const spots = open.length > 0 ? Array.from({ length: SPOTS_TRIED }, () => pick(random, open)) : [];
    const spot = bestOf(spots, (cell) => Math.min(...planted.map((other) => grid.distance(cell, other))));
    if (spot === undefined) return;
    paint(plot, [spot], mark);
    planted.push(spot);
    open = open.filter((cell) => grid.distance(cell, spot) > 1);
  }
}
