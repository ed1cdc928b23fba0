import type { Seat } from '../../../engine/index.ts';
import type { FindId } from '../pack/index.ts';
import type { Human, Position, Zombie } from '../state.ts';
import { isWeapon } from './finds.ts';
import { fullActions } from './setting.ts';
import type { Pack } from '../pack/index.ts';

export function zombieWord({ number }: Zombie): string {
  return `z${number}`;
}

export function humanCalled({ humans }: Position, word: string | null | undefined): Human | undefined {
  return humans.find(({ id }) => id === word);
}

export function zombieCalled({ zombies }: Position, word: string | undefined): Zombie | undefined {
  return zombies.find((zombie) => zombieWord(zombie) === word);
}

export function isConscious({ lives }: Human): boolean {
  return lives > 0;
}

export function isAlive({ where }: Human): boolean {
  return where !== 'dead';
}

export function figuresOf({ humans }: Position, seat: Seat | 'spectator'): Human[] {
  return humans.filter((human) => human.seat === seat);
}

export function weaponOf(pack: Pack, { items }: Human): FindId | undefined {
  return items.find((find) => isWeapon(pack, find));
}

/** A human keeps one weapon, and must part with a second before doing anything else. */
export function isOverloaded(pack: Pack, { items }: Human): boolean {
  return items.length > 1 && items.filter((find) => isWeapon(pack, find)).length > 1;
}

export function hasMoreToDo(pack: Pack, human: Human): boolean {
  return isConscious(human) && (human.actions > 0 || isOverloaded(pack, human));
}

/** The figure that the panel is about: one in the middle of its actions, or else the next in line. */
export function figureInHand(pack: Pack, position: Position, seat: Seat | 'spectator'): Human | undefined {
  if (position.side !== 'humans') return undefined;
  const able = figuresOf(position, seat).filter((human) => hasMoreToDo(pack, human));
  const actions = fullActions(pack, position);
  return (
    able.find((human) => isOverloaded(pack, human)) ??
    able.find((human) => human.actions !== actions) ??
    able[0]
  );
}
