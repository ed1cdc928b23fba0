import './heap.ts';
import { localWorkshop, type Picture, type PictureOrder } from '../studio/commission.ts';
import { collectYoung } from './collect.ts';

// This module is what a worker thread runs.

// Every font is bundled, so the canvas need not open the system's.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

// A static import would be compiled, and would swell the heap, before heap.ts could run.
const workshop = localWorkshop((await import('../games/index.ts')).games);

export const { think } = workshop;

export function paint(order: PictureOrder): Promise<Picture> {
  // The last picture left megabytes of pixels.
  collectYoung();
  return workshop.paint(order);
}
