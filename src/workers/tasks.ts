import { setImmediate } from 'node:timers/promises';
import type { Drawing, Game, Move, PictureInput, Scene } from '../engine/index.ts';
import { chooseChallenge, type Chosen, type Effort } from '../engine/challenge/choose.ts';
import { quickRandom } from '../engine/random.ts';
import { currentLocale, inLanguage } from '../language/index.ts';
import type { Log } from '../engine/review/replay.ts';
import { reviewOf, type Review } from '../engine/review/review.ts';
import type { LuckChart } from '../render/luck-chart.ts';
import { FORMATS } from './formats.ts';
import { withPack } from '../engine/pack/made.ts';
import type { SealedPack } from '../engine/pack/ruleset.ts';
import { BEST, strategyOf } from '../engine/strategies.ts';
import type { StandingsSheet } from '../render/standings.ts';

export type { RoundMark, StandingsLine } from '../render/standings.ts';
export type { LuckChart };

export interface Picture {
  readonly bytes: Uint8Array;
  readonly extension: string;
}

/** Which game a task is for. Without a pack, its newest edition. */
export interface GameTask {
  readonly game: string;
  readonly pack?: SealedPack;
}

export type PictureTask = GameTask & {
  /** English by default. */
  readonly locale?: string;
} & (
    | { readonly scene: 'cover' }
    | { readonly scene: 'luck'; readonly chart: LuckChart }
    | { readonly scene: 'standings'; readonly sheet: StandingsSheet }
    | { readonly scene: Scene; readonly input: PictureInput<unknown, unknown> }
  );

export interface MoveTask extends GameTask {
  /** The best, by default. */
  readonly strategy?: string;
  readonly view: unknown;
  readonly moves: readonly Move[];
  readonly seed: number;
}

export interface ChallengeTask extends GameTask {
  readonly secret: string;
  readonly effort: Effort;
}

export interface ReviewTask extends GameTask {
  readonly log: Log;
}

/** The slow work. Tasks are plain JSON, so that it can be done on another thread. */
export interface Worker {
  readonly paint: (task: PictureTask) => Promise<Picture>;
  /** Gives the text of the computer's move. */
  readonly think: (task: MoveTask) => Promise<string>;
  /** Takes seconds, so it can be called off. */
  readonly choose: (task: ChallengeTask, signal?: AbortSignal) => Promise<Chosen>;
  readonly review: (task: ReviewTask) => Promise<Review | null>;
  readonly close: () => Promise<void>;
}

export function gameTask({ id, pack }: Game): GameTask {
  return { game: id, pack: pack?.sealed };
}

/** Loads what a picture needs, and gives the way to draw it. */
async function drawerOf(
  task: PictureTask,
  gameOf: (task: GameTask) => Promise<Game>,
): Promise<() => Drawing> {
  if (task.scene === 'standings') {
    const { drawStandings } = await import('../render/standings.ts');
    return () => drawStandings(task.sheet);
  }
  if (task.scene === 'luck') {
    const { luckChart } = await import('../render/luck-chart.ts');
    return () => luckChart(task.chart);
  }
  const pictures = await (await gameOf(task)).pictures?.();
  if (!pictures) throw new Error(`${task.game} has no pictures`);
  if (task.scene === 'cover') return () => pictures.cover();
  return () => pictures[task.scene]?.(task.input) ?? pictures.board({ ...task.input, events: [] });
}

/** Does the work on the calling thread, and loads each game when it is first needed. */
export function loadingWorker(loaders: Readonly<Record<string, () => Promise<Game>>>): Worker {
  const loaded = new Map<string, Promise<Game>>();
  async function gameOf({ game: id, pack }: GameTask): Promise<Game> {
    const game = loaded.get(id) ?? loaders[id]?.();
    if (!game) throw new Error(`No game is called ${id}`);
    loaded.set(id, game);
    return pack ? withPack(await game, pack) : game;
  }
  return {
    async paint(task) {
      const [draw, { atWidth, inLocale }, { encode }, { loadArtwork }] = await Promise.all([
        drawerOf(task, gameOf),
        import('../render/canvas.ts'),
        import('../render/encode.ts'),
        import('../render/artwork.ts'),
      ]);
      await loadArtwork(task.pack?.pictures ?? {});
      // Node frees earlier pictures' pixels between turns of the event loop, and a steady flow of tasks leaves none.
      await setImmediate();
      const format = FORMATS[task.scene];
      const drawing = inLanguage(task.locale, () =>
        inLocale(currentLocale(), () => atWidth(format.width, draw)),
      );
      return encode(drawing, format.quality);
    },
    think: async ({ strategy = BEST, view, moves, seed, ...task }) =>
      strategyOf(await gameOf(task), strategy)(view, moves, quickRandom(seed)).text,
    choose: async (task, signal) =>
      chooseChallenge(await gameOf(task), task.secret, task.effort, () =>
        setImmediate(undefined, { signal }),
      ),
    review: async (task) => reviewOf(await gameOf(task), task.log),
    close: () => Promise.resolve(),
  };
}

/** Does the work on the calling thread, with games that are at hand. */
export function localWorker(games: readonly Game[]): Worker {
  return loadingWorker(Object.fromEntries(games.map((game) => [game.id, () => Promise.resolve(game)])));
}
