import { Piscina } from 'piscina';
import type { Picture, Workshop } from './commission.ts';

/** Does the work on threads that run `entry`, a module that exports a workshop's `paint` and `think`. */
export function threadedWorkshop(entry: URL, threads: number): Workshop {
  const pool = new Piscina({
    filename: entry.href,
    minThreads: threads,
    maxThreads: threads,
    // One picture is drawn while the last is being encoded.
    concurrentTasksPerWorker: 2,
    atomics: 'disabled',
    recordTiming: false,
  });
  return {
    paint: (order) => pool.run(order, { name: 'paint' }) as Promise<Picture>,
    think: (order) => pool.run(order, { name: 'think' }) as Promise<string>,
    close: () => pool.destroy(),
  };
}
