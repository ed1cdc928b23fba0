import type { Drawing, Game, Move, PictureInput, Pictures, Scene } from '../engine/index.ts';
import { quickRandom } from '../engine/random.ts';
import { FORMATS } from './formats.ts';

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

function draw(pictures: Pictures<unknown, unknown>, task: PictureTask): Drawing {
  if (task.scene === 'cover') return pictures.cover();
  return pictures[task.scene]?.(task.input) ?? pictures.board({ ...task.input, events: [] });
}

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
      const format = FORMATS[task.scene];
      const drawing = atWidth(format.width, () => draw(pictures, task));
      return encode(drawing, format);
    },
    think: ({ game, view, moves, seed }) =>
      Promise.resolve().then(() => gameOf(game).computer(view, moves, quickRandom(seed)).text),
    close: () => Promise.resolve(),
  };
}
