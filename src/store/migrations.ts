import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { backupPath, copyOver } from './backup.ts';
import { messageOf, StoreProblem } from './problem.ts';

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

export interface MigrationStatus {
  readonly applied: readonly string[];
  readonly pending: readonly string[];
}

/** Refuses a database that a newer release, or another program, has written. */
export function migrationStatus(db: Sqlite.Database, folder = MIGRATIONS): MigrationStatus {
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

function apply(db: Sqlite.Database, folder: string, name: string, now: number): void {
  const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
  try {
    db.exec(LEDGER).exec(sql);
  } catch (error) {
    throw new StoreProblem(
      `The upgrade ${name} failed (${messageOf(error)}). ${db.name} is as it was, so the last release can still run it.`,
    );
  }
  db.prepare(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, started_at, finished_at, applied_steps_count)
     VALUES (?, ?, ?, ?, ?, 1)`,
  ).run(randomUUID(), createHash('sha256').update(sql).digest('hex'), name, now, now);
}

/** Creates the database or brings it up to date, all or nothing, backing it up first if it holds anything. */
export async function migrate(path: string, now: number, folder = MIGRATIONS): Promise<void> {
  const db = new Sqlite(path);
  try {
    const { applied, pending } = migrationStatus(db, folder);
    const [next] = pending;
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    // A write that changes nothing, so that a read-only file stops the start and not the first move.
    db.pragma(`user_version = ${Number(db.pragma('user_version', { simple: true }))}`);
    // Named for the upgrade, so that one that fails at every restart leaves one backup and not thousands.
    if (applied.length > 0 && next !== undefined)
      await copyOver(path, backupPath(path, `before-upgrade-${next}`));
    // A migration that rebuilds a table must not cascade into its children.
    db.pragma('foreign_keys = OFF');
    db.transaction(() => {
      for (const name of pending) apply(db, folder, name, now);
    })();
  } finally {
    db.close();
  }
}
