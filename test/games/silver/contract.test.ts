import { contractSuite } from '../../support/contract.ts';
import { silver } from './city.ts';

contractSuite(silver, { games: 1, every: 40 });
