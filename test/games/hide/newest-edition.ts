import { hide as ruleset } from '../../../src/games/hide/index.ts';
import { builtIn } from '../../../src/packs/index.ts';

export const newest = builtIn(ruleset);
