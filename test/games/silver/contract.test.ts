import { silver } from '../../../src/games/silver/index.ts';
import { builtIn } from '../../../src/packs/index.ts';
import { contractSuite } from '../../support/contract.ts';

contractSuite(builtIn(silver), { games: 1, every: 40 });
