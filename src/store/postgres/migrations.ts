import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type pg from 'pg';
import { LEDGER, readMigration, statusAgainst, type MigrationStatus } from '../ledger.ts';
import { StoreProblem } from '../problem.ts';
import type { Server } from './server.ts';
import { anyBotIsRunning } from './session.ts';

const MIGRATIONS = fileURLToPath(new URL('../../../prisma/postgresql/migrations', import.meta.url));

const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS "${LEDGER}" (
  "id" VARCHAR(36) PRIMARY KEY,
  "checksum" VARCHAR(64) NOT NULL,
  "finished_at" TIMESTAMPTZ,
  "migration_name" VARCHAR(255) NOT NULL,
  "logs" TEXT,
  "rolled_back_at" TIMESTAMPTZ,
  "started_at" TIMESTAMPTZ NOT NULL DEFAULT now(),
  "applied_steps_count" INTEGER NOT NULL DEFAULT 0
)`;

async function namesFrom(client: pg.Client, query: string): Promise<string[]> {
  return (await client.query<{ name: string }>(query)).rows.map(({ name }) => name);
}

export async function migrationStatus(client: pg.Client, server: Server): Promise<MigrationStatus> {
  const tables = await namesFrom(
    client,
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`,
  );
  const applied = tables.includes(LEDGER)
    ? await namesFrom(client, `SELECT migration_name AS name FROM "${LEDGER}" ORDER BY 1`)
    : [];
  return statusAgainst(MIGRATIONS, { database: server.name, tables, applied });
}

/** Runs `work` in a transaction that first makes the tables, or brings them up to date. One process does so at a time. */
export async function migrating<T>(client: pg.Client, server: Server, work: () => Promise<T>): Promise<T> {
  await client.query('BEGIN');
  await client.query(`SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
  const { pending } = await migrationStatus(client, server);
  if (pending.length > 0 && (await anyBotIsRunning(client)))
    throw new StoreProblem(
      `This release must upgrade ${server.name}, which an older one is using. Stop every process, run pg_dump, and start again.`,
    );
  for (const name of pending) {
    const { sql, checksum } = readMigration(MIGRATIONS, name);
    await client.query(`${CREATE_LEDGER}; ${sql}`);
    await client.query(
      `INSERT INTO "${LEDGER}" (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
  const result = await work();
  await client.query('COMMIT');
  return result;
}
