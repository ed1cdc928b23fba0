import type { Worker } from '../workers/tasks.ts';

// This module is what a worker thread runs. It imports only within a task, so that an idle thread is safe to end.

// Every font is bundled, so the canvas need not open the system's.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

async function load(): Promise<Worker> {
  const { loadingWorker } = await import('../workers/tasks.ts');
  const { LOADERS } = await import('../games/loaders.ts');
  return loadingWorker(LOADERS);
}

let loaded: Promise<Worker> | undefined;
const worker = (): Promise<Worker> => (loaded ??= load());

export const paint: Worker['paint'] = async (task) => (await worker()).paint(task);
export const think: Worker['think'] = async (task) => (await worker()).think(task);
export const choose: Worker['choose'] = async (task) => (await worker()).choose(task);
export const review: Worker['review'] = async (task) => (await worker()).review(task);
