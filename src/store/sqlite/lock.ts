import { existsSync, realpathSync, statSync, type BigIntStats } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { hasLog } from './write-ahead-log.ts';
import { StoreProblem } from '../problem.ts';

const PATIENCE = 500;

export class InUse extends StoreProblem {}

export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

/** Whether this path still leads to the file that was seen there. */
export function isStillAt(path: string, seen: BigIntStats): boolean {
  if (!existsSync(path)) return false;
  const now = statSync(path, { bigint: true, throwIfNoEntry: false });
  return now?.ino === seen.ino && now.dev === seen.dev;
}

function isBusy(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
}

/** Every connection to a database with a write-ahead log holds a shared lock on it for as long as it is open. */
function isOpenElsewhere(database: string): boolean {
  if (!hasLog(database)) return false;
  const probe = new Sqlite(database, { timeout: PATIENCE });
  try {
    probe.pragma('locking_mode = EXCLUSIVE');
    probe.exec('BEGIN EXCLUSIVE');
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    probe.close();
  }
}

/** SQLite's own lock on an empty file beside a database, which the system drops however the process dies. */
export class Lock {
  readonly #path: string;
  readonly #file: Sqlite.Database;
  readonly #seen: BigIntStats;

  constructor(database: string, timeout = PATIENCE) {
    this.#path = `${database}.lock`;
    this.#file = new Sqlite(this.#path, { timeout });
    try {
      this.#file.pragma('journal_mode = MEMORY');
      this.#file.exec('BEGIN EXCLUSIVE');
      this.#seen = statSync(this.#path, { bigint: true });
    } catch (error) {
      this.#file.close();
      throw isBusy(error) ? inUse(database) : error;
    }
  }

  /** A lock on a file that has been deleted keeps nobody out. */
  get holds(): boolean {
    return isStillAt(this.#path, this.#seen);
  }

  release(): void {
    this.#file.close();
  }
}

function inUse(database: string): InUse {
  return new InUse(`Another Deadletter is already using ${database}. Stop it, or set another DATABASE_URL.`);
}

/** Claims a database for this process. */
export function claim(path: string): Lock {
  const database = realPath(path);
  // Asked only if the lock's file is missing, since a backup that is reading must not stop a start.
  if (!existsSync(`${database}.lock`) && isOpenElsewhere(database)) throw inUse(database);
  return new Lock(database);
}

export function isClaimed(path: string): boolean {
  try {
    claim(path).release();
    return false;
  } catch (error) {
    if (error instanceof InUse) return true;
    throw error;
  }
}
