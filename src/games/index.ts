import type { Game } from '../engine/index.ts';
import { hide } from './hide/index.ts';

export const games: readonly Game[] = [hide];
