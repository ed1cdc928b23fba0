import type { Move } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { cellWord } from '../rules/movement/ground.ts';
import type { Pack } from '../pack/index.ts';

/** The moves on offer, asked for by their words. */
export interface Menu {
  readonly get: (...words: string[]) => Move | undefined;
  readonly all: (verb: string) => Move[];
  readonly moveTo: (cell: Cell | undefined) => Move | undefined;
  /** Attacks until a hit, or once if that is all the stamina allows. */
  readonly fight: (target: string) => Move | undefined;
  readonly stops: readonly Cell[];
}

export function menuOf(pack: Pack, moves: readonly Move[]): Menu {
  const byText = new Map(moves.map((move) => [move.text, move]));
  const all = (verb: string): Move[] => moves.filter((move) => move.verb === verb);
  return {
    get: (...words) => byText.get(words.join(' ')),
    all,
    moveTo: (cell) => (cell === undefined ? undefined : byText.get(`move ${cellWord(pack, cell)}`)),
    fight: (target) => byText.get(`fight ${target}`) ?? byText.get(`attack ${target}`),
    stops: all('move').flatMap(({ args }) => args.map(pack.grid.cell)),
  };
}
