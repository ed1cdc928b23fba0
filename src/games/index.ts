import type { Game } from '../engine/index.ts';
import { builtIn } from '../packs/index.ts';
import { hide } from './hide/index.ts';
import { plague } from './plague/index.ts';
import { silver } from './silver/index.ts';
import { zeds } from './zeds/index.ts';

export const games: readonly Game[] = [builtIn(hide), builtIn(silver), builtIn(zeds), builtIn(plague)];
