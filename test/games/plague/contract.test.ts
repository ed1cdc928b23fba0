import { plague } from '../../../src/games/plague/index.ts';
import { builtIn } from '../../../src/packs/index.ts';
import { contractSuite } from '../../support/contract.ts';

contractSuite(builtIn(plague), { games: 1, every: 250 });
