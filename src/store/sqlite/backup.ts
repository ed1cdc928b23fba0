import { closeSync, existsSync, fdatasyncSync, fsyncSync, openSync, readdirSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { isDamage, requireWhole } from './integrity.ts';
import { messageOf, RESTORE, StoreProblem } from '../problem.ts';

const PAGES_PER_STEP = 200;

/** How the labels of our backups begin. One made by hand has only its time. */
const LABEL = /^(daily-|before-upgrade-|rescued-)?\d{4}.*\.db$/;

/** Where a backup of this database goes unless told otherwise. */
export function backupPath(database: string, label: string): string {
  return join(dirname(database), 'backups', `${basename(database, extname(database))}-${label}.db`);
}

/** A moment, as part of a file's name. */
export function timeLabel(now: number): string {
  return new Date(now).toISOString().replace(/[:.]/g, '-');
}

/** The files among this database's backups whose names go on, after its own, as `pattern` says. In order of name. */
export function backupsOf(database: string, pattern = LABEL): string[] {
  const any = backupPath(database, '');
  const [folder, prefix] = [dirname(any), basename(any, '.db')];
  return (existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(prefix) && pattern.test(name.slice(prefix.length)))
    .sort()
    .map((name) => join(folder, name));
}

/** Starting afresh would look like success, and in a week the new backups would have replaced the old. */
export function requireNotVanished(database: string): void {
  const size = existsSync(database) ? statSync(database).size : undefined;
  const [backup] = size ? [] : backupsOf(database);
  if (backup === undefined) return;
  throw new StoreProblem(
    `${database} is ${size === undefined ? 'missing' : 'empty'}, but ${dirname(backup)} holds backups of it. Put one back with \`deadletter restore FILE\`, or move them away to start afresh.`,
  );
}

/** A new name is not safe from a power cut until its folder is synced. Windows cannot open a folder, and need not. */
export function syncFolderOf(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(dirname(path), 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

function finish(partial: string): void {
  const copy = new Sqlite(partial);
  try {
    // This makes the backup one whole file, and lets `hasStrayLog` tell it from a live database.
    copy.pragma('journal_mode = DELETE');
    copy.pragma('cache_size = -500');
    requireWhole(copy);
  } finally {
    copy.close();
  }
}

/**
 * Copies a database as it stands now, in small steps, while the bot may go on writing to it. The copy gets its name
 * only once it has been checked.
 */
export async function copyOver(
  database: string,
  to: string,
  onProgress?: (share: number) => void,
): Promise<void> {
  const partial = `${to}.${process.pid}.partial`;
  let source: Sqlite.Database | undefined;
  let file: number | undefined;
  try {
    source = new Sqlite(database, { readonly: true });
    // In KiB. Each page is read once.
    source.pragma('cache_size = -500');
    await mkdir(dirname(to), { recursive: true });
    file = openSync(partial, 'w', 0o600);
    // An open read pins one version of the file. Without it, each write by the bot would restart the copy.
    source.exec('BEGIN; SELECT count(*) FROM sqlite_master');
    await source.backup(partial, {
      progress({ totalPages, remainingPages }) {
        // SQLite would sync the whole copy in its last step, and every move's own sync would wait for that.
        if (file !== undefined) fdatasyncSync(file);
        onProgress?.(1 - remainingPages / totalPages);
        return PAGES_PER_STEP;
      },
    });
    source.close();
    finish(partial);
    fsyncSync(file);
    await rename(partial, to);
    syncFolderOf(to);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new StoreProblem(
      isDamage(error)
        ? `Cannot back up ${database}: it is damaged. ${RESTORE}`
        : `Cannot back up to ${to}: ${messageOf(error)}. Check the folder and its free space.`,
    );
  } finally {
    source?.close();
    if (file !== undefined) closeSync(file);
  }
}

/** Copies a database to a new file. */
export async function backUp(
  database: string,
  to: string,
  onProgress?: (share: number) => void,
): Promise<void> {
  if (!existsSync(database) || statSync(database).size === 0)
    throw new StoreProblem(`There is no database at ${database}. Check DATABASE_URL.`);
  if (existsSync(to)) throw new StoreProblem(`${to} already exists. Name a new file.`);
  await copyOver(database, to, onProgress);
}
