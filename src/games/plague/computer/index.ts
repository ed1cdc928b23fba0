import { at, type Move } from '../../../engine/index.ts';
import type { View } from '../view.ts';
import { humanWishes } from './humans.ts';
import { zombieWishes } from './zombies.ts';
import type { Pack } from '../pack/index.ts';

/** Each side lists what it would like to do, best first, and takes the first that it is offered. */
export function computer(pack: Pack, view: View, moves: readonly Move[]): Move {
  for (const wish of view.viewer === view.zombieSeat ? zombieWishes(pack, view) : humanWishes(pack, view)) {
    const move = moves.find(({ text }) => text === wish);
    if (move) return move;
  }
  return at(moves, 0);
}
