import { hide as ruleset } from '../../../src/games/hide/index.ts';
import { packOf } from '../../../src/games/hide/pack/index.ts';
import { builtIn, builtInComponents } from '../../../src/packs/index.ts';

export const components = builtInComponents(ruleset, 'hide-1');
export const pack = packOf(components);
export const hide = builtIn(ruleset, 'hide-1');
