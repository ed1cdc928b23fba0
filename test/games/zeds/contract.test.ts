import { contractSuite } from '../../support/contract.ts';
import { gameWith, seaside, zeds } from './packs.ts';

contractSuite(zeds, { games: 6, every: 20 });
contractSuite(gameWith(seaside), { games: 2, every: 10 });
