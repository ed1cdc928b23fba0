import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import type { Troubles } from '../health/troubles.ts';
import { message } from '../language/index.ts';
import { dailyPath } from '../store/sqlite/daily-backups.ts';
import { HOUR } from '../users/calendar.ts';

/** The first backup waits until the start is over and the first players are served. */
const FIRST_BACKUP = 60_000;

/** Makes each day's backup on a thread of its own, which lasts only as long as the copy. Returns how to stop. */
export function keepBackups(
  database: string,
  { log, troubles }: { log: Logger; troubles: Troubles },
  firstAfter = FIRST_BACKUP,
): () => Promise<void> {
  let copying: Worker | undefined;

  async function backUp(): Promise<void> {
    const now = Date.now();
    const path = dailyPath(database, now);
    if (copying || existsSync(path)) return;
    try {
      copying = new Worker(new URL('backup-thread.js', import.meta.url), { workerData: { database, now } });
      await once(copying, 'exit');
      if (!existsSync(path)) return;
      log.info({ path }, 'Made the daily backup');
      troubles.clear('backup');
    } catch (error) {
      log.error({ err: error }, 'The daily backup failed');
      troubles.raise('backup', message('trouble-backup'));
    } finally {
      copying = undefined;
    }
  }

  const timers = [setTimeout(() => void backUp(), firstAfter), setInterval(() => void backUp(), HOUR)];
  return async () => {
    for (const timer of timers) clearTimeout(timer);
    copying?.postMessage('stop');
    if (copying) await once(copying, 'exit').catch(() => undefined);
  };
}
