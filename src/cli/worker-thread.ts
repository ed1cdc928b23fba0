import { LOADERS } from '../games/loaders.ts';
import { loadingWorker } from '../workers/tasks.ts';

// This module is what a worker thread runs.

// Every font is bundled, so the canvas need not open the system's.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

export const { paint, think, choose, review } = loadingWorker(LOADERS);
