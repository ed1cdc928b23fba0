import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { backUp, backupPath } from './backup.ts';
import { StoreProblem } from './problem.ts';

export const MIGRATIONS = fileURLToPath(new URL('../../prisma/migrations', import.meta.url));

/** Prisma's own ledger, so that its CLI and the bot agree on what has been applied. */
const LEDGER = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL,
  "checksum" TEXT NOT NULL,
  "finished_at" DATETIME,
  "migration_name" TEXT NOT NULL,
  "logs" TEXT,
  "rolled_back_at" DATETIME,
  "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0
)`;

export interface Standing {
  readonly applied: readonly string[];
  readonly pending: readonly string[];
}

/** Refuses a database that a newer release, or another program, has written. */
export function standingOf(db: Sqlite.Database, folder = MIGRATIONS): Standing {
  const known = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
  const tables = db.prepare<[], string>(`SELECT name FROM sqlite_master WHERE type = 'table'`).pluck().all();
  const applied = tables.includes('_prisma_migrations')
    ? db.prepare<[], string>('SELECT migration_name FROM _prisma_migrations ORDER BY 1').pluck().all()
    : [];
  if (applied.length === 0 && tables.length > 0) {
    throw new StoreProblem(`${db.name} is not a Deadletter database. Set DATABASE_URL to another file.`);
  }
  if (applied.some((name) => !known.includes(name))) {
    throw new StoreProblem(
      `${db.name} was written by a newer release. Upgrade Deadletter, or restore a backup.`,
    );
  }
  return { applied, pending: known.filter((name) => !applied.includes(name)) };
}

/** Creates the database or brings it up to date, backing it up first if it holds anything. */
export async function migrate(path: string, now: number, folder = MIGRATIONS): Promise<void> {
  const db = new Sqlite(path);
  try {
    const { applied, pending } = standingOf(db, folder);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    // A write that changes nothing, so that a read-only file stops the start and not the first move.
    db.pragma('user_version = 0');
    if (applied.length > 0 && pending.length > 0)
      await backUp(path, backupPath(path, `before-upgrade-${now}`));
    // A migration that rebuilds a table must not cascade into its children.
    db.pragma('foreign_keys = OFF');
    for (const name of pending) {
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
      db.transaction(() => {
        db.exec(LEDGER).exec(sql);
        db.prepare(
          `INSERT INTO _prisma_migrations (id, checksum, migration_name, started_at, finished_at, applied_steps_count)
           VALUES (?, ?, ?, ?, ?, 1)`,
        ).run(randomUUID(), createHash('sha256').update(sql).digest('hex'), name, now, now);
      })();
    }
  } finally {
    db.close();
  }
}
