import type { Cell } from './cells.ts';
import type { Grid } from './grid.ts';
import type { Way } from './lattice.ts';
import type { Obstacles } from './obstacles.ts';

/**
 * Centre to centre, at any range, and the same in both directions. A line may graze the corner of
 * one obstacle, but not squeeze between two that touch; beyond the rim counts as an obstacle.
 * The two end cells never block, so a blocked cell can itself be seen.
 */
export function canSee(grid: Grid, from: Cell, to: Cell, obstacles: Obstacles): boolean {
  let at = from;
  for (const ways of grid.line(from, to)) {
    let next: Cell | undefined;
    for (const way of ways) next ??= follow(grid, at, way, to, obstacles);
    if (next === undefined) return false;
    at = next;
  }
  return true;
}

function follow(grid: Grid, from: Cell, way: Way, target: Cell, obstacles: Obstacles): Cell | undefined {
  let at = from;
  for (const side of way) {
    const link = grid.step(at, side);
    if (!link || obstacles.blocksEdge(link.edge)) return undefined;
    at = link.to;
    if (at !== target && obstacles.blocksCell(at)) return undefined;
  }
  return at;
}

/** Touching, with nothing between. Across a corner, one of the two ways round must be open. */
export function areAdjacent(grid: Grid, a: Cell, b: Cell, obstacles: Obstacles): boolean {
  return grid.distance(a, b) === 1 && canSee(grid, a, b, obstacles);
}

/** Includes blocked cells: a figure can stand next to a cupboard. */
export function adjacentCells(grid: Grid, cell: Cell, obstacles: Obstacles): Cell[] {
  return grid.touching(cell).filter((other) => canSee(grid, cell, other, obstacles));
}
