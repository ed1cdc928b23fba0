import type { Game } from '../engine/index.ts';
import { LOADERS } from './loaders.ts';

export const games: readonly Game[] = await Promise.all(Object.values(LOADERS).map((load) => load()));
