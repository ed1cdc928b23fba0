import type { Logger } from 'pino';
import { message } from '../language/index.ts';
import type { Database } from '../store/database.ts';
import type { Troubles } from './troubles.ts';

/** Returns the look to take every second or so. It says whether the database is still there to be used. */
export function databaseWatch(
  db: Database,
  troubles: Troubles,
  log: Logger,
  now: () => number,
): () => Promise<boolean> {
  let rescue: Promise<boolean> | undefined;
  return async () => {
    for (const retyped of db.takeRetyped?.() ?? [])
      log.warn({ retyped }, "Stored values had the wrong type, and were given their columns'");
    const fault = await db.fault();
    rescue = fault === 'gone' ? (rescue ?? db.rescue?.(now()).catch(() => false)) : undefined;
    const detail =
      fault === 'gone'
        ? message('trouble-database.gone', { rescued: (await rescue) === true })
        : fault && message(`trouble-database.${fault}`);
    const kindAtFault = fault === 'full' || fault === 'unwritable' ? 'disk' : 'database';
    for (const kind of ['database', 'disk'] as const) {
      if (detail && kind === kindAtFault) troubles.raise(kind, detail, 'file');
      else troubles.clear(kind, 'file');
    }
    if (!fault) await db.finishScrub();
    return fault !== 'gone' && fault !== 'overwritten' && fault !== 'taken' && fault !== 'unreachable';
  };
}
