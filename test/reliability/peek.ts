import Sqlite from 'better-sqlite3';
import { games } from '../../src/games/index.ts';
import type { MatchRow } from '../../src/store/matches.ts';
import { matchFrom, type Match } from '../../src/matches/model/match.ts';

/** Reads the database of a bot that runs in another process. */
export function peek<Row>(database: string, sql: string, ...values: unknown[]): Row[] {
  const file = new Sqlite(database, { readonly: true });
  try {
    return file.prepare<unknown[], Row>(sql).all(...values);
  } finally {
    file.close();
  }
}

export function matchOnDisk(database: string, channel: string): Match | undefined {
  const [row] = peek<MatchRow>(database, 'SELECT * FROM "Table" WHERE channelId = ?', channel);
  return row && matchFrom({ ...row, updatedAt: new Date(row.updatedAt) }, games, null);
}

export function jobsOnDisk(database: string, matchId = '%'): number {
  return peek(database, 'SELECT id FROM Job WHERE tableId LIKE ?', matchId).length;
}
