import { Piscina } from 'piscina';
import type { Chosen } from '../engine/challenge/choose.ts';
import type { Review } from '../engine/review/review.ts';
import type { Picture, Worker } from './tasks.ts';

/** In milliseconds. */
interface TimeLimits {
  /** A picture or a move takes a fraction of a second, so work that takes this long will never end. */
  readonly patience: number;
  /** For work in hand, before its thread is ended. Node 24 can crash if that happens in the middle of an import. */
  readonly grace: number;
}

const TIME_LIMITS: TimeLimits = { patience: 60_000, grace: 1500 };

/** A thread that has had nothing to think about for this long gives its memory back. */
const ON_DEMAND = { minThreads: 0, maxThreads: 1, idleTimeout: 10 * 60_000 };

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

function openPool(entry: URL, threads: Threads, grace: number): Piscina {
  const pool = new Piscina({
    ...threads,
    filename: entry.href,
    resourceLimits: HEAP,
    concurrentTasksPerWorker: TASKS_PER_THREAD,
    atomics: 'disabled',
    recordTiming: false,
    closeTimeout: grace,
  });
  // The pool itself deals with a thread that dies or overstays. With no listener, the event would end the process.
  return pool.on('error', () => undefined);
}

interface WatchedPool {
  readonly run: (name: 'paint' | 'think' | 'review', task: object) => Promise<unknown>;
  readonly close: () => Promise<void>;
}

/** One game's endless loop must not stop every other's work, so it costs the pool its life. */
function watchedPool(open: () => Piscina, patience: number): WatchedPool {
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
    close: () => pool.close(),
  };
}

function delayed(signal: AbortSignal, delay: number): AbortSignal {
  signal.throwIfAborted();
  const later = new AbortController();
  signal.addEventListener('abort', () => setTimeout(() => later.abort(signal.reason), delay).unref());
  return later.signal;
}

/**
 * Does the work on threads that run `entry`, a module that exports a worker's `paint`, `think`, `review` and `choose`.
 * Each has threads of its own, so that no picture waits for a computer player, and neither waits for longer work.
 */
export function workerPool(entry: URL, threads: number, limits: Partial<TimeLimits> = {}): Worker {
  const { patience, grace } = { ...TIME_LIMITS, ...limits };
  const watched = (size: Threads): WatchedPool => watchedPool(() => openPool(entry, size, grace), patience);
  const painters = watched({ minThreads: threads, maxThreads: threads });
  const [thinker, reviewer] = [watched(ON_DEMAND), watched(ON_DEMAND)];
  const chooser = openPool(entry, CHOOSER, grace);
  return {
    paint: (task) => painters.run('paint', task) as Promise<Picture>,
    think: (task) => thinker.run('think', task) as Promise<string>,
    review: (task) => reviewer.run('review', task) as Promise<Review | null>,
    choose: async (task, signal) =>
      chooser.run(task, { name: 'choose', signal: signal && delayed(signal, grace) }) as Promise<Chosen>,
    async close() {
      await Promise.all([painters, thinker, reviewer, chooser].map((pool) => pool.close()));
    },
  };
}
