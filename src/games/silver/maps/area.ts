import type { Cell, Grid } from '../../../grid/index.ts';

/** A rectangle of cells. `x` and `y` are its north-west corner, from 0. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Clockwise from north, as a grid has them. */
export const SIDES = [0, 1, 2, 3] as const;
export type Side = (typeof SIDES)[number];

export function span(from: number, count: number): number[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => from + index);
}

export function cellsIn(grid: Grid, { x, y, width, height }: Area): Cell[] {
  const cells: Cell[] = [];
  for (let row = y; row < y + height; row++) {
    const first = row * grid.columns + x;
    cells.push(...grid.cells.slice(first, first + width));
  }
  return cells;
}

export function areaAround(grid: Grid, cells: readonly Cell[]): Area {
  const [columns, rows] = [cells.map(grid.column), cells.map(grid.row)];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...rows) - y + 1 };
}

/** The cells along one side, from the north or the west. */
export function sideOf({ x, y, width, height }: Area, side: Side): Area {
  return side % 2 === 0
    ? { x, y: side === 0 ? y : y + height - 1, width, height: 1 }
    : { x: side === 3 ? x : x + width - 1, y, width: 1, height };
}

/** With one side moved outwards. */
export function grown({ x, y, width, height }: Area, side: Side, by: number): Area {
  return side % 2 === 0
    ? { x, y: side === 0 ? y - by : y, width, height: height + by }
    : { x: side === 3 ? x - by : x, y, width: width + by, height };
}
