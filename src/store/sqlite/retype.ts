import type { Connection, Retyped } from '../database.ts';
import { messageOf } from '../problem.ts';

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
  BIGINT: 'integer',
  BOOLEAN: 'integer',
  BLOB: 'blob',
};

const USER_COLUMNS = /^User\.id$|\.(userId|owner|moderatorId|subjectId)$/;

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

/** `update` says how many values it changed. */
async function updateColumns(
  tx: Connection,
  update: (column: Column) => number | Promise<number>,
): Promise<Retyped> {
  await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
  const columns = await tx.$queryRaw<Column[]>`
    SELECT t.name AS "table", c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name GLOB '[A-Z]*'`;
  const counts: Retyped = {};
  for (const column of columns) {
    const count = await update(column);
    if (count > 0) counts[column.table] = (counts[column.table] ?? 0) + count;
  }
  return counts;
}

/**
 * SQLite lets any column hold any type, and Prisma fails a whole query on one such value. This gives each its
 * column's type. Text keeps its bytes, so what is left is either sound or damaged in the ordinary way.
 */
export function retype(tx: Connection): Promise<Retyped> {
  return updateColumns(tx, (column) => {
    const { table, name, type } = column;
    const storedAs = STORED_AS[type];
    if (storedAs === undefined) return 0;
    return tx.$executeRawUnsafe(
      `UPDATE OR IGNORE "${table}" SET "${name}" = ${retyped(column, storedAs)}
      WHERE typeof("${name}") NOT IN ('${storedAs}', 'null')`,
    );
  });
}

/**
 * An id that has become a BLOB fails no query: it is just never found. Where the bot has since stored the same key
 * as text, one of the two rows goes, so this is only for a user who is being deleted.
 */
export function retypeUser(tx: Connection, id: string): Promise<Retyped> {
  return updateColumns(tx, ({ table, name }) =>
    USER_COLUMNS.test(`${table}.${name}`)
      ? tx.$executeRawUnsafe(
          `UPDATE OR REPLACE "${table}" SET "${name}" = ? WHERE "${name}" = CAST(? AS BLOB)`,
          id,
          id,
        )
      : 0,
  );
}
