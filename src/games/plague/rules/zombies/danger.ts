import { sumOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Pack } from '../../pack/index.ts';
import type { Position } from '../../state.ts';
import { oncePerView } from '../../view.ts';
import { ZOMBIE_ACTIONS } from '../editions.ts';
import { effectOf } from '../finds.ts';
import { estateOf } from '../setting.ts';
import { lastingBarricades } from './breaking-in.ts';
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
  const { car, roomOf, walkPast } = estateOf(pack, position);
  const actions = zombieActions(pack, position);
  const walkTo = walkPast(lastingBarricades(pack, position));
  const horde = position.zombies.map(({ at }) => at);
  // Humans may yet leave a room, so only a zombie rules it out; nobody is attacked from a room they are in.
  const rooms = roomsToRaiseIn(pack, position, horde);

  return (cell) => {
    const inCar = car.cells.includes(cell);
    const attacksFrom = (at: Cell): number => {
      const steps = inCar ? 1 + Math.min(...car.posts.map(walkTo(at))) : walkTo(at)(cell);
      return steps > 0 && steps <= actions ? actions + 1 - steps : 0;
    };
    const raised = rooms.map(({ id, middle }) => (roomOf(cell) === id ? 0 : attacksFrom(middle)));
    return Math.max(0, ...raised) + sumOf(horde, attacksFrom);
  };
}

export const dangerIn = oncePerView(dangerMap);
