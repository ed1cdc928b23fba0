import PQueue from 'p-queue';

/** In milliseconds. Work that takes longer is waiting for something else, and must not keep others out. */
const LONGEST_STAY = 1000;

/**
 * Lets so many in at a time, in order, and gives each the way to leave. In a burst the first moves are then made at
 * once, and the rest hold no game in memory while they wait.
 */
export function admission(atOnce: number): () => Promise<() => void> {
  const inside = new PQueue({ concurrency: atOnce, timeout: LONGEST_STAY, throwOnTimeout: false });
  return () => new Promise((enter) => void inside.add(() => new Promise<void>((leave) => enter(leave))));
}
