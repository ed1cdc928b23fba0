import { plague } from '../../../src/games/plague/index.ts';
import { contractSuite } from '../../support/contract.ts';

contractSuite(plague, { games: 1, every: 250 });
