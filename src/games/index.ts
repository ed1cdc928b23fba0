import type { Game } from '../engine/index.ts';

export const games: readonly Game[] = [];
