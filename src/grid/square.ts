import { buildGrid, type Grid } from './grid.ts';
import type { Lattice } from './lattice.ts';

const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

const SQUARES: Lattice = {
  corners: CORNERS,
  diagonals: CORNERS.map(({ x, y }) => ({ x: 2 * x, y: 2 * y })),
  scale: { x: 1 / 2, y: 1 / 2 },
  centre: (column, row) => ({ x: 2 * column + 1, y: 2 * row + 1 }),
  distance: (x, y) => Math.max(Math.abs(x), Math.abs(y)) / 2,
};

/** Four steps from each cell, eight cells touching it, and a diagonal counts as a distance of one. */
export function squareGrid(columns: number, rows: number): Grid {
  return buildGrid('square', SQUARES, columns, rows);
}
