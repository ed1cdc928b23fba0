import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Unreachable } from '../faults.ts';
import { turnTaker, type InTurn, type Peers } from '../peers.ts';
import { claimer, dropOldClaims } from './claims.ts';
import type { Server } from './server.ts';
import { Session } from './session.ts';

/** In milliseconds. The gaps between tries for a lock double up to this. */
const LONGEST_GAP = 250;

const SWEEP_GAP = 60_000;

interface Turn {
  readonly session: Session;
  over: boolean;
}

/** A turn is an advisory lock. Those are a whole session's, so callers in this process first queue among themselves. */
export class PostgresPeers implements Peers {
  readonly alone = false;
  readonly #server: Server;
  readonly #locally = turnTaker();
  readonly #turns = new AsyncLocalStorage<readonly Turn[]>();
  readonly #timers: NodeJS.Timeout[];
  #session: Session | undefined;
  #opening: Promise<Session> | undefined;
  /** Why the last try for a session failed. */
  #failure: Unreachable | undefined;
  #closed = false;

  constructor(server: Server) {
    this.#server = server;
    // Whoever next needs the session meets any failure.
    const every = (gap: number, work: () => Promise<unknown> | undefined): NodeJS.Timeout =>
      setInterval(() => void work()?.catch(() => undefined), gap).unref();
    this.#timers = [
      every(server.lease / 10, () => this.#session?.renew()),
      every(SWEEP_GAP, () => this.#session && dropOldClaims(this.#session)),
    ];
  }

  readonly inTurn: InTurn = (key, work) =>
    this.#locally(key, async () => {
      for (let gap = 2; ; gap = Math.min(2 * gap, LONGEST_GAP)) {
        const turn = await this.#take(key);
        if (turn) return this.#during(key, turn, work);
        await sleep(gap);
      }
    });

  unlessTaken(key: string, work: () => Promise<void>): Promise<void> {
    return this.#locally(key, async () => {
      const turn = await this.#take(key);
      if (turn) await this.#during(key, turn, work);
    });
  }

  requireTurns(): Promise<void> {
    return this.fence()();
  }

  /** Gives `requireTurns` for the caller, to be used where its async context does not reach. */
  fence(): () => Promise<void> {
    const turns = this.#turns.getStore() ?? [];
    return async () => {
      for (const { session, over } of turns) if (!over) await session.renew();
    };
  }

  /** Once a connection has failed it fails at once, so that the player can still be told in time. */
  readonly claim = claimer(() => (this.#failure ? Promise.reject(this.#failure) : this.session()));

  /** One with most of its lease left, which is a new one if the last has ended. */
  async session(): Promise<Session> {
    if (this.#closed) throw new Error('The database is closed');
    await this.#session?.renew().catch(() => undefined);
    if (this.#session && !this.#session.ended) return this.#session;
    this.#opening ??= this.#open().finally(() => (this.#opening = undefined));
    return this.#opening;
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#timers.forEach(clearInterval);
    await this.#opening?.catch(() => undefined);
    await this.#session?.end();
  }

  async #open(): Promise<Session> {
    try {
      this.#session = await Session.open(this.#server);
      this.#failure = undefined;
      return this.#session;
    } catch (error) {
      if (error instanceof Unreachable) this.#failure = error;
      throw error;
    }
  }

  async #take(key: string): Promise<Turn | undefined> {
    const session = await this.session();
    const query = 'SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS taken';
    const [row] = await session.query<{ taken: boolean }>(query, [key]);
    return row?.taken ? { session, over: false } : undefined;
  }

  async #during<T>(key: string, turn: Turn, work: () => Promise<T>): Promise<T> {
    const outer = this.#turns.getStore()?.filter(({ over }) => !over) ?? [];
    try {
      return await this.#turns.run([...outer, turn], work);
    } finally {
      turn.over = true;
      // If this fails, the session has ended and the lock with it.
      await turn.session
        .query('SELECT pg_advisory_unlock(hashtextextended($1, 0))', [key])
        .catch(() => undefined);
    }
  }
}
