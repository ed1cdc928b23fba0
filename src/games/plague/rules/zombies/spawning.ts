import type { Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import type { Position, Zombie } from '../../state.ts';
import { estateOf, settingOf } from '../setting.ts';
import { occupiedCells } from '../space.ts';
import type { Pack } from '../../pack/index.ts';

/** It takes the lowest free number, so that labels stay short. */
export function addZombie({ zombies }: Position, at: Cell, origin: Zombie['origin']): Zombie {
  const gap = zombies.findIndex(({ number }, index) => number !== index + 1);
  const index = gap < 0 ? zombies.length : gap;
  const zombie: Zombie = { number: index + 1, at, goal: { kind: 'hunt' }, origin };
  zombies.splice(index, 0, zombie);
  return zombie;
}

export function announce(
  pack: Pack,
  position: Position,
  zombies: readonly Zombie[],
  referee: Referee<Event>,
): void {
  const { grid } = estateOf(pack, position);
  referee.tell({
    kind: 'spawned',
    zombies: zombies.map(({ number, at }) => ({ number, at: grid.name(at) })),
  });
}

/** At the end of the zombies' turn, so the humans see a newcomer before it can act. */
export function spawn(pack: Pack, position: Position, referee: Referee<Event>): void {
  const { house, scenario } = settingOf(pack, position);
  const { eachTurn, perHuman } = house.zombies;
  const counted = position.zombies.filter(({ origin }) => origin === 'edge').length;
  const due = Math.min(scenario?.start?.arrivals ?? eachTurn, perHuman * position.humans.length - counted);
  const arrivals = [];
  while (arrivals.length < due) {
    const occupied = occupiedCells(position);
    const rims = estateOf(pack, position)
      .rims.map((rim) => rim.filter((cell) => !occupied.has(cell)))
      .filter((cells) => cells.length > 0);
    if (rims.length === 0) break;
    const rim = referee.chance.pick('spawn', rims);
    arrivals.push(addZombie(position, referee.chance.pick('spawn', rim), 'edge'));
  }
  if (arrivals.length > 0) announce(pack, position, arrivals, referee);
}
