import { closeSync, existsSync, fdatasyncSync, openSync, readSync, renameSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { messageOf, StoreProblem } from './problem.ts';

const DAILY_BACKUPS = 7;
const PAGES_PER_STEP = 200;

/** Where a SQLite file's header says whether it has a write-ahead log, and the value for none. */
const JOURNAL_BYTE = 18;
const NO_LOG = 1;

/** A daily backup, or what SQLite or an interrupted copy left beside one. */
const DATED = /^\d{4}-\d\d-\d\d\.db($|-|\.\d+\.partial)/;

/** Where a backup of this database goes unless told otherwise. */
export function backupPath(database: string, label: string): string {
  return join(dirname(database), 'backups', `${basename(database, extname(database))}-${label}.db`);
}

/** Copies a database as it stands now, in small steps, while the bot may go on writing to it. */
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
    const copy = new Sqlite(partial);
    // This makes the backup one whole file, and lets `setStrayLogAside` tell it from a live database.
    copy.pragma('journal_mode = DELETE');
    copy.close();
    await rename(partial, to);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new StoreProblem(
      `Cannot back up to ${to}: ${messageOf(error)}. Check the folder and its free space.`,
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
  if (!existsSync(database))
    throw new StoreProblem(`There is no database at ${database}. Check DATABASE_URL.`);
  if (existsSync(to)) throw new StoreProblem(`${to} already exists. Name a new file.`);
  await copyOver(database, to, onProgress);
}

/**
 * A backup copied over a database that crashed has that one's write-ahead log beside it, which SQLite would
 * replay into it and so ruin it. Call this before anything opens the file.
 */
export function setStrayLogAside(database: string): void {
  if (!existsSync(`${database}-wal`)) return;
  const journal = Buffer.alloc(1);
  const file = openSync(database, 'r');
  readSync(file, journal, { position: JOURNAL_BYTE });
  closeSync(file);
  if (journal[0] === NO_LOG) renameSync(`${database}-wal`, `${database}.replaced-wal`);
}

export function dailyPath(database: string, now: number): string {
  return backupPath(database, `daily-${new Date(now).toISOString().slice(0, 10)}`);
}

/** Makes today's backup if it is missing, and drops all but the last seven. Returns the path of a new one. */
export async function backUpDaily(
  database: string,
  now: number,
  onProgress?: (share: number) => void,
): Promise<string | undefined> {
  const path = dailyPath(database, now);
  if (existsSync(path)) return undefined;
  await backUp(database, path, onProgress);
  const prefix = basename(backupPath(database, 'daily-'), '.db');
  const ours = (await readdir(dirname(path)))
    .filter((name) => name.startsWith(prefix) && DATED.test(name.slice(prefix.length)))
    .sort();
  const kept = ours.filter((name) => name.endsWith('.db')).slice(-DAILY_BACKUPS);
  for (const name of ours) if (!kept.includes(name)) await rm(join(dirname(path), name), { force: true });
  return path;
}
