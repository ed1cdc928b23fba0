import { setTimeout as sleep } from 'node:timers/promises';
import { games } from '../../src/games/index.ts';
import { matchFrom } from '../../src/matches/model/match.ts';
import { Unreachable } from '../../src/store/faults.ts';
import { PostgresDatabase, serverAt } from '../../src/store/postgres/index.ts';
import type { Connection } from '../../src/store/database.ts';

/** How players see their games on a PostgreSQL server. While it is down, they wait. */
export function watching(url: string) {
  const db = new PostgresDatabase(serverAt(url));
  async function read<T>(query: (tx: Connection) => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await db.read(query);
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        await sleep(100);
      }
    }
  }
  return {
    async matchIn(channelId: string) {
      const row = await read((tx) => tx.match.findFirst({ where: { channelId } }));
      return row ? matchFrom(row, games, null) : undefined;
    },
    jobsOf: (matchId?: string) => read((tx) => tx.job.count({ where: { matchId } })),
    close: () => db.close(),
  };
}
