import { reach, type Cell } from '../../../../grid/index.ts';
import { ZOMBIE_ACTIONS } from '../../components/editions.ts';
import type { Position } from '../../state.ts';
import { oncePerView } from '../../view.ts';
import { estateOf } from '../figures.ts';
import { terrain } from '../space.ts';
import { failing, smashable } from './breaking-in.ts';
import { middleOf, roomsToRaiseIn } from './rooms.ts';

export function zombieActions({ pending }: Position): number {
  return pending.includes('stench') ? 2 * ZOMBIE_ACTIONS : ZOMBIE_ACTIONS;
}

/**
 * The most attacks that could fall on each cell in the zombies' next turn, if no figure stood in their way.
 * It allows for barricades that are about to go, and for the Dead Resident.
 */
export function dangerMap(position: Position): (cell: Cell) => number {
  const { grid, car, roomOf } = estateOf(position);
  const actions = zombieActions(position);
  const lost = [...failing(position), ...smashable(position)].map(({ edge }) => edge);
  const obstacles = terrain({
    ...position,
    barricades: position.barricades.filter((edge) => !lost.includes(edge)),
  });

  const threatsFrom = (at: Cell): [Cell, number][] => {
    const { cells, steps } = reach(grid, at, actions, obstacles);
    const threats = cells.map((cell): [Cell, number] => [cell, actions + 1 - steps(cell)]);
    const atDoor = actions - Math.min(...car.posts.map(steps));
    if (atDoor > 0) for (const cell of car.cells) threats.push([cell, atDoor]);
    return threats;
  };

  const attacks = new Map<Cell, number>();
  const horde = position.zombies.map(({ at }) => at);
  // Humans may yet leave a room, so only a zombie rules it out; nobody is attacked from a room they are in.
  for (const room of roomsToRaiseIn(position, horde)) {
    for (const [cell, count] of threatsFrom(middleOf(position, room)))
      if (roomOf(cell) !== room) attacks.set(cell, Math.max(attacks.get(cell) ?? 0, count));
  }
  for (const at of horde) {
    for (const [cell, count] of threatsFrom(at)) attacks.set(cell, (attacks.get(cell) ?? 0) + count);
  }
  return (cell) => attacks.get(cell) ?? 0;
}

export const dangerIn = oncePerView(dangerMap);
