import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { SqliteDatabase } from '../../src/store/sqlite/database.ts';
import { MONDAY, scratchFolder } from '../support/club.ts';

export const scratchPath = () => join(scratchFolder(), 'games.db');

export async function openDatabase(path = scratchPath()) {
  const db = await SqliteDatabase.open(path, MONDAY);
  onTestFinished(() => db.close());
  return db;
}

export const addUser = (db: SqliteDatabase, id: string, record = '{}') =>
  db.write((tx) => tx.user.create({ data: { id, record } }));

/** Looks at a file through a connection of its own, so that it sees only what is committed. */
export function withFile<T>(path: string, use: (file: Sqlite.Database) => T): T {
  const file = new Sqlite(path, { fileMustExist: true });
  try {
    return use(file);
  } finally {
    file.close();
  }
}

export const usersIn = (path: string) =>
  withFile(path, (file) => file.prepare('SELECT id FROM User ORDER BY id').pluck().all());

/** Zeroes the last page that holds this table's rows. */
export function zeroPageOf(path: string, table: string) {
  const page = withFile(path, (file) =>
    file
      .prepare<[string], number>('SELECT pageno FROM dbstat WHERE name = ? ORDER BY path DESC')
      .pluck()
      .get(table),
  );
  writeFileSync(path, readFileSync(path).fill(0, (page - 1) * 4096, page * 4096));
}
