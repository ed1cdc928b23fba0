import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { standingOf } from './migrations.ts';
import { messageOf, StoreProblem } from './problem.ts';

const RESTORE = 'Restore a copy from the backups folder beside it.';

function requireWritable(path: string): void {
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    if (!statSync(folder).isDirectory()) throw new Error('not a folder');
    for (const place of existsSync(path) ? [folder, path] : [folder]) accessSync(place, constants.W_OK);
  } catch {
    throw new StoreProblem(`${path} cannot be written. Check DATABASE_URL and who may write to ${folder}.`);
  }
}

/** Describes a sound database without changing it, or throws a problem that says how to mend it. */
export function checkDatabase(path: string): string {
  requireWritable(path);
  if (!existsSync(path)) return `${path} does not exist yet, and will be created on start.`;
  let db: Sqlite.Database | undefined;
  try {
    db = new Sqlite(path, { readonly: true });
    if (db.pragma('quick_check', { simple: true }) !== 'ok')
      throw new StoreProblem(`${path} is damaged. ${RESTORE}`);
    const { applied, pending } = standingOf(db);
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
