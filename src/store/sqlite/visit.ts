import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { isDamage } from './integrity.ts';
import type { MatchRow } from '../matches.ts';
import { migrationStatus, PACKED_HISTORY } from './migrations.ts';
import { messageOf, RESTORE, StoreProblem } from '../problem.ts';
import type { RepairAction } from '../repairs.ts';
import { pastMoves, type Past, type Repair, type StoredMove, type Visit } from '../visit.ts';
import { isClaimed } from './lock.ts';
import { hasStrayLog } from './write-ahead-log.ts';
import type { PackRow } from '../packs.ts';

type StoredMatch = Omit<MatchRow, 'wakeAt' | 'updatedAt'> & { wakeAt: string | null; updatedAt: string };

/** Reads a BLOB in a row of text as the bot will, once it has retyped it. */
function asText<Row extends object>(row: Row): Row {
  const blobs = Object.entries(row).filter(([, value]) => Buffer.isBuffer(value));
  return { ...row, ...Object.fromEntries(blobs.map(([column, value]) => [column, String(value)])) };
}

/** It reads a file of any release, by plain SQL. */
export class SqliteVisit implements Visit {
  readonly #db: Sqlite.Database;
  readonly #applied: readonly string[];
  readonly name: string;
  readonly upToDate: boolean;

  private constructor(db: Sqlite.Database) {
    const { applied, pending } = migrationStatus(db);
    this.#db = db;
    this.name = db.name;
    this.#applied = applied;
    this.upToDate = pending.length === 0;
  }

  static async to<T>(path: string, access: 'read' | 'write', use: (visit: Visit) => Promise<T>): Promise<T> {
    if (!existsSync(path)) throw new StoreProblem(`There is no database at ${path}. Check DATABASE_URL.`);
    if (hasStrayLog(path))
      throw new StoreProblem(
        `${path} has been copied over another database. Start the bot afresh on it first.`,
      );
    let db: Sqlite.Database | undefined;
    try {
      db = new Sqlite(path, { readonly: access === 'read' });
      db.pragma('synchronous = FULL');
      return await use(new SqliteVisit(db));
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error;
      throw new StoreProblem(
        isDamage(error)
          ? `${path} is damaged. ${RESTORE}`
          : `Cannot ${access} ${path} (${messageOf(error)}). Run this as the bot's own user.`,
      );
    } finally {
      db?.close();
    }
  }

  botIsRunning(): boolean {
    return isClaimed(this.name);
  }

  *openMatches(): Generator<MatchRow> {
    if (this.#applied.length === 0) return;
    const query = 'SELECT * FROM "Table" WHERE openIn NOT NULL';
    for (const stored of this.#db.prepare<[], StoredMatch>(query).iterate()) {
      const { wakeAt, updatedAt, ...row } = asText(stored);
      yield {
        ...row,
        pack: row.pack ?? null,
        wakeAt: wakeAt === null ? null : new Date(wakeAt),
        updatedAt: new Date(updatedAt),
      };
    }
  }

  pastOf(matchId: string): Past {
    const restore = this.#applied.includes(PACKED_HISTORY)
      ? '(SELECT state FROM RestorePoint r WHERE r.tableId = Move.tableId AND r.number = Move.number)'
      : 'restore';
    const moves = pastMoves(
      this.#db
        .prepare<{ id: string }, StoredMove>(
          `SELECT number, saveVersion, posted, undone, CAST(events AS BLOB) AS events,
            CAST(snapshot AS BLOB) AS snapshot, CAST(${restore} AS BLOB) AS restore
          FROM Move WHERE tableId IN (@id, CAST(@id AS BLOB)) ORDER BY number`,
        )
        .all({ id: matchId }),
    );
    if (!this.#applied.some((name) => name.endsWith('_history'))) return { moves, events: [] };
    const query = 'SELECT CAST(text AS TEXT) FROM MatchEvent WHERE tableId = ?';
    return { moves, events: this.#db.prepare<[string], string>(query).pluck().all(matchId) };
  }

  pack(hash: string | null): PackRow | null {
    if (hash === null) return null;
    const row = this.#db.prepare<[string], PackRow>('SELECT * FROM "Pack" WHERE hash = ?').get(hash);
    return row ? asText(row) : null;
  }

  userRecords(): Iterable<string> {
    if (this.#applied.length === 0) return [];
    return this.#db.prepare<[], string>('SELECT record FROM User').pluck().iterate();
  }

  repairOf(matchId: string): Repair | undefined {
    if (!this.upToDate) return undefined;
    return this.#db
      .prepare<[string], Repair>('SELECT action, outcome FROM Repair WHERE tableId = ?')
      .get(matchId);
  }

  askForRepair(matchId: string, action: RepairAction): void {
    this.#db.prepare('REPLACE INTO Repair (tableId, action) VALUES (?, ?)').run(matchId, action);
  }
}
