import { closeSync, mkdirSync, openSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { backupPath, syncFolderOf, timeLabel } from './backup.ts';
import { takesWrite, type Connection, type Database, type Retyped } from '../database.ts';
import { DatabaseLost, type Fault } from '../faults.ts';
import { faultBehind } from './faults.ts';
import { PrismaClient } from '../generated/client.ts';
import { isDamage } from './integrity.ts';
import { LiveFile } from './live-file.ts';
import { claim, type Lock } from './lock.ts';
import { migrate } from './migrations.ts';
import { noPeers } from '../peers.ts';
import { messageOf, RESTORE, StoreProblem } from '../problem.ts';
import { isMistyped, retype, retypeUser } from './retype.ts';
import { hasStrayLog, setLogAside } from './write-ahead-log.ts';

interface Write {
  run(tx: Connection): Promise<unknown>;
  done(): void;
  failed(error: unknown): void;
}

const WRITES_PER_COMMIT = 16;

/** More than a move writes, so that a few bytes of room do not pass for a cure. */
const TRIAL_BYTES = 2 ** 18;

/** Prisma's own limits are a few seconds, which a slow disk or a busy machine can use up. */
const PATIENCE = { maxWait: 60_000, timeout: 60_000 };

/** Waiting for another connection's lock stops the whole process, and Discord allows three seconds. */
const BUSY_TIMEOUT = 250;

function problemOpening(path: string, error: unknown): StoreProblem {
  if (error instanceof StoreProblem) return error;
  return new StoreProblem(
    isDamage(error)
      ? `${path} is damaged, or is not a database. ${RESTORE}`
      : `Cannot open the database ${path} for writing (${messageOf(error)}). Check DATABASE_URL, who may write there, and the free space.`,
  );
}

/**
 * Every call takes its turn here. The adapter has one connection, so a write made while another caller's
 * transaction is open would join it, and be lost if that one rolled back.
 */
export class SqliteDatabase implements Database {
  readonly path: string;
  readonly peers = noPeers();
  readonly #client: PrismaClient;
  readonly #file: LiveFile;
  readonly #reads: (() => Promise<void>)[] = [];
  readonly #writes: Write[] = [];
  #working: Promise<void> | undefined;
  #closed = false;
  /** Damage stays until a restart. The other faults end when a trial write is taken. */
  #fault: Fault | undefined;
  /** The last process may have died before its scrub was done. */
  #scrubOwed = true;
  #retyping: Promise<void> | undefined;
  readonly #retyped: Retyped[] = [];

  private constructor(path: string, client: PrismaClient, file: LiveFile) {
    this.path = path;
    this.#client = client;
    this.#file = file;
  }

  get name(): string {
    return this.path;
  }

  static async open(
    path: string,
    now: number,
    onProgress?: (share: number) => void,
  ): Promise<SqliteDatabase> {
    let lock: Lock | undefined;
    try {
      mkdirSync(dirname(path), { recursive: true });
      lock = claim(path);
      // It holds every running game's seed and secret cards, so it is for its owner's eyes only.
      closeSync(openSync(path, 'a', 0o600));
      if (hasStrayLog(realpathSync(path))) setLogAside(realpathSync(path));
      await migrate(path, now, { onProgress });
      const client = new PrismaClient({
        adapter: new PrismaBetterSqlite3({ url: path, timeout: BUSY_TIMEOUT }),
        // Any other format takes a stack trace for every query.
        errorFormat: 'minimal',
      });
      await client.$queryRaw`PRAGMA synchronous = FULL`;
      // On macOS an ordinary sync stops at the drive's cache. Checkpoints follow this setting too.
      await client.$queryRaw`PRAGMA fullfsync = ON`;
      await client.$queryRaw`PRAGMA secure_delete = ON`;
      // In KiB. The system caches the file already.
      await client.$queryRaw`PRAGMA cache_size = -2000`;
      // The first read makes the write-ahead log, which is watched with the file.
      const [header] = await client.$queryRaw<{ user_version: bigint }[]>`PRAGMA user_version`;
      return new SqliteDatabase(path, client, new LiveFile(path, lock, Number(header?.user_version)));
    } catch (error) {
      lock?.release();
      throw problemOpening(path, error);
    }
  }

  /** Goes ahead of the writes that are waiting. */
  read<T>(query: (db: Connection) => Promise<T>): Promise<T> {
    return this.#retypingIfNeeded(() => this.#read(query));
  }

  write(run: (tx: Connection) => Promise<unknown>): Promise<void> {
    return this.#retypingIfNeeded(() => this.#write(run));
  }

  takeRetyped(): Retyped[] {
    return this.#retyped.splice(0);
  }

  async retypeUser(id: string): Promise<void> {
    let retyped: Retyped = {};
    await this.write(async (tx) => (retyped = await retypeUser(tx, id)));
    if (Object.keys(retyped).length > 0) this.#retyped.push(retyped);
  }

  async #retypingIfNeeded<T>(call: () => Promise<T>): Promise<T> {
    try {
      return await call();
    } catch (error) {
      if (!isMistyped(error)) throw error;
      await (this.#retyping ??= this.#retype().finally(() => (this.#retyping = undefined)));
      return call();
    }
  }

  async #retype(): Promise<void> {
    let retyped: Retyped = {};
    await this.#write(async (tx) => (retyped = await retype(tx)));
    this.#retyped.push(retyped);
  }

  #read<T>(query: (db: Connection) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#reads.push(() =>
        Promise.resolve(this.#client)
          .then(query)
          .catch((error: unknown) => {
            this.#note(error);
            throw error;
          })
          .then(resolve, reject),
      );
      this.#wake();
    });
  }

  #write(run: (tx: Connection) => Promise<unknown>): Promise<void> {
    return new Promise((done, failed) => {
      this.#writes.push({ run, done, failed });
      this.#wake();
    });
  }

  async fault(): Promise<Fault | undefined> {
    const mended = this.#fault && this.#fault !== 'damaged' && (await takesWrite(this, TRIAL_BYTES));
    if (mended && this.#fault !== 'damaged') this.#fault = undefined;
    return this.#file.loss() ?? this.#fault;
  }

  /** Empties the write-ahead log, where deleted rows linger. While a backup is reading, it is left to `finishScrub`. */
  scrub(): Promise<void> {
    this.#scrubOwed = true;
    return this.finishScrub();
  }

  async finishScrub(): Promise<void> {
    if (!this.#scrubOwed) return;
    await this.read(async (db) => {
      this.#requireFile();
      await db.$queryRaw`PRAGMA busy_timeout = 0`;
      try {
        const [result] = await db.$queryRaw<{ busy: bigint }[]>`PRAGMA wal_checkpoint(TRUNCATE)`;
        this.#scrubOwed = result?.busy !== 0n;
        this.#requireFile();
      } finally {
        await db.$queryRawUnsafe(`PRAGMA busy_timeout = ${BUSY_TIMEOUT}`);
      }
    });
  }

  /** A deleted file lasts for as long as it is open. */
  async rescue(now: number): Promise<boolean> {
    if (this.#file.movedWithFolder) return false;
    const to = backupPath(this.path, `rescued-${timeLabel(now)}`);
    const partial = `${to}.partial`;
    mkdirSync(dirname(to), { recursive: true });
    closeSync(openSync(partial, 'w', 0o600));
    try {
      await this.read((db) => db.$executeRaw`VACUUM INTO ${partial}`);
      renameSync(partial, to);
      syncFolderOf(to);
      return true;
    } finally {
      rmSync(partial, { force: true });
    }
  }

  async close(): Promise<void> {
    while (this.#working) await this.#working;
    if (this.#closed) return;
    this.#closed = true;
    await this.#file.close(() => this.#client.$disconnect());
  }

  #requireFile(): void {
    const loss = this.#file.loss();
    if (loss) throw new DatabaseLost(`${this.path} is ${loss}, so nothing can be saved.`);
  }

  #note(error: unknown): void {
    if (this.#fault !== 'damaged') this.#fault = faultBehind(error) ?? this.#fault;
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
      this.#requireFile();
      await this.#client.$transaction(async (tx) => {
        for (const [index, write] of writes.entries()) {
          if (index > 0) await nextTurn();
          await write.run(tx);
        }
        await tx.$executeRawUnsafe(`PRAGMA user_version = ${this.#file.commits.next()}`);
      }, PATIENCE);
      this.#requireFile();
      // A scrub's checkpoint takes the count to the file.
      this.#scrubOwed ||= this.#file.commits.unmarked;
      for (const write of writes) write.done();
    } catch (error) {
      this.#note(error);
      // The adapter leaves the transaction open if COMMIT itself fails, and could then never begin another.
      await this.#client.$executeRaw`ROLLBACK`.catch(() => undefined);
      if (writes.length === 1 || error instanceof DatabaseLost)
        for (const write of writes) write.failed(error);
      else for (const write of writes) await this.#commit([write]);
    }
  }
}
