import type { Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import type { Position, Zombie } from '../../state.ts';
import { editionOf, estateOf } from '../figures.ts';
import { occupiedCells } from '../space.ts';

/** It takes the lowest free number, so that labels stay short. */
export function addZombie({ zombies }: Position, at: Cell, origin: Zombie['origin']): Zombie {
  const gap = zombies.findIndex(({ number }, index) => number !== index + 1);
  const index = gap < 0 ? zombies.length : gap;
  const zombie: Zombie = { number: index + 1, at, goal: { kind: 'hunt' }, origin };
  zombies.splice(index, 0, zombie);
  return zombie;
}

export function announce(position: Position, zombies: readonly Zombie[], referee: Referee<Event>): void {
  const { grid } = estateOf(position);
  referee.tell({
    kind: 'spawned',
    zombies: zombies.map(({ number, at }) => ({ number, at: grid.name(at) })),
  });
}

/** At the end of the zombies' turn, so the humans see a newcomer before it can act. */
export function spawn(position: Position, referee: Referee<Event>): void {
  const { estate, spawnsPerTurn, zombiesPerHuman } = editionOf(position);
  const counted = position.zombies.filter(({ origin }) => origin === 'edge').length;
  const due = Math.min(spawnsPerTurn, zombiesPerHuman * position.humans.length - counted);
  const arrivals = [];
  while (arrivals.length < due) {
    const occupied = occupiedCells(position);
    const rims = estate.rims.map((rim) => rim.filter((cell) => !occupied.has(cell)));
    const rim = referee.chance.pick(
      'spawn',
      rims.filter((cells) => cells.length > 0),
    );
    arrivals.push(addZombie(position, referee.chance.pick('spawn', rim), 'edge'));
  }
  if (arrivals.length > 0) announce(position, arrivals, referee);
}
