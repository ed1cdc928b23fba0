import type { Game, Move, Scene, Sitter } from '../engine/index.ts';
import { quickRandom } from '../engine/random.ts';

export interface Picture {
  readonly bytes: Uint8Array;
  readonly extension: string;
}

export type PictureOrder =
  | { readonly game: string; readonly scene: 'cover' }
  | { readonly game: string; readonly scene: Scene; readonly sitter: Sitter<unknown, unknown> };

export interface MoveOrder {
  readonly game: string;
  readonly view: unknown;
  readonly moves: readonly Move[];
  readonly seed: number;
}

/** The slow work. Orders are plain JSON, so that it can be done on another thread. */
export interface Workshop {
  readonly paint: (order: PictureOrder) => Promise<Picture>;
  /** Gives the text of the computer's move. */
  readonly think: (order: MoveOrder) => Promise<string>;
  readonly close: () => Promise<void>;
}

/** Does the work on the calling thread. */
export function localWorkshop(games: readonly Game[]): Workshop {
  const gameOf = (id: string): Game => {
    const game = games.find((known) => known.id === id);
    if (!game) throw new Error(`No game is called ${id}`);
    return game;
  };
  return {
    async paint(order) {
      const [pictures, { encode }] = await Promise.all([
        gameOf(order.game).pictures(),
        import('../render/encode.ts'),
      ]);
      return encode(order.scene === 'cover' ? pictures.cover() : pictures[order.scene](order.sitter));
    },
    think: ({ game, view, moves, seed }) =>
      Promise.resolve().then(() => gameOf(game).computer(view, moves, quickRandom(seed)).text),
    close: () => Promise.resolve(),
  };
}
