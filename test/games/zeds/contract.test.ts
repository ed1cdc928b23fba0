import { zeds } from '../../../src/games/zeds/index.ts';
import { contractSuite } from '../../support/contract.ts';

contractSuite(zeds, { games: 6, every: 20 });
