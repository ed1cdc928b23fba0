import type { Game, Move, Scene, PictureInput } from '../engine/index.ts';
import { quickRandom } from '../engine/random.ts';

export interface Picture {
  readonly bytes: Uint8Array;
  readonly extension: string;
}

export type PictureTask =
  | { readonly game: string; readonly scene: 'cover' }
  | { readonly game: string; readonly scene: Scene; readonly input: PictureInput<unknown, unknown> };

export interface MoveTask {
  readonly game: string;
  readonly view: unknown;
  readonly moves: readonly Move[];
  readonly seed: number;
}

/** The slow work. Orders are plain JSON, so that it can be done on another thread. */
export interface Worker {
  readonly paint: (order: PictureTask) => Promise<Picture>;
  /** Gives the text of the computer's move. */
  readonly think: (order: MoveTask) => Promise<string>;
  readonly close: () => Promise<void>;
}

/**
 * A board stays in the channel to be enlarged and studied. A panel or a hand is glanced at, and they are three
 * pictures in four. This is twice what a phone gives them, and about a third of the pixels.
 */
const WIDEST: Record<Scene, number> = { board: Infinity, panel: 720, hand: 720 };

/** Does the work on the calling thread. */
export function localWorker(games: readonly Game[]): Worker {
  const gameOf = (id: string): Game => {
    const game = games.find((known) => known.id === id);
    if (!game) throw new Error(`No game is called ${id}`);
    return game;
  };
  return {
    async paint(order) {
      const [pictures, { atWidth }, { encode }] = await Promise.all([
        gameOf(order.game).pictures(),
        import('../render/canvas.ts'),
        import('../render/encode.ts'),
      ]);
      if (order.scene === 'cover') return encode(pictures.cover());
      return encode(atWidth(WIDEST[order.scene], () => pictures[order.scene](order.input)));
    },
    think: ({ game, view, moves, seed }) =>
      Promise.resolve().then(() => gameOf(game).computer(view, moves, quickRandom(seed)).text),
    close: () => Promise.resolve(),
  };
}
