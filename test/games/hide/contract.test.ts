import { hide } from '../../../src/games/hide/index.ts';
import { contractSuite } from '../../support/contract.ts';

contractSuite(hide, { games: 2, every: 8 });
