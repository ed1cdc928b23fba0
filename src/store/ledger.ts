import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StoreProblem } from './problem.ts';

/** Prisma's own table of applied migrations, so that its CLI and the bot agree. */
export const LEDGER = '_prisma_migrations';

export interface MigrationStatus {
  readonly applied: readonly string[];
  readonly pending: readonly string[];
}

interface Found {
  readonly database: string;
  readonly tables: readonly string[];
  readonly applied: readonly string[];
}

/** Refuses a database that a newer release, or another program, has written. */
export function statusAgainst(folder: string, { database, tables, applied }: Found): MigrationStatus {
  const known = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
  if (applied.length === 0 && tables.length > 0)
    throw new StoreProblem(`${database} is not a Deadletter database. Set DATABASE_URL to another.`);
  if (applied.some((name) => !known.includes(name)))
    throw new StoreProblem(
      `${database} was written by a newer release. Upgrade Deadletter, or restore a backup.`,
    );
  return { applied, pending: known.filter((name) => !applied.includes(name)) };
}

export function readMigration(folder: string, name: string): { sql: string; checksum: string } {
  const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
  return { sql, checksum: createHash('sha256').update(sql).digest('hex') };
}
