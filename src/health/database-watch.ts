import { message } from '../language/index.ts';
import type { Database } from '../store/database.ts';
import type { Troubles } from './troubles.ts';

/** Returns the look to take every second or so. It says whether the database is still there to be used. */
export function databaseWatch(db: Database, troubles: Troubles, now: () => number): () => Promise<boolean> {
  let rescue: Promise<boolean> | undefined;
  return async () => {
    const fault = await db.fault();
    rescue = fault === 'gone' ? (rescue ?? db.rescue(now()).catch(() => false)) : undefined;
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
    return fault !== 'gone' && fault !== 'overwritten' && fault !== 'taken';
  };
}
