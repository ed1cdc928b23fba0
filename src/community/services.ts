import type { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Game } from '../engine/index.ts';
import type { Matches } from '../matches/index.ts';
import type { PackLibrary } from '../packs/index.ts';
import type { Database } from '../store/database.ts';
import type { Choosing } from './daily/supply.ts';
import type { Publisher } from './publisher.ts';
import type { ServerSettings } from './settings/record.ts';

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
  /** Runs work for one key at a time. */
  readonly inTurn: <T>(key: string, work: () => Promise<T>) => Promise<T>;
  /** Each server's settings as they are stored. Reach them with `settingsOf`. */
  readonly settings: LRUCache<string, ServerSettings>;
}
