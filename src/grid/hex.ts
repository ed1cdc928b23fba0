import { buildGrid, type Grid } from './grid.ts';
import type { Lattice } from './lattice.ts';

const HEXES: Lattice = {
  corners: [
    { x: 0, y: -2 },
    { x: 1, y: -1 },
    { x: 1, y: 1 },
    { x: 0, y: 2 },
    { x: -1, y: 1 },
    { x: -1, y: -1 },
  ],
  diagonals: [],
  scale: { x: 1 / 2, y: 1 / Math.sqrt(12) },
  centre: (column, row) => ({ x: 2 * column + 1 + (row % 2), y: 3 * row + 2 }),
  distance(x, y) {
    const rows = Math.abs(y) / 3;
    return rows + Math.max(0, (Math.abs(x) - rows) / 2);
  },
};

/** Hexes stand on a point, in rows. Rows 2, 4, 6 and so on sit half a cell to the east. */
export function hexGrid(columns: number, rows: number): Grid {
  return buildGrid('hex', HEXES, columns, rows);
}
