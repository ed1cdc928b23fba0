import type { Logger } from 'pino';
import type { Game } from '../engine/index.ts';
import type { Matches } from '../matches/index.ts';
import type { PackLibrary } from '../packs/index.ts';
import type { Database } from '../store/database.ts';
import type { InTurn } from '../store/peers.ts';
import type { Choosing } from './daily/supply.ts';
import type { Publisher } from './publisher.ts';

/** All that a community is given from outside. */
export interface Dependencies {
  readonly db: Database;
  readonly games: readonly Game[];
  readonly packs: PackLibrary;
  readonly publisher: Publisher;
  readonly choosing: Choosing;
  readonly newSeed: () => string;
  readonly log: Logger;
  readonly now: () => number;
}

export interface Services extends Dependencies {
  readonly matches: Matches;
  /** Runs work for one key at a time, in all processes. */
  readonly inTurn: InTurn;
}
