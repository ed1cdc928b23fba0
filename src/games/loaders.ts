import type { Game } from '../engine/index.ts';
import { builtIn } from '../packs/index.ts';

/** Every game by its id, in the order in which they are offered. A thread loads only those that it is given work for. */
export const LOADERS: Readonly<Record<string, () => Promise<Game>>> = {
  hide: async () => builtIn((await import('./hide/index.ts')).hide),
  silver: async () => builtIn((await import('./silver/index.ts')).silver),
  zeds: async () => builtIn((await import('./zeds/index.ts')).zeds),
  plague: async () => builtIn((await import('./plague/index.ts')).plague),
};
