import PQueue from 'p-queue';
import pg from 'pg';
import { Unreachable } from '../faults.ts';
import type { Server } from './server.ts';

const SESSION_NAME = 'deadletter bot';

export async function anyBotIsRunning(client: pg.Client): Promise<boolean> {
  const query = 'SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1';
  return (await client.query(query, [SESSION_NAME])).rows.length > 0;
}

/**
 * A connection that holds this process's advisory locks. PostgreSQL frees them when it ends, which PostgreSQL sees to
 * if the process says nothing for the length of a lease: so a process that is paused or cut off holds nobody up.
 */
export class Session {
  readonly #client: pg.Client;
  readonly #lease: number;
  readonly #queue = new PQueue({ concurrency: 1 });
  /** By both clocks, since `performance.now()` stands still while a machine sleeps. */
  #heard = { running: 0, ofDay: 0 };
  #ended = false;

  private constructor(client: pg.Client, lease: number) {
    this.#client = client;
    this.#lease = lease;
    client.on('error', () => void this.end());
  }

  static async open({ config, lease }: Server): Promise<Session> {
    const client = new pg.Client({ ...config, application_name: SESSION_NAME, query_timeout: lease });
    const session = new Session(client, lease);
    await client.connect().catch((cause: unknown) => {
      throw new Unreachable(cause);
    });
    // A claim is worth nothing after a crash, so it does not wait for the disk.
    await session.query(`SET idle_session_timeout = ${lease}; SET synchronous_commit = off`);
    return session;
  }

  get ended(): boolean {
    return this.#ended;
  }

  /** Any failure ends the session, since nobody could then say which locks it holds. */
  query<Row extends object>(text: string, values?: unknown[], { urgent = false } = {}): Promise<Row[]> {
    const ask = async (): Promise<Row[]> => {
      const asked = { running: performance.now(), ofDay: Date.now() };
      try {
        const { rows } = await this.#client.query<Row>(text, values);
        this.#heard = asked;
        return rows;
      } catch (cause) {
        void this.end();
        throw new Unreachable(cause);
      }
    };
    return this.#queue.add(ask, { priority: Number(urgent), throwOnTimeout: true });
  }

  /** Throws unless most of a lease is left, having renewed it if need be. */
  async renew(): Promise<void> {
    const silence = Math.max(performance.now() - this.#heard.running, Date.now() - this.#heard.ofDay);
    if (this.#ended || silence > this.#lease / 10) await this.query('SELECT 1', [], { urgent: true });
  }

  async end(): Promise<void> {
    if (this.#ended) return;
    this.#ended = true;
    await this.#client.end();
  }
}
