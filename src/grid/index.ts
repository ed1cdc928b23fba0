/**
 * Square and hex geometry. Pure, and the same calls serve both grids.
 *
 * - `squareGrid` and `hexGrid` build a `Grid`: names, neighbours, distances and points for drawing.
 *   A `Cell` or an `Edge` is a small integer, so it goes into JSON and indexes an array as it is.
 *   `z.custom<Cell>(grid.isCell)` checks one in a schema.
 * - `readMap` turns a text map into a grid with a meaning for each cell and each marked edge.
 *   `checkMap` does the same for one that may be faulty, and gives every fault with its row.
 * - A grid knows nothing of walls. A game says what is in the way now with `Obstacles`, and asks
 *   `canSee` or `areAdjacent` about sight, `reach` or `shortestRoute` about one figure's move, and
 *   `distanceField`, `costField` and `stepsDown` about many figures heading for the same places.
 *
 * Ties always fall the same way: neighbours are tried clockwise from north.
 */
export { columnName, type Cell, type Edge } from './cells.ts';
export type { Compass } from './compass.ts';
export type { Grid, Link, Point, Shape } from './grid.ts';
export { hexGrid } from './hex.ts';
export { NO_OBSTACLES, openSteps, type Obstacles } from './obstacles.ts';
export {
  costField,
  distanceField,
  reach,
  shortestRoute,
  stepsDown,
  UNREACHABLE,
  type Field,
  type Reach,
} from './routes.ts';
export { adjacentCells, areAdjacent, canSee } from './sight.ts';
export { squareGrid } from './square.ts';
export {
  checkMap,
  MapError,
  MOST_MAP_CELLS,
  readMap,
  writeMap,
  type Legend,
  type MapFault,
  type MapReading,
  type TextMap,
} from './text-map.ts';
