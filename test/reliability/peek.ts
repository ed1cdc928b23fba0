import Sqlite from 'better-sqlite3';
import { games } from '../../src/games/index.ts';
import type { TableRow } from '../../src/store/tables.ts';
import { tableFrom, type Table } from '../../src/tables/table.ts';

/** Reads the database of a bot that runs in another process. */
export function peek<Row>(database: string, sql: string, ...values: unknown[]): Row[] {
  const file = new Sqlite(database, { readonly: true });
  try {
    return file.prepare<unknown[], Row>(sql).all(...values);
  } finally {
    file.close();
  }
}

export function tableOnDisk(database: string, channel: string): Table | undefined {
  const [row] = peek<TableRow>(database, 'SELECT * FROM "Table" WHERE channelId = ?', channel);
  return row && tableFrom({ ...row, updatedAt: new Date(row.updatedAt) }, games);
}

export function jobsOnDisk(database: string, tableId = '%'): number {
  return peek(database, 'SELECT id FROM Job WHERE tableId LIKE ?', tableId).length;
}
