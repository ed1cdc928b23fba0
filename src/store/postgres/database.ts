import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaPg } from '@prisma/adapter-pg';
import PQueue from 'p-queue';
import { takesWrite, type Connection, type Database } from '../database.ts';
import { Unreachable, type Fault } from '../faults.ts';
import type { PrismaClient } from '../generated/client.ts';
import { PrismaClient as PostgresClient } from '../generated/postgresql/client.ts';
import { faultBehind, isConflict } from './faults.ts';
import { migrating } from './migrations.ts';
import { PostgresPeers } from './peers.ts';
import { withClient, type Server } from './server.ts';

/** Each takes a connection. Reads have their own, so that they never wait behind writes. */
const READS_AT_ONCE = 4;
const WRITES_AT_ONCE = 3;

const MAX_TRIES = 20;

/** Prisma's own limits are a few seconds, which a slow disk or a busy machine can use up. */
const TRANSACTION = { isolationLevel: 'Serializable', maxWait: 60_000, timeout: 60_000 } as const;

const TRIAL_BYTES = 2 ** 18;

/** Vacuuming takes a while, so many deletions share one. */
const SCRUB_GAP = 10 * 60_000;

/** A database that any number of processes may share. */
export class PostgresDatabase implements Database {
  readonly name: string;
  readonly peers: PostgresPeers;
  readonly #server: Server;
  readonly #client: PrismaClient;
  readonly #reads = new PQueue({ concurrency: READS_AT_ONCE });
  readonly #writes = new PQueue({ concurrency: WRITES_AT_ONCE });
  #closed = false;
  /** It ends when a trial write is taken. */
  #fault: Fault | undefined;
  #checking: Promise<void> | undefined;
  /** By `performance.now()`. The last process may have stopped before its scrub was done. */
  #scrubAt = performance.now() + SCRUB_GAP;
  #scrubbedAt = -Infinity;

  /** It connects when it is first used, and upgrades nothing. */
  constructor(server: Server) {
    this.#server = server;
    this.name = server.name;
    this.peers = new PostgresPeers(server);
    const adapter = new PrismaPg({
      ...server.config,
      max: READS_AT_ONCE + WRITES_AT_ONCE,
      query_timeout: TRANSACTION.timeout,
      // A paused process loses its transaction before its turns, so it can commit nothing out of turn.
      idle_in_transaction_session_timeout: Math.round(server.lease * 0.8),
    });
    // The two clients are made from one schema, and differ in their types only by what PostgreSQL adds.
    this.#client = new PostgresClient({ adapter, errorFormat: 'minimal' }) as unknown as PrismaClient;
  }

  static async open(server: Server): Promise<PostgresDatabase> {
    await withClient(server, (client) => migrating(client, server, () => Promise.resolve()));
    return new PostgresDatabase(server);
  }

  read<T>(query: (db: Connection) => Promise<T>): Promise<T> {
    return this.#through(this.#reads, () => query(this.#client));
  }

  write(run: (tx: Connection) => Promise<unknown>): Promise<void> {
    const requireTurns = this.peers.fence();
    const fenced = async (tx: Connection): Promise<void> => {
      await run(tx);
      await requireTurns();
    };
    return this.#through(this.#writes, async () => {
      for (let tries = 1; ; tries++) {
        try {
          await this.#client.$transaction(fenced, TRANSACTION);
          return;
        } catch (error) {
          if (!isConflict(error) || tries === MAX_TRIES) throw error;
          await sleep(Math.random() * tries ** 2);
        }
      }
    });
  }

  async fault(): Promise<Fault | undefined> {
    await (this.#checking ??= this.#check().finally(() => (this.#checking = undefined)));
    return this.#fault;
  }

  async #check(): Promise<void> {
    try {
      await this.peers.session();
      if (this.#fault && (await takesWrite(this, TRIAL_BYTES))) this.#fault = undefined;
    } catch {
      this.#fault = 'unreachable';
    }
  }

  scrub(): Promise<void> {
    this.#scrubAt = Math.min(this.#scrubAt, this.#scrubbedAt + SCRUB_GAP);
    return Promise.resolve();
  }

  /** Frees the room that deleted rows took, and replaces the samples of rows that the planner keeps. */
  async finishScrub(): Promise<void> {
    if (performance.now() < this.#scrubAt) return;
    [this.#scrubAt, this.#scrubbedAt] = [Infinity, performance.now()];
    try {
      await withClient(this.#server, (client) => client.query('VACUUM (ANALYZE, SKIP_LOCKED)'));
    } catch (error) {
      await this.scrub();
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#reads.onIdle(), this.#writes.onIdle()]);
    this.#closed = true;
    await this.peers.close();
    await this.#client.$disconnect();
  }

  async #through<T>(queue: PQueue, call: () => Promise<T>): Promise<T> {
    // Prisma would quietly reconnect.
    if (this.#closed) throw new Error('The database is closed');
    try {
      return await queue.add(call, { throwOnTimeout: true });
    } catch (error) {
      const fault = faultBehind(error);
      this.#fault = fault ?? this.#fault;
      throw fault === 'unreachable' ? new Unreachable(error) : error;
    }
  }
}
