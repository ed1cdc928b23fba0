import { at, type Message, type Move } from '../../../engine/index.ts';

/** A move that the computer would like to make, and why. */
export interface Wish {
  readonly text: string;
  readonly why: Message;
}

/** The first of these moves that is on offer. */
export function granted(wishes: Iterable<string | Wish>, moves: readonly Move[]): Move {
  for (const wish of wishes) {
    const wanted = typeof wish === 'string' ? wish : wish.text;
    const move = moves.find(({ text }) => text === wanted);
    if (move) return move;
  }
  return at(moves, 0);
}
