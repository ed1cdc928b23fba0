import Sqlite from 'better-sqlite3';

/** The columns that hold JSON, by table. */
const JSON_COLUMNS = { Table: ['record', 'state'], Move: ['events'], MatchEvent: ['text'], User: ['record'] };

export function isDamage(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(NOTADB|CORRUPT)/.test(error.code);
}

/** Reads every page and index, and throws what SQLite would on meeting the damage. */
export function requireWhole(db: Sqlite.Database): void {
  if (db.pragma('integrity_check(1)', { simple: true }) !== 'ok')
    throw new Sqlite.SqliteError('database disk image is malformed', 'SQLITE_CORRUPT');
}

/** SQLite's own check passes a page that holds nothing but the end of a long value, whatever is on it. */
export function countGarbled(db: Sqlite.Database): number {
  const tables = db.prepare<[], string>('SELECT name FROM sqlite_master').pluck().all();
  const count = (table: string, column: string): number =>
    db
      .prepare<[], number>(`SELECT count(*) FROM "${table}" WHERE NOT json_valid("${column}")`)
      .pluck()
      .get() ?? 0;
  return Object.entries(JSON_COLUMNS)
    .filter(([table]) => tables.includes(table))
    .flatMap(([table, columns]) => columns.map((column) => count(table, column)))
    .reduce((sum, each) => sum + each, 0);
}
