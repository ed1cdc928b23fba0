import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';
import { backUp, backupPath, backupsOf } from './backup.ts';
import { countGarbled, isDamage } from './integrity.ts';

const DAILY_BACKUPS = 7;

const DAILY = /^daily-\d{4}-\d\d-\d\d\.db$/;

/** What SQLite or an interrupted copy left beside one. */
const LEFTOVER = /^daily-\d{4}-\d\d-\d\d\.db(-|\.\d+\.partial)/;

export function dailyPath(database: string, now: number): string {
  return backupPath(database, `daily-${new Date(now).toISOString().slice(0, 10)}`);
}

function garbledIn(backup: string): number {
  const db = new Sqlite(backup, { readonly: true });
  try {
    db.pragma('cache_size = -500');
    return countGarbled(db);
  } catch (error) {
    if (isDamage(error)) return Infinity;
    throw error;
  } finally {
    db.close();
  }
}

/** Of these backups, newest first, those past the seventh. One stays while it has less damage than every newer one. */
function surplus(backups: readonly string[]): string[] {
  if (backups.length <= DAILY_BACKUPS) return [];
  let least = Infinity;
  return backups.filter((backup, age) => {
    const garbled = least === 0 ? 0 : garbledIn(backup);
    const soundest = garbled < least;
    least = Math.min(least, garbled);
    return age >= DAILY_BACKUPS && !soundest;
  });
}

/** Makes today's backup if it is missing, and only then drops old ones. Returns the path of a new one. */
export async function backUpDaily(
  database: string,
  now: number,
  onProgress?: (share: number) => void,
): Promise<string | undefined> {
  const today = dailyPath(database, now);
  if (existsSync(today)) return undefined;
  await backUp(database, today, onProgress);
  // Those dated later are neither counted nor dropped: it may be today's clock that is wrong.
  const past = backupsOf(database, DAILY).filter((backup) => backup <= today);
  for (const path of [...surplus(past.reverse()), ...backupsOf(database, LEFTOVER)])
    await rm(path, { force: true });
  return today;
}
