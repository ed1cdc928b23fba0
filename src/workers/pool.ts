import { Piscina } from 'piscina';
import type { Chosen } from '../engine/challenge/choose.ts';
import type { Review } from '../engine/review/review.ts';
import type { Picture, Worker } from './tasks.ts';

/** A picture or a move takes a fraction of a second, so work that takes this long will never end. */
const PATIENCE = 60_000;

/** A thread that has had nothing to think about for this long gives its memory back. */
const THINKER_IDLE = 10 * 60_000;

/** The next picture is at hand, however busy the main thread is. */
export const TASKS_PER_THREAD = 2;

/** The thread that chooses daily challenges gives way to all else, and lasts only as long as its work. */
const CHOOSER = { minThreads: 0, maxThreads: 1, idleTimeout: 1000, niceIncrement: 10 };

/**
 * In megabytes. Left to itself, V8 sizes each thread's heap for the whole machine, and lets garbage grow to match.
 * The young part is the smallest that it allows, so that pictures' pixels are freed before they set off a full collection.
 */
const HEAP = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 256 };

interface Threads {
  readonly minThreads: number;
  readonly maxThreads: number;
  readonly idleTimeout?: number;
  /** Lowers their priority, on Linux. */
  readonly niceIncrement?: number;
}

function openPool(entry: URL, threads: Threads): Piscina {
  const pool = new Piscina({
    ...threads,
    filename: entry.href,
    resourceLimits: HEAP,
    concurrentTasksPerWorker: TASKS_PER_THREAD,
    atomics: 'disabled',
    recordTiming: false,
  });
  // The pool replaces a thread that dies while idle. With no listener, the event would end the process.
  return pool.on('error', () => undefined);
}

/** One game's endless loop must not stop every other's work, so it costs the pool its life. */
function watchedPool(
  open: () => Piscina,
  patience: number,
): {
  run: (name: 'paint' | 'think' | 'review', task: object) => Promise<unknown>;
  close: () => Promise<void>;
} {
  let pool = open();
  return {
    async run(name, task) {
      const used = pool;
      const watchdog = setTimeout(() => {
        if (pool !== used) return;
        pool = open();
        void used.destroy();
      }, patience);
      try {
        const result: unknown = await used.run(task, { name });
        return result;
      } finally {
        clearTimeout(watchdog);
      }
    },
    close: () => pool.destroy(),
  };
}

/**
 * Does the work on threads that run `entry`, a module that exports a worker's `paint`, `think`, `review` and `choose`.
 * Each has threads of its own, so that no picture waits for a computer player, and neither waits for longer work.
 */
export function workerPool(entry: URL, threads: number, patience = PATIENCE): Worker {
  const painters = watchedPool(() => openPool(entry, { minThreads: threads, maxThreads: threads }), patience);
  const onDemand = (): Piscina =>
    openPool(entry, { minThreads: 0, maxThreads: 1, idleTimeout: THINKER_IDLE });
  const [thinker, reviewer] = [watchedPool(onDemand, patience), watchedPool(onDemand, patience)];
  const chooser = openPool(entry, CHOOSER);
  return {
    paint: (task) => painters.run('paint', task) as Promise<Picture>,
    think: (task) => thinker.run('think', task) as Promise<string>,
    review: (task) => reviewer.run('review', task) as Promise<Review | null>,
    choose: (task, signal) => chooser.run(task, { name: 'choose', signal }) as Promise<Chosen>,
    async close() {
      await Promise.all([painters.close(), thinker.close(), reviewer.close(), chooser.destroy()]);
    },
  };
}
