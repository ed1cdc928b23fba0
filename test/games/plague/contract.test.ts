import { contractSuite } from '../../support/contract.ts';
import { plague } from './scene.ts';

contractSuite(plague, { games: 1, every: 250 });
