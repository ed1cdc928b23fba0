import type { Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import { KEYS, type FindId } from '../../pack/index.ts';
import type { Human, Position } from '../../state.ts';
import { humanCalled } from '../figures.ts';
import { estateOf } from '../setting.ts';
import { freeCellNear } from '../space.ts';
import { addZombie } from '../zombies/spawning.ts';
import type { Pack } from '../../pack/index.ts';

/** Takes one life from a conscious human. One who faints lets go of anyone they carry. */
export function wound(
  pack: Pack,
  position: Position,
  human: Human,
  referee: Pick<Referee<Event>, 'tell'>,
): void {
  human.lives -= 1;
  if (human.lives > 0) return;
  human.actions = 0;
  if (human.carrying) setDown(position, human, freeCellNear(pack, position, human.at));
  referee.tell({ kind: 'fainted', human: human.id });
}

export function setDown(position: Position, carrier: Human, at: Cell): void {
  const carried = humanCalled(position, carrier.carrying);
  if (!carried) return;
  carried.where = 'ground';
  carried.at = at;
  carrier.carrying = null;
}

/** Puts an item out of the game or on the ground, and says whether it stayed. The Keys always stay. */
export function letFall(position: Position, item: FindId, at: Cell): boolean {
  const stays = item === KEYS || position.dropsStay;
  if (stays) position.lying.push({ item, at });
  else position.discards.push(item);
  return stays;
}

/** The dead rise at once, and act from the next turn. One killed in the car is dragged out by `door`. */
export function die(
  pack: Pack,
  position: Position,
  human: Human,
  door: Cell,
  referee: Pick<Referee<Event>, 'tell'>,
): void {
  const { grid } = estateOf(pack, position);
  if (human.where === 'car') human.at = freeCellNear(pack, position, door);
  human.where = 'dead';
  const { number } = addZombie(position, human.at, 'risen');
  referee.tell({ kind: 'died', human: human.id, zombie: number, at: grid.name(human.at) });
  for (const item of human.items.splice(0)) {
    if (letFall(position, item, human.at))
      referee.tell({ kind: 'dropped', human: human.id, item, at: grid.name(human.at) });
  }
  for (const zombie of position.zombies) {
    if (zombie.goal.kind === 'human' && zombie.goal.id === human.id) zombie.goal = { kind: 'hunt' };
  }
}
