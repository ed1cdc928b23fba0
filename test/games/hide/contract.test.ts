import { contractSuite } from '../../support/contract.ts';
import { newest } from './newest-edition.ts';
import { gameOf, ship } from './other-packs.ts';

contractSuite(newest, { games: 2, every: 8 });
contractSuite(gameOf(ship), { games: 1, every: 8 });
