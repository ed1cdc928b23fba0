import { reach, type Cell } from '../../../../grid/index.ts';
import type { Pack } from '../../pack/index.ts';
import type { Position } from '../../state.ts';
import { oncePerView } from '../../view.ts';
import { ZOMBIE_ACTIONS } from '../editions.ts';
import { effectOf } from '../finds.ts';
import { estateOf } from '../setting.ts';
import { terrain } from '../space.ts';
import { failing, smashable } from './breaking-in.ts';
import { roomsToRaiseIn } from './rooms.ts';

export function zombieActions(pack: Pack, { pending }: Position): number {
  const extras = pending
    .map((find) => effectOf(pack, find))
    .map((effect) => (effect.kind === 'frenzy' ? effect.actions : 0));
  return ZOMBIE_ACTIONS + Math.max(0, ...extras);
}

/**
 * The most attacks that could fall on each cell in the zombies' next turn, if no figure stood in their way.
 * It allows for barricades that are about to go, and for a zombie that may be raised.
 */
export function dangerMap(pack: Pack, position: Position): (cell: Cell) => number {
  const { grid, car, roomOf } = estateOf(pack, position);
  const actions = zombieActions(pack, position);
  const lost = [...failing(pack, position), ...smashable(pack, position)].map(({ edge }) => edge);
  const obstacles = terrain(pack, {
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
  for (const room of roomsToRaiseIn(pack, position, horde)) {
    for (const [cell, count] of threatsFrom(room.middle))
      if (roomOf(cell) !== room.id) attacks.set(cell, Math.max(attacks.get(cell) ?? 0, count));
  }
  for (const at of horde) {
    for (const [cell, count] of threatsFrom(at)) attacks.set(cell, (attacks.get(cell) ?? 0) + count);
  }
  return (cell) => attacks.get(cell) ?? 0;
}

export const dangerIn = oncePerView(dangerMap);
