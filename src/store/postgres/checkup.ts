import { StoreProblem } from '../problem.ts';
import { migrationStatus } from './migrations.ts';
import { withClient, type Server } from './server.ts';

/** Each setting that would break a promise, with the value that does. */
const UNSAFE = `SELECT name, setting FROM pg_settings WHERE (name, setting) IN
  (('fsync', 'off'), ('synchronous_commit', 'off'), ('transaction_read_only', 'on'))`;

/** Describes a sound database without changing it, or throws a problem that says how to mend it. */
export function checkServer(server: Server): Promise<string> {
  return withClient(server, async (client) => {
    const [unsafe] = (await client.query<{ name: string; setting: string }>(UNSAFE)).rows;
    if (unsafe)
      throw new StoreProblem(
        `${server.name} has ${unsafe.name} ${unsafe.setting}, so a move may not be saved. Change that in PostgreSQL's settings.`,
      );
    const { applied, pending } = await migrationStatus(client, server);
    if (applied.length === 0) {
      // It is refused if the tables would be.
      await client.query('BEGIN; CREATE TABLE "Trial" (); ROLLBACK');
      return `${server.name} is empty, and its tables will be made on start.`;
    }
    const { rows } = await client.query<{ count: string }>('SELECT count(*) FROM "Table"');
    const upgrade = pending.length > 0 ? ' It will be upgraded on start, so run pg_dump first.' : '';
    return `${server.name} answers (games: ${rows[0]?.count ?? 0}).${upgrade}`;
  });
}
