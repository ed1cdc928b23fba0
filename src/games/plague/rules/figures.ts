import type { Seat } from '../../../engine/index.ts';
import { EDITIONS, type Edition } from '../components/editions.ts';
import type { Estate } from '../components/estate.ts';
import { isWeapon, type WeaponId } from '../components/finds.ts';
import type { Human, Position, Zombie } from '../state.ts';

export function editionOf({ edition }: Position): Edition {
  return EDITIONS[edition];
}

export function estateOf({ edition }: Position): Estate {
  return EDITIONS[edition].estate;
}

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

export function weaponOf({ items }: Human): WeaponId | undefined {
  return items.find(isWeapon);
}

/** A human keeps one weapon, and must part with a second before doing anything else. */
export function isOverloaded({ items }: Human): boolean {
  return items.filter(isWeapon).length > 1;
}

export function hasMoreToDo(human: Human): boolean {
  return isConscious(human) && (human.actions > 0 || isOverloaded(human));
}

/** The figure that the panel is about: one in the middle of its actions, or else the next in line. */
export function figureInHand(position: Position, seat: Seat | 'spectator'): Human | undefined {
  if (position.side !== 'humans') return undefined;
  const able = figuresOf(position, seat).filter(hasMoreToDo);
  const { actions } = editionOf(position);
  return able.find(isOverloaded) ?? able.find((human) => human.actions !== actions) ?? able[0];
}
