import { bestOf } from '../../../engine/index.ts';
import { areAdjacent, canSee, distanceField, type Cell, type Obstacles } from '../../../grid/index.ts';
import type { Human, Position } from '../state.ts';
import { estateOf } from './setting.ts';
import type { Pack } from '../pack/index.ts';

/** Walls, barricades and furniture, but not figures. */
export function terrain(pack: Pack, position: Position): Obstacles {
  const { fixtures } = estateOf(pack, position);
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
export function footing(pack: Pack, position: Position, occupied = occupiedCells(position)): Obstacles {
  const { blocksEdge, blocksCell } = terrain(pack, position);
  return { blocksEdge, blocksCell: (cell) => blocksCell(cell) || occupied.has(cell) };
}

/** Walls, barricades and bushes hide a target. Furniture, the car and figures do not. */
export function inSight(pack: Pack, position: Position, from: Cell, to: Cell): boolean {
  const { grid, map } = estateOf(pack, position);
  const { blocksEdge } = terrain(pack, position);
  return canSee(grid, from, to, { blocksEdge, blocksCell: (cell) => map.ground(cell).kind === 'bush' });
}

/** The cells from which a human can be touched, and which they can touch: no diagonals, and the doors of the car. */
export function armsReach(
  pack: Pack,
  position: Position,
  { where, at }: Pick<Human, 'where' | 'at'>,
): readonly Cell[] {
  const { grid, car } = estateOf(pack, position);
  if (where === 'car') return car.posts;
  const { blocksEdge, blocksCell } = terrain(pack, position);
  const cells = [];
  for (const { edge, to } of grid.steps(at)) if (!blocksEdge(edge) && !blocksCell(to)) cells.push(to);
  return cells;
}

export function canTouch(pack: Pack, position: Position, human: Human, other: Human): boolean {
  if (other === human || other.where === 'dead') return false;
  if (other.where === 'car')
    return human.where === 'car' || armsReach(pack, position, other).includes(human.at);
  return other.at === human.at || armsReach(pack, position, human).includes(other.at);
}

/** Passing an item is the one thing that may be done across a corner. */
export function canPass(pack: Pack, position: Position, human: Human, other: Human): boolean {
  if (human.where !== 'ground' || other.where !== 'ground') return canTouch(pack, position, human, other);
  return areAdjacent(estateOf(pack, position).grid, human.at, other.at, terrain(pack, position));
}

/** The cell itself if it is free, and never one across a barricade while there is another. */
export function freeCellNear(pack: Pack, position: Position, cell: Cell): Cell {
  const { grid } = estateOf(pack, position);
  const steps = distanceField(grid, [cell], terrain(pack, position));
  const { blocksCell } = footing(pack, position);
  const free = grid.cells.filter((other) => !blocksCell(other));
  return bestOf(free, (other) => -steps(other)) ?? cell;
}
