import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, format, parse } from 'node:path';
import Sqlite from 'better-sqlite3';
import { copyOver, syncFolderOf, timeLabel } from './backup.ts';
import { isDamage, requireWhole } from './integrity.ts';
import { claim, InUse, realPath, type Lock } from './lock.ts';
import { migrationStatus } from './migrations.ts';
import { messageOf, StoreProblem } from '../problem.ts';

function requireRestorable(backup: string): void {
  if (!existsSync(backup) || !statSync(backup).isFile())
    throw new StoreProblem(`There is no file at ${backup}.`);
  let db: Sqlite.Database | undefined;
  try {
    db = new Sqlite(backup, { readonly: true });
    requireWhole(db);
    if (migrationStatus(db).applied.length === 0) throw new StoreProblem(`${backup} is empty.`);
  } catch (error) {
    if (error instanceof StoreProblem) throw error;
    throw new StoreProblem(
      isDamage(error)
        ? `${backup} is damaged, or is not a database. Try another backup.`
        : `${backup} cannot be read (${messageOf(error)}).`,
    );
  } finally {
    db?.close();
  }
}

function claimToRestore(database: string): Lock {
  try {
    mkdirSync(dirname(database), { recursive: true });
    return claim(database);
  } catch (error) {
    throw new StoreProblem(
      error instanceof InUse
        ? `Deadletter is running on ${database}. Stop it first.`
        : `Cannot write beside ${database} (${messageOf(error)}). Run this as the bot's own user.`,
    );
  }
}

/** It is moved and not copied, as it may be too damaged to read. Its log goes with it, holding its latest moves. */
function setAside(database: string, now: number): string | undefined {
  const { dir, name } = parse(database);
  const kept = format({ dir, name: `${name}.replaced-${timeLabel(now)}`, ext: '.db' });
  const ends = ['', '-wal'].filter((end) => existsSync(database + end));
  for (const end of ends) renameSync(database + end, kept + end);
  rmSync(`${database}-shm`, { force: true });
  return ends.includes('') ? kept : undefined;
}

/** Puts a checked copy of a backup in the database's place. Returns where the database that was there is kept. */
export async function restore(backup: string, path: string, now: number): Promise<string | undefined> {
  const database = realPath(path);
  if (realPath(backup) === database)
    throw new StoreProblem(`${backup} is the database itself. Name a backup.`);
  if (existsSync(database) && statSync(database).isDirectory())
    throw new StoreProblem(`${database} is a folder. Set DATABASE_URL to a file inside it.`);
  requireRestorable(backup);
  const lock = claimToRestore(database);
  try {
    const incoming = `${database}.restoring`;
    await copyOver(backup, incoming);
    const kept = setAside(database, now);
    renameSync(incoming, database);
    syncFolderOf(database);
    return kept;
  } finally {
    lock.release();
  }
}
