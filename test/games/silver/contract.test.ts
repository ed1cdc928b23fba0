import { silver } from '../../../src/games/silver/index.ts';
import { contractSuite } from '../../support/contract.ts';

contractSuite(silver, { games: 1, every: 40 });
