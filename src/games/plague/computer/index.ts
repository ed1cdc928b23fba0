import { at, type Move } from '../../../engine/index.ts';
import type { View } from '../view.ts';
import { humanWishes } from './humans.ts';
import { zombieWishes } from './zombies.ts';

/** Each side lists what it would like to do, best first, and takes the first that it is offered. */
export function computer(view: View, moves: readonly Move[]): Move {
  for (const wish of view.viewer === view.zombieSeat ? zombieWishes(view) : humanWishes(view)) {
    const move = moves.find(({ text }) => text === wish);
    if (move) return move;
  }
  return at(moves, 0);
}
