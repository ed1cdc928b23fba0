import { contractSuite } from '../../support/contract.ts';
import { gameWith, newest, seaside } from './packs.ts';

contractSuite(newest, { games: 6, every: 20 });
contractSuite(gameWith(seaside), { games: 2, every: 10 });
