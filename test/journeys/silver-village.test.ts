import { silver } from '../../src/games/silver/index.ts';
import { village } from '../games/silver/village.ts';
import { contractSuite } from '../support/contract.ts';

contractSuite(silver.make(village, 'village'), { games: 1, every: 40 });
