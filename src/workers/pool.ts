import { Piscina } from 'piscina';
import type { Picture, Worker } from './tasks.ts';

/** A picture or a move takes a fraction of a second, so work that takes this long will never end. */
const PATIENCE = 60_000;

/** One picture is drawn while the last is being encoded, and the next is at hand however busy the main thread is. */
export const TASKS_PER_THREAD = 3;

function openPool(entry: URL, threads: number): Piscina {
  const pool = new Piscina({
    filename: entry.href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: TASKS_PER_THREAD,
    atomics: 'disabled',
    recordTiming: false,
  });
  // The pool replaces a thread that dies while idle. With no listener, the event would end the process.
  return pool.on('error', () => undefined);
}

/** Does the work on threads that run `entry`, a module that exports a worker's `paint` and `think`. */
export function workerPool(entry: URL, threads: number, patience = PATIENCE): Worker {
  let pool = openPool(entry, threads);

  /** One game's endless loop must not stop every other's pictures, so it costs the pool its life. */
  async function run(name: 'paint' | 'think', task: object): Promise<unknown> {
    const used = pool;
    const watchdog = setTimeout(() => {
      if (pool !== used) return;
      pool = openPool(entry, threads);
      void used.destroy();
    }, patience);
    try {
      return await used.run(task, { name });
    } finally {
      clearTimeout(watchdog);
    }
  }

  return {
    paint: (task) => run('paint', task) as Promise<Picture>,
    think: (task) => run('think', task) as Promise<string>,
    close: () => pool.destroy(),
  };
}
