import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaClient, type Prisma } from './generated/client.ts';
import { claim } from './lock.ts';
import { migrate } from './migrations.ts';
import { messageOf, StoreProblem } from './problem.ts';

export type Connection = Prisma.TransactionClient;

interface Write {
  run(tx: Connection): Promise<unknown>;
  done(): void;
  failed(error: unknown): void;
}

const WRITES_PER_COMMIT = 16;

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
      await migrate(path, now);
      const client = new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: path }) });
      await client.$queryRaw`PRAGMA synchronous = FULL`;
      await client.$queryRaw`PRAGMA secure_delete = FAST`;
      return new Database(path, client, release);
    } catch (error) {
      release?.();
      if (error instanceof StoreProblem) throw error;
      throw new StoreProblem(
        `Cannot open the database ${path} for writing (${messageOf(error)}). Check DATABASE_URL and who may write there.`,
      );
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
      await this.#client.$transaction(
        async (tx) => {
          for (const [index, write] of writes.entries()) {
            if (index > 0) await nextTurn();
            await write.run(tx);
          }
        },
        { timeout: 60_000 },
      );
      for (const write of writes) write.done();
    } catch (error) {
      if (writes.length === 1) writes[0]?.failed(error);
      else for (const write of writes) await this.#commit([write]);
    }
  }
}
