import './heap.ts';
import { localWorker, type Picture, type PictureTask } from '../workers/tasks.ts';
import { collectYoung } from './collect.ts';

// This module is what a worker thread runs.

// Every font is bundled, so the canvas need not open the system's.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

// A static import would be compiled, and would swell the heap, before heap.ts could run.
const worker = localWorker((await import('../games/index.ts')).games);

export const { think } = worker;

export function paint(order: PictureTask): Promise<Picture> {
  // The last picture left megabytes of pixels.
  collectYoung();
  return worker.paint(order);
}
