import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { isDamage } from './integrity.ts';
import type { MatchRow } from './matches.ts';
import { migrationStatus } from './migrations.ts';
import { unpacked } from './moves.ts';
import { messageOf, RESTORE, StoreProblem } from './problem.ts';
import type { RepairAction, RepairOutcome } from './repairs.ts';
import { hasStrayLog } from './write-ahead-log.ts';
import type { PackRow } from './packs.ts';

type StoredMatch = Omit<MatchRow, 'wakeAt' | 'updatedAt'> & { wakeAt: string | null; updatedAt: string };

interface StoredMove extends Pick<PastMove, 'number' | 'saveVersion' | 'events'> {
  readonly posted: number;
  readonly undone: number;
  readonly snapshot: Uint8Array | null;
  readonly restore: Uint8Array | null;
}

export interface PastMove {
  readonly number: number;
  readonly saveVersion: number;
  readonly events: string;
  readonly posted: boolean;
  readonly undone: boolean;
  /** Nothing if none was kept. It throws if the bytes are damaged. */
  readonly state: (which: 'snapshot' | 'restore') => string | undefined;
}

/** All that is stored of how a match came to stand as it does. */
export interface Past {
  readonly moves: readonly PastMove[];
  /** The JSON of what happened beside the moves. */
  readonly events: readonly string[];
}

/** Reads a BLOB in a row of text as the bot will, once it has retyped it. */
function asText<Row extends object>(row: Row): Row {
  const blobs = Object.entries(row).filter(([, value]) => Buffer.isBuffer(value));
  return { ...row, ...Object.fromEntries(blobs.map(([column, value]) => [column, String(value)])) };
}

export interface Repair {
  readonly action: RepairAction;
  readonly outcome: RepairOutcome | null;
}

/** A command's look at a database that the bot may be using. It takes no lock, upgrades nothing and changes no match. */
export class Visit {
  readonly #db: Sqlite.Database;
  readonly #applied: readonly string[];
  readonly upToDate: boolean;

  private constructor(db: Sqlite.Database) {
    const { applied, pending } = migrationStatus(db);
    this.#db = db;
    this.#applied = applied;
    this.upToDate = pending.length === 0;
  }

  static async to<T>(
    path: string,
    access: 'read' | 'write',
    use: (visit: Visit) => T | Promise<T>,
  ): Promise<T> {
    if (!existsSync(path)) throw new StoreProblem(`There is no database at ${path}. Check DATABASE_URL.`);
    if (hasStrayLog(path))
      throw new StoreProblem(
        `${path} has been copied over another database. Start the bot afresh on it first.`,
      );
    let db: Sqlite.Database | undefined;
    try {
      db = new Sqlite(path, { readonly: access === 'read' });
      db.pragma('synchronous = FULL');
      return await use(new Visit(db));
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

  /** One at a time, the most recently played first. */
  *openMatches(): Generator<MatchRow> {
    if (this.#applied.length === 0) return;
    const query = 'SELECT * FROM "Table" WHERE openIn NOT NULL ORDER BY updatedAt DESC';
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
    const moves = this.#db
      .prepare<{ id: string }, StoredMove>(
        `SELECT number, saveVersion, CAST(events AS TEXT) AS events, posted, undone, snapshot, restore
        FROM Move WHERE tableId IN (@id, CAST(@id AS BLOB)) ORDER BY number`,
      )
      .all({ id: matchId })
      .map((move): PastMove => ({
        ...move,
        posted: Boolean(move.posted),
        undone: Boolean(move.undone),
        state: (which) => (move[which] === null ? undefined : unpacked(move[which])),
      }));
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

  /** Takes the place of any earlier request about this match. */
  askForRepair(matchId: string, action: RepairAction): void {
    this.#db.prepare('REPLACE INTO Repair (tableId, action) VALUES (?, ?)').run(matchId, action);
  }
}
