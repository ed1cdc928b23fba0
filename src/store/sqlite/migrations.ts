import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { backupPath, copyOver } from './backup.ts';
import { compressHistory } from './compress-history.ts';
import { isDamage } from './integrity.ts';
import { LEDGER, readMigration, statusAgainst, type MigrationStatus } from '../ledger.ts';
import { messageOf, StoreProblem } from '../problem.ts';

export const MIGRATIONS = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));

/** The one migration that needs more than its SQL. */
export const PACKED_HISTORY = '20261230000000_packed_history';

/** How far through an upgrade its backup ends, and then its migrations. The rest is shrinking the file. */
const BACKED_UP = 0.1;
const MIGRATED = 0.97;

type Progress = (share: number) => void;

export interface Upgrading {
  readonly folder?: string;
  readonly onProgress?: Progress;
}

const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS "${LEDGER}" (
  "id" TEXT PRIMARY KEY NOT NULL,
  "checksum" TEXT NOT NULL,
  "finished_at" DATETIME,
  "migration_name" TEXT NOT NULL,
  "logs" TEXT,
  "rolled_back_at" DATETIME,
  "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0
)`;

export function migrationStatus(db: Sqlite.Database, folder = MIGRATIONS): MigrationStatus {
  const names = (query: string): string[] => db.prepare<[], string>(query).pluck().all();
  const tables = names(`SELECT name FROM sqlite_master WHERE type = 'table'`);
  const applied = tables.includes(LEDGER) ? names(`SELECT migration_name FROM ${LEDGER} ORDER BY 1`) : [];
  return statusAgainst(folder, { database: db.name, tables, applied });
}

function apply(db: Sqlite.Database, folder: string, name: string, now: number, onProgress: Progress): void {
  const { sql, checksum } = readMigration(folder, name);
  try {
    db.exec(CREATE_LEDGER).exec(sql);
    if (name === PACKED_HISTORY) compressHistory(db, onProgress);
  } catch (error) {
    throw new StoreProblem(
      `The upgrade ${name} failed (${messageOf(error)}). ${db.name} is as it was, so the last release can still run it.`,
    );
  }
  db.prepare(
    `INSERT INTO ${LEDGER} (id, checksum, migration_name, started_at, finished_at, applied_steps_count)
     VALUES (?, ?, ?, ?, ?, 1)`,
  ).run(randomUUID(), checksum, name, now, now);
}

/** Gives free pages back to the disk. With no room to do that they stay, and later rows fill them. */
function shrink(db: Sqlite.Database): void {
  try {
    db.exec('VACUUM');
  } catch (error) {
    if (isDamage(error) || !(error instanceof Sqlite.SqliteError)) throw error;
  }
}

/** As when an upgrade was stopped before it could shrink the file. */
function isMostlyFree(db: Sqlite.Database): boolean {
  const pages = (kind: string): number => Number(db.pragma(`${kind}_count`, { simple: true }));
  return pages('freelist') > pages('page') / 2;
}

/** Creates the database or brings it up to date, all or nothing, backing it up first if it holds anything. */
export async function migrate(
  path: string,
  now: number,
  { folder = MIGRATIONS, onProgress }: Upgrading = {},
): Promise<void> {
  const db = new Sqlite(path);
  try {
    const { applied, pending } = migrationStatus(db, folder);
    const [next] = pending;
    const isUpgrade = applied.length > 0 && next !== undefined;
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    // A write that changes nothing, so that a read-only file stops the start and not the first move.
    db.pragma(`user_version = ${Number(db.pragma('user_version', { simple: true }))}`);
    // Named for the upgrade, so that one that fails at every restart leaves one backup and not thousands.
    if (isUpgrade)
      await copyOver(path, backupPath(path, `before-upgrade-${next}`), (share) =>
        onProgress?.(share * BACKED_UP),
      );
    // A migration that rebuilds a table must not cascade into its children.
    db.pragma('foreign_keys = OFF');
    db.transaction(() => {
      for (const name of pending)
        apply(db, folder, name, now, (share) => onProgress?.(BACKED_UP + share * (MIGRATED - BACKED_UP)));
    })();
    if (isUpgrade || isMostlyFree(db)) shrink(db);
    if (isUpgrade) onProgress?.(1);
  } finally {
    db.close();
  }
}
