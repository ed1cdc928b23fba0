import { existsSync } from 'node:fs';
import { chmod, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { messageOf, StoreProblem } from './problem.ts';

const DAILY_BACKUPS = 7;
const PAGES_PER_STEP = 400;

/** Where a backup of this database goes unless told otherwise. */
export function backupPath(database: string, label: string): string {
  return join(dirname(database), 'backups', `${basename(database, extname(database))}-${label}.db`);
}

/** Copies a database as it stands now, in small steps, while the bot may go on writing to it. */
export async function backUp(
  database: string,
  to: string,
  onProgress?: (share: number) => void,
): Promise<void> {
  if (!existsSync(database))
    throw new StoreProblem(`There is no database at ${database}. Check DATABASE_URL.`);
  if (existsSync(to)) throw new StoreProblem(`${to} already exists. Name a new file.`);
  const partial = `${to}.${process.pid}.partial`;
  const source = new Sqlite(database, { readonly: true });
  try {
    await mkdir(dirname(to), { recursive: true });
    // An open read pins one version of the file. Without it, each write by the bot would restart the copy.
    source.exec('BEGIN; SELECT count(*) FROM sqlite_master');
    await source.backup(partial, {
      progress({ totalPages, remainingPages }) {
        onProgress?.(1 - remainingPages / totalPages);
        return PAGES_PER_STEP;
      },
    });
    await chmod(partial, 0o600);
    await rename(partial, to);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new StoreProblem(
      `Cannot back up to ${to}: ${messageOf(error)}. Check the folder and its free space.`,
    );
  } finally {
    source.close();
  }
}

/** Makes today's backup if it is missing, and drops all but the last seven. Returns the path of a new one. */
export async function backUpDaily(database: string, now: number): Promise<string | undefined> {
  const path = backupPath(database, `daily-${new Date(now).toISOString().slice(0, 10)}`);
  if (existsSync(path)) return undefined;
  await backUp(database, path);
  const prefix = basename(backupPath(database, 'daily-'), '.db');
  const ours = (await readdir(dirname(path))).filter((name) => name.startsWith(prefix)).sort();
  const kept = ours.filter((name) => name.endsWith('.db')).slice(-DAILY_BACKUPS);
  for (const name of ours) if (!kept.includes(name)) await rm(join(dirname(path), name), { force: true });
  return path;
}
