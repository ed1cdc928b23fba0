import pg from 'pg';
import { messageOf, StoreProblem } from '../problem.ts';

/** In milliseconds: how long a process may be silent before others take over what it was doing. */
export const LEASE = 15_000;

/** The first with `idle_session_timeout`. */
const OLDEST_VERSION = 14;

const CONNECT_TIMEOUT = 5000;

/** A PostgreSQL database, and the way to it. */
export interface Server {
  /** Its address, without the password. */
  readonly name: string;
  readonly config: pg.ClientConfig;
  readonly lease: number;
}

export function serverAt(url: string, lease = LEASE): Server {
  const { host, port, database = '' } = new pg.Client({ connectionString: url });
  return {
    name: `postgresql://${host}:${port}/${database}`,
    config: {
      connectionString: url,
      application_name: 'deadletter',
      connectionTimeoutMillis: CONNECT_TIMEOUT,
      keepAlive: true,
    },
    lease,
  };
}

/** Lends a connection to a task that runs once. What PostgreSQL refuses becomes a problem for the operator. */
export async function withClient<T>(server: Server, use: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client(server.config);
  // The query that is under way fails too.
  client.on('error', () => undefined);
  await client.connect().catch((error: unknown) => {
    throw new StoreProblem(
      `Cannot connect to ${server.name} (${messageOf(error) || 'no answer'}). Check the address, and that PostgreSQL is running and has that database and user.`,
    );
  });
  try {
    const { rows } = await client.query<{ version: number; encoding: string }>(
      `SELECT current_setting('server_version_num')::int / 10000 AS version, getdatabaseencoding() AS encoding`,
    );
    if (!rows.some(({ version, encoding }) => version >= OLDEST_VERSION && encoding === 'UTF8'))
      throw new StoreProblem(
        `${server.name} must be a UTF8 database on PostgreSQL ${OLDEST_VERSION} or later.`,
      );
    return await use(client);
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) throw error;
    throw new StoreProblem(
      `${server.name} refused (${error.message}). The bot's user must own that database.`,
    );
  } finally {
    await client.end();
  }
}
