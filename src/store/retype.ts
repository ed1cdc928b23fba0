import type { Connection } from './database.ts';
import { messageOf } from './problem.ts';

/** How many values in each table had the wrong type. */
export type Retyped = Record<string, number>;

interface Column {
  readonly table: string;
  readonly name: string;
  readonly type: string;
}

/** Prisma's words for a value that it cannot read, and its adapter's for a number that is no date. */
const WORDS = /Expected an? [a-z ]+ (in|for) column|Invalid time value/;

/** SQLite's name for what a column of each declared type holds. */
const STORED_AS: Readonly<Record<string, string>> = {
  TEXT: 'text',
  DATETIME: 'text',
  INTEGER: 'integer',
  BOOLEAN: 'integer',
  BLOB: 'blob',
};

export function isMistyped(error: unknown): boolean {
  return WORDS.test(messageOf(error));
}

function retyped({ table, name, type }: Column, storedAs: string): string {
  // The present, since a date long past could set off a deletion.
  if (type === 'DATETIME') return `strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now')`;
  // Above any version that the bot remembers, or the row would seem out of date for ever. It still fits 32 bits.
  if (table === 'Table' && name === 'version') return 'unixepoch() / 2';
  return `CAST("${name}" AS ${storedAs})`;
}

/**
 * SQLite lets any column hold any type, and Prisma fails a whole query on one such value. This gives each its
 * column's type. Text keeps its bytes, so what is left is either sound or damaged in the ordinary way.
 */
export async function retype(tx: Connection): Promise<Retyped> {
  await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
  const columns = await tx.$queryRaw<Column[]>`
    SELECT t.name AS "table", c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name GLOB '[A-Z]*'`;
  const counts: Retyped = {};
  for (const column of columns) {
    const { table, name, type } = column;
    const storedAs = STORED_AS[type];
    if (storedAs === undefined) continue;
    const count = await tx.$executeRawUnsafe(
      `UPDATE OR IGNORE "${table}" SET "${name}" = ${retyped(column, storedAs)}
      WHERE typeof("${name}") NOT IN ('${storedAs}', 'null')`,
    );
    if (count > 0) counts[table] = (counts[table] ?? 0) + count;
  }
  return counts;
}
