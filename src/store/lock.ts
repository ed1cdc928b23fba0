import { existsSync, realpathSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { StoreProblem } from './problem.ts';

/**
 * Claims a database for this process, and returns the way to let go. The claim is SQLite's own lock on an
 * empty file beside it, which the system drops however the process dies.
 */
export function claim(path: string): () => void {
  const lock = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 500 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') {
      throw new StoreProblem(
        `Another Deadletter is already using ${path}. Stop it, or set another DATABASE_URL.`,
      );
    }
    throw error;
  }
  return () => void lock.close();
}
