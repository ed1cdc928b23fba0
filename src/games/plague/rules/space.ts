import { bestOf } from '../../../engine/index.ts';
import { areAdjacent, canSee, distanceField, type Cell, type Obstacles } from '../../../grid/index.ts';
import type { Human, Position } from '../state.ts';
import { estateOf } from './figures.ts';

/** Walls, barricades and furniture, but not figures. */
export function terrain(position: Position): Obstacles {
  const { fixtures } = estateOf(position);
  const { barricades } = position;
  if (barricades.length === 0) return fixtures;
  return { ...fixtures, blocksEdge: (edge) => fixtures.blocksEdge(edge) || barricades.includes(edge) };
}

export function occupiedCells({ humans, zombies }: Position): Set<Cell> {
  const cells = new Set<Cell>();
  for (const { at } of zombies) cells.add(at);
  for (const { at, where } of humans) if (where === 'ground') cells.add(at);
  return cells;
}

/** Nobody walks through another figure, friend or foe. */
export function footing(position: Position, occupied = occupiedCells(position)): Obstacles {
  const { blocksEdge, blocksCell } = terrain(position);
  return { blocksEdge, blocksCell: (cell) => blocksCell(cell) || occupied.has(cell) };
}

/** Walls, barricades and bushes hide a target. Furniture, the car and figures do not. */
export function inSight(position: Position, from: Cell, to: Cell): boolean {
  const { grid, map } = estateOf(position);
  const { blocksEdge } = terrain(position);
  return canSee(grid, from, to, { blocksEdge, blocksCell: (cell) => map.ground(cell) === 'bush' });
}

/** The cells from which a human can be touched, and which they can touch: no diagonals, and the doors of the car. */
export function armsReach(position: Position, { where, at }: Pick<Human, 'where' | 'at'>): readonly Cell[] {
  const { grid, car } = estateOf(position);
  if (where === 'car') return car.posts;
  const { blocksEdge, blocksCell } = terrain(position);
  const cells = [];
  for (const { edge, to } of grid.steps(at)) if (!blocksEdge(edge) && !blocksCell(to)) cells.push(to);
  return cells;
}

export function canTouch(position: Position, human: Human, other: Human): boolean {
  if (other === human || other.where === 'dead') return false;
  if (other.where === 'car') return human.where === 'car' || armsReach(position, other).includes(human.at);
  return other.at === human.at || armsReach(position, human).includes(other.at);
}

/** Passing an item is the one thing that may be done across a corner. */
export function canPass(position: Position, human: Human, other: Human): boolean {
  if (human.where !== 'ground' || other.where !== 'ground') return canTouch(position, human, other);
  return areAdjacent(estateOf(position).grid, human.at, other.at, terrain(position));
}

/** The cell itself if it is free, and never one across a barricade while there is another. */
export function freeCellNear(position: Position, cell: Cell): Cell {
  const { grid } = estateOf(position);
  const steps = distanceField(grid, [cell], terrain(position));
  const { blocksCell } = footing(position);
  const free = grid.cells.filter((other) => !blocksCell(other));
  return bestOf(free, (other) => -steps(other)) ?? cell;
}
