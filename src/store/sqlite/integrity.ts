import Sqlite from 'better-sqlite3';
import { expandEvents, stateFromText } from '../compression.ts';

/** Shorter events lie wholly on their row's own page, and there are too many to expand each day. */
const LONG_EVENTS = 300;

/** The JSON in each table's rows. */
const JSON_VALUES = {
  Table: ['record', 'state_json(CAST(state AS TEXT))'],
  Move: [`iif(octet_length(events) > ${LONG_EVENTS}, events_json(CAST(events AS BLOB)), NULL)`],
  MatchEvent: ['text'],
  User: ['record'],
};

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
  db.function('state_json', (text: string | null) => text && stateFromText(text));
  db.function('events_json', expandEvents);
  const tables = db.prepare<[], string>('SELECT name FROM sqlite_master').pluck().all();
  const count = (table: string, value: string): number =>
    db.prepare<[], number>(`SELECT count(*) FROM "${table}" WHERE NOT json_valid(${value})`).pluck().get() ??
    0;
  return Object.entries(JSON_VALUES)
    .filter(([table]) => tables.includes(table))
    .flatMap(([table, values]) => values.map((value) => count(table, value)))
    .reduce((sum, each) => sum + each, 0);
}
