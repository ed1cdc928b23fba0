import { word } from '../language/index.ts';
import { takesWrite, type Database } from '../store/database.ts';
import type { Troubles } from './troubles.ts';

/** About what a move writes. */
const MOVE_BYTES = 2 ** 14;

export interface Vitals {
  readonly db: Database;
  readonly troubles: Troubles;
  /** Whether every shard is connected. */
  readonly online: () => boolean;
}

/** Returns a check that gives each reason why a move could not be saved and announced now. Callers share one trial write. */
export function readiness({ db, troubles, online }: Vitals): () => Promise<string[]> {
  let trial: Promise<boolean> | undefined;
  return async () => {
    const known = troubles.stoppingPlay.map(({ kind, detail }) => `${kind}: ${word(detail)}`);
    if (known.length > 0) return known;
    if (!online()) return ['not connected to Discord'];
    trial ??= takesWrite(db, MOVE_BYTES).finally(() => (trial = undefined));
    return (await trial) ? [] : ['the database takes no writes'];
  };
}
