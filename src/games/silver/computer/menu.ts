import { at, type Move } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { cellOfWord, cellWord } from '../rules/movement/ground.ts';
import type { Pack } from '../pack/index.ts';

/** The moves on offer, asked for by their words. */
export interface Menu {
  readonly get: (verb: string, ...words: string[]) => Move | undefined;
  readonly all: (verb: string) => Move[];
  readonly moveTo: (cell: Cell | undefined) => Move | undefined;
  /** Attacks until a hit, or once if that is all the stamina allows. */
  readonly fight: (target: string) => Move | undefined;
  readonly stops: readonly Cell[];
}

export function menuOf(pack: Pack, moves: readonly Move[]): Menu {
  const all = (verb: string): Move[] => moves.filter((move) => move.verb === verb);
  const get = (verb: string, ...words: string[]): Move | undefined =>
    moves.find((move) => move.verb === verb && move.args.join(' ') === words.join(' '));
  return {
    get,
    all,
    moveTo: (cell) => (cell === undefined ? undefined : get('move', cellWord(pack, cell))),
    fight: (target) => get('fight', target) ?? get('attack', target),
    stops: all('move').map(({ args }) => cellOfWord(pack, at(args, 0))),
  };
}
