import { closeSync, existsSync, openSync, readSync, renameSync } from 'node:fs';

/** Where a SQLite file's header says whether it has a write-ahead log, and the values for each answer. */
const JOURNAL_BYTE = 18;
const JOURNALS = { none: 1, log: 2 };

/** A live database has a log, and a backup has none. Anything else is not a SQLite file. */
export function journalOf(file: number): 'none' | 'log' | undefined {
  const byte = Buffer.alloc(1);
  readSync(file, byte, { position: JOURNAL_BYTE });
  return (['none', 'log'] as const).find((journal) => JOURNALS[journal] === byte[0]);
}

/** Closing a file drops every lock that the process has on it, so this is not for a database that it has open. */
function journalAt(database: string): ReturnType<typeof journalOf> {
  if (!existsSync(database) || !existsSync(`${database}-wal`)) return undefined;
  const file = openSync(database, 'r');
  try {
    return journalOf(file);
  } finally {
    closeSync(file);
  }
}

export function hasLog(database: string): boolean {
  return journalAt(database) === 'log';
}

export function setLogAside(database: string): void {
  renameSync(`${database}-wal`, `${database}.replaced-wal`);
}

/** A backup copied over a database that crashed has that one's log beside it, which SQLite would replay into it. */
export function hasStrayLog(database: string): boolean {
  return journalAt(database) === 'none';
}
