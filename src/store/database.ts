import { closeSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Sqlite from 'better-sqlite3';
import { setStrayLogAside } from './backup.ts';
import { PrismaClient, type Prisma } from './generated/client.ts';
import { claim } from './lock.ts';
import { migrate } from './migrations.ts';
import { messageOf, RESTORE, StoreProblem } from './problem.ts';

export type Connection = Prisma.TransactionClient;

interface Write {
  run(tx: Connection): Promise<unknown>;
  done(): void;
  failed(error: unknown): void;
}

const WRITES_PER_COMMIT = 16;

/** Prisma's own limits are a few seconds, which a slow disk or a busy machine can use up. */
const PATIENCE = { maxWait: 60_000, timeout: 60_000 };

/** Waiting for another connection's lock stops the whole process, and Discord allows three seconds. */
const BUSY_TIMEOUT = 250;

function problemOpening(path: string, error: unknown): StoreProblem {
  if (error instanceof StoreProblem) return error;
  const damaged = error instanceof Sqlite.SqliteError && /^SQLITE_(NOTADB|CORRUPT)/.test(error.code);
  return new StoreProblem(
    damaged
      ? `${path} is damaged, or is not a database. ${RESTORE}`
      : `Cannot open the database ${path} for writing (${messageOf(error)}). Check DATABASE_URL, who may write there, and the free space.`,
  );
}

/**
 * Every call takes its turn here. The adapter has one connection, so a write made while another caller's
 * transaction is open would join it, and be lost if that one rolled back.
 */
export class Database {
  readonly path: string;
  readonly #client: PrismaClient;
  readonly #release: () => void;
  readonly #reads: (() => Promise<void>)[] = [];
  readonly #writes: Write[] = [];
  #working: Promise<void> | undefined;
  #closed = false;

  private constructor(path: string, client: PrismaClient, release: () => void) {
    this.path = path;
    this.#client = client;
    this.#release = release;
  }

  static async open(path: string, now: number): Promise<Database> {
    let release: (() => void) | undefined;
    try {
      mkdirSync(dirname(path), { recursive: true });
      release = claim(path);
      // It holds every running game's seed and secret cards, so it is for its owner's eyes only.
      closeSync(openSync(path, 'a', 0o600));
      setStrayLogAside(realpathSync(path));
      await migrate(path, now);
      const client = new PrismaClient({
        adapter: new PrismaBetterSqlite3({ url: path, timeout: BUSY_TIMEOUT }),
        // Any other format takes a stack trace for every query.
        errorFormat: 'minimal',
      });
      await client.$queryRaw`PRAGMA synchronous = FULL`;
      await client.$queryRaw`PRAGMA secure_delete = ON`;
      // In KiB. The system caches the file already.
      await client.$queryRaw`PRAGMA cache_size = -2000`;
      return new Database(path, client, release);
    } catch (error) {
      release?.();
      throw problemOpening(path, error);
    }
  }

  /** Goes ahead of the writes that are waiting. */
  read<T>(query: (db: Connection) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#reads.push(() => Promise.resolve(this.#client).then(query).then(resolve, reject));
      this.#wake();
    });
  }

  /** All or nothing, and on disk when the promise resolves. It may be run twice, so it does nothing but write. */
  write(run: (tx: Connection) => Promise<unknown>): Promise<void> {
    return new Promise((done, failed) => {
      this.#writes.push({ run, done, failed });
      this.#wake();
    });
  }

  /** Empties the write-ahead log, where deleted rows linger. A backup that is reading can hold this up. */
  async scrub(): Promise<void> {
    await this.read((db) => db.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`);
  }

  async close(): Promise<void> {
    while (this.#working) await this.#working;
    this.#closed = true;
    await this.#client.$disconnect();
    this.#release();
  }

  #wake(): void {
    // Prisma would quietly reconnect, without our lock or our pragmas.
    if (this.#closed) throw new Error('The database is closed');
    this.#working ??= this.#work();
  }

  /** SQLite blocks, so the event loop gets a turn between calls: acknowledgements cannot wait. */
  async #work(): Promise<void> {
    await nextTurn();
    while (this.#reads.length + this.#writes.length > 0) {
      for (const read of this.#reads.splice(0)) {
        await read();
        await nextTurn();
      }
      if (this.#writes.length > 0) await this.#commit(this.#writes.splice(0, WRITES_PER_COMMIT));
    }
    this.#working = undefined;
  }

  /** Waiting writes share one sync to disk. If any fails, each is tried alone. */
  async #commit(writes: readonly Write[]): Promise<void> {
    try {
      await this.#client.$transaction(async (tx) => {
        for (const [index, write] of writes.entries()) {
          if (index > 0) await nextTurn();
          await write.run(tx);
        }
      }, PATIENCE);
      for (const write of writes) write.done();
    } catch (error) {
      // The adapter leaves the transaction open if COMMIT itself fails, and could then never begin another.
      await this.#client.$executeRaw`ROLLBACK`.catch(() => undefined);
      if (writes.length === 1) writes[0]?.failed(error);
      else for (const write of writes) await this.#commit([write]);
    }
  }
}
