import { isPostgres } from './address.ts';
import type { Database } from './database.ts';
import { checkFile, requireSqlite } from './sqlite/checkup.ts';
import { SqliteDatabase } from './sqlite/database.ts';
import { SqliteVisit } from './sqlite/visit.ts';
import type { Visit } from './visit.ts';

/** Creates the database or brings it up to date, for the bot to run on. */
export async function openDatabase(
  address: string,
  now: number,
  onProgress?: (share: number) => void,
): Promise<Database> {
  if (isPostgres(address)) {
    const { PostgresDatabase, serverAt } = await import('./postgres/index.ts');
    return PostgresDatabase.open(serverAt(address));
  }
  requireSqlite();
  return SqliteDatabase.open(address, now, onProgress);
}

/** Describes a sound database without changing it, or throws a problem that says how to mend it. */
export async function checkDatabase(address: string): Promise<string> {
  if (!isPostgres(address)) return checkFile(address);
  const { checkServer, serverAt } = await import('./postgres/index.ts');
  return checkServer(serverAt(address));
}

export async function visitDatabase<T>(
  address: string,
  access: 'read' | 'write',
  use: (visit: Visit) => Promise<T>,
): Promise<T> {
  if (isPostgres(address)) {
    const { serverAt, visitServer } = await import('./postgres/index.ts');
    return visitServer(serverAt(address), use);
  }
  requireSqlite();
  return SqliteVisit.to(address, access, use);
}
