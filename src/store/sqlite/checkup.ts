import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { requireNotVanished } from './backup.ts';
import { requireWhole } from './integrity.ts';
import { migrationStatus } from './migrations.ts';
import { messageOf, RESTORE, StoreProblem } from '../problem.ts';

/** npm skips an install script that nobody has allowed, and the part that it builds is only missed on first use. */
export function requireSqlite(): void {
  try {
    new Sqlite(':memory:').close();
  } catch {
    throw new StoreProblem(
      `SQLite is not built for Node.js ${process.versions.node}. Install Deadletter again, and let npm run the install script of better-sqlite3: docs/running.md says how.`,
    );
  }
}

function requireWritable(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory())
    throw new StoreProblem(`${path} is a folder. Set DATABASE_URL to a file inside it.`);
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    if (!statSync(folder).isDirectory()) throw new Error('not a folder');
    for (const place of existsSync(path) ? [folder, path] : [folder]) accessSync(place, constants.W_OK);
  } catch {
    throw new StoreProblem(`${path} cannot be written. Check DATABASE_URL and who may write to ${folder}.`);
  }
}

export function checkFile(path: string): string {
  requireSqlite();
  requireWritable(path);
  requireNotVanished(path);
  if (!existsSync(path)) return `${path} does not exist yet, and will be created on start.`;
  let db: Sqlite.Database | undefined;
  try {
    db = new Sqlite(path, { readonly: true });
    requireWhole(db);
    const { applied, pending } = migrationStatus(db);
    const games =
      applied.length > 0 ? db.prepare<[], number>('SELECT count(*) FROM "Table"').pluck().get() : 0;
    return `${path} is sound (games: ${games ?? 0}).${pending.length > 0 ? ' It will be backed up and upgraded on start.' : ''}`;
  } catch (error) {
    throw error instanceof StoreProblem
      ? error
      : new StoreProblem(`${path} cannot be read (${messageOf(error)}). ${RESTORE}`);
  } finally {
    db?.close();
  }
}
