import { createHash } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { LEDGER } from '../ledger.ts';
import { StoreProblem } from '../problem.ts';
import { migrating } from './migrations.ts';
import { withClient, type Server } from './server.ts';

/** Rows go in batches of this many, or fewer once they come to so many characters. */
const BATCH = { rows: 1000, characters: 4_000_000 };

interface Table {
  readonly name: string;
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

type Value = string | number | boolean | Buffer | null;
type Row = Record<string, Value>;

/** Those that have foreign keys come after those that they refer to. */
const TABLES = `
  SELECT c.relname AS name,
    json_agg(json_build_object('name', attname, 'type', atttypid::regtype) ORDER BY attnum) AS columns
  FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped
  WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname <> '${LEDGER}'
  GROUP BY c.oid ORDER BY EXISTS (SELECT FROM pg_constraint WHERE conrelid = c.oid AND contype = 'f'), 1`;

/** A value of SQLite's, as PostgreSQL writes it in JSON. */
function inPostgres(value: Value, type: string): unknown {
  if (value === null) return null;
  if (type === 'boolean') return Boolean(value);
  if (Buffer.isBuffer(value)) return type === 'bytea' ? `\\x${value.toString('hex')}` : value.toString();
  if (!type.startsWith('timestamp')) return value;
  return new Date(typeof value === 'number' ? value : String(value)).toISOString().replace(/\.?0*Z$/, '');
}

/** Counts rows and sums their hashes, so that their order does not matter. */
class Digest {
  rows = 0;
  sum = 0n;

  add(json: string): void {
    this.rows += 1;
    this.sum += BigInt(`0x${createHash('sha256').update(json).digest('hex')}`);
  }
}

function* batchesOf(file: Sqlite.Database, { name, columns }: Table): Generator<string[]> {
  let batch: string[] = [];
  let characters = 0;
  for (const row of file.prepare<[], Row>(`SELECT * FROM "${name}"`).iterate()) {
    const values = columns.map((column) => [column.name, inPostgres(row[column.name] ?? null, column.type)]);
    const json = JSON.stringify(Object.fromEntries(values));
    characters += json.length;
    if (batch.push(json) < BATCH.rows && characters < BATCH.characters) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  yield batch;
}

async function readBack(
  client: pg.Client,
  { name }: Table,
  onRows: (count: number) => void,
): Promise<Digest> {
  const digest = new Digest();
  await client.query(`DECLARE copied NO SCROLL CURSOR FOR SELECT to_json(t) AS row FROM "${name}" t`);
  for (;;) {
    const { rows } = await client.query<{ row: object }>(`FETCH ${BATCH.rows} FROM copied`);
    if (rows.length === 0) break;
    for (const { row } of rows) digest.add(JSON.stringify(row));
    onRows(rows.length);
  }
  await client.query('CLOSE copied');
  return digest;
}

async function copyTable(
  file: Sqlite.Database,
  client: pg.Client,
  table: Table,
  onRows: (count: number) => void,
): Promise<void> {
  const name = `"${table.name}"`;
  const sent = new Digest();
  // The totals that they keep are copied too.
  await client.query(`ALTER TABLE ${name} DISABLE TRIGGER USER`);
  for (const batch of batchesOf(file, table)) {
    await client.query(`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`, [
      `[${batch.join(',')}]`,
    ]);
    for (const json of batch) sent.add(json);
    onRows(batch.length);
  }
  await client.query(`ALTER TABLE ${name} ENABLE TRIGGER USER`);
  const stored = await readBack(client, table, onRows);
  if (stored.rows !== sent.rows || stored.sum !== sent.sum) throw new RangeError('it reads back differently');
}

/** A job's id is part of its nonce, so none may be given out again. */
async function continueIds(file: Sqlite.Database, client: pg.Client): Promise<void> {
  const counters = file.prepare<[], { name: string; seq: number }>(
    'SELECT * FROM sqlite_sequence WHERE seq > 0',
  );
  for (const { name, seq } of counters.all())
    await client.query(`SELECT setval(pg_get_serial_sequence($1, 'id'), $2)`, [`"${name}"`, seq]);
}

async function emptyTables(client: pg.Client, server: Server): Promise<Table[]> {
  const { rows: tables } = await client.query<Table>(TABLES);
  for (const { name } of tables)
    if ((await client.query(`SELECT FROM "${name}" LIMIT 1`)).rowCount)
      throw new StoreProblem(`${server.name} is already in use. Copy into a new, empty database.`);
  return tables;
}

/**
 * Copies every row of an up-to-date SQLite file that nobody is writing to, and reads each back. It is all one
 * transaction, so a failure leaves PostgreSQL as it was. Gives the number of rows.
 */
export async function copyToServer(
  path: string,
  server: Server,
  show: (share: number) => void,
): Promise<number> {
  const file = new Sqlite(path, { readonly: true });
  const copyAll = async (client: pg.Client): Promise<number> => {
    const tables = await emptyTables(client, server);
    const count = ({ name }: Table): number =>
      file.prepare<[], number>(`SELECT count(*) FROM "${name}"`).pluck().get() ?? 0;
    const total = tables.reduce((sum, table) => sum + count(table), 0);
    let handled = 0;
    for (const table of tables)
      await copyTable(file, client, table, (rows) => show((handled += rows) / (2 * total || 1))).catch(
        (error: unknown) => {
          if (!(error instanceof pg.DatabaseError || error instanceof RangeError)) throw error;
          throw new StoreProblem(
            `Nothing was copied, as PostgreSQL cannot hold the table ${table.name} as it is (${error.message}). Run \`deadletter doctor\`, and end any damaged game.`,
          );
        },
      );
    await continueIds(file, client);
    await client.query('ANALYZE');
    return total;
  };
  try {
    return await withClient(server, (client) => migrating(client, server, () => copyAll(client)));
  } finally {
    file.close();
  }
}
