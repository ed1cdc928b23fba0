import { contractSuite } from '../../support/contract.ts';
import { hide } from './first-edition.ts';
import { gameOf, ship } from './other-packs.ts';

contractSuite(hide, { games: 2, every: 8 });
contractSuite(gameOf(ship), { games: 1, every: 8 });
