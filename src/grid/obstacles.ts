import type { Cell, Edge } from './cells.ts';
import type { Grid, Link } from './grid.ts';

/** What is in the way at this moment. A game usually has one for sight and one for walking. */
export interface Obstacles {
  readonly blocksEdge: (edge: Edge) => boolean;
  readonly blocksCell: (cell: Cell) => boolean;
}

export const NO_OBSTACLES: Obstacles = { blocksEdge: () => false, blocksCell: () => false };

export function isOpen({ edge, to }: Link, obstacles: Obstacles): boolean {
  return !obstacles.blocksEdge(edge) && !obstacles.blocksCell(to);
}

/** The steps that can be taken from a cell, clockwise. */
export function openSteps(grid: Grid, from: Cell, obstacles: Obstacles): Link[] {
  return grid.steps(from).filter((link) => isOpen(link, obstacles));
}
