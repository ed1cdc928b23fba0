import { reach, type Cell } from '../../../grid/index.ts';
import { ZOMBIE_ACTIONS } from '../components/editions.ts';
import type { Position } from '../state.ts';
import { estateOf } from './figures.ts';
import { terrain } from './space.ts';

export function zombieActions({ pending }: Position): number {
  return pending.includes('stench') ? 2 * ZOMBIE_ACTIONS : ZOMBIE_ACTIONS;
}

/** The most attacks that could fall on each cell in the zombies' next turn, if no figure stood in their way. */
export function dangerMap(position: Position): (cell: Cell) => number {
  const { grid } = estateOf(position);
  const actions = zombieActions(position);
  const obstacles = terrain(position);
  const attacks = new Map<Cell, number>();
  for (const { at } of position.zombies) {
    const { cells, steps } = reach(grid, at, actions, obstacles);
    for (const cell of cells) attacks.set(cell, (attacks.get(cell) ?? 0) + actions + 1 - steps(cell));
  }
  return (cell) => attacks.get(cell) ?? 0;
}
