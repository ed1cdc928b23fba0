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

/** The slow work. Tasks are plain JSON, so that it can be done on another thread. */
export interface Worker {
  readonly paint: (task: PictureTask) => Promise<Picture>;
  /** Gives the text of the computer's move. */
  readonly think: (task: MoveTask) => Promise<string>;
  readonly close: () => Promise<void>;
}

/**
 * A board stays in the channel to be enlarged and studied. A panel or a hand is glanced at, and they are three
 * pictures in four. This is twice what a phone gives them, and about a third of the pixels.
 */
const WIDEST: Record<Scene, number> = { board: Infinity, ending: Infinity, panel: 720, hand: 720 };

/** Does the work on the calling thread. */
export function localWorker(games: readonly Game[]): Worker {
  const gameOf = (id: string): Game => {
    const game = games.find((known) => known.id === id);
    if (!game) throw new Error(`No game is called ${id}`);
    return game;
  };
  return {
    async paint(task) {
      const [pictures, { atWidth }, { encode }] = await Promise.all([
        gameOf(task.game).pictures?.() ?? Promise.reject(new Error(`${task.game} has no pictures`)),
        import('../render/canvas.ts'),
        import('../render/encode.ts'),
      ]);
      if (task.scene === 'cover') return encode(pictures.cover());
      const { scene, input } = task;
      return encode(
        atWidth(WIDEST[scene], () => pictures[scene]?.(input) ?? pictures.board({ ...input, events: [] })),
      );
    },
    think: ({ game, view, moves, seed }) =>
      Promise.resolve().then(() => gameOf(game).computer(view, moves, quickRandom(seed)).text),
    close: () => Promise.resolve(),
  };
}
