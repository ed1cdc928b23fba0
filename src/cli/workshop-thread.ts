import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { games } from '../games/index.ts';
import { localWorkshop, type Picture, type PictureOrder } from '../studio/commission.ts';

// This module is what a worker thread runs.
// Every font is bundled, so the canvas need not open the system's.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

const workshop = localWorkshop(games);

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as (options: { type: 'minor' }) => void;

export const { think } = workshop;

/**
 * Each picture leaves 6 MB of pixels that V8 would let pile up, and then clear with a full collection that costs
 * as much as a picture. Collecting the young objects takes about a millisecond.
 */
export function paint(order: PictureOrder): Promise<Picture> {
  collect({ type: 'minor' });
  return workshop.paint(order);
}
