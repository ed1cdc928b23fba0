import type Sqlite from 'better-sqlite3';
import { compressEvents, expandState, stateAsText } from '../compression.ts';
import { SnapshotChain } from '../snapshots.ts';

interface PlainMove {
  readonly rowid: number;
  readonly events: string;
  readonly snapshot: Uint8Array | null;
}

/** Compresses what earlier releases stored, a match at a time. A snapshot that is damaged stays as it is. */
export function compressHistory(db: Sqlite.Database, onProgress: (share: number) => void): void {
  const matches = db.prepare<[], number>('SELECT rowid FROM "Table" WHERE state NOT NULL').pluck().all();
  db.function('state_as_text', stateAsText);
  const saveState = db.prepare(
    'UPDATE "Table" SET state = state_as_text(CAST(state AS TEXT)) WHERE rowid = ?',
  );
  const movesOf = db.prepare<[number], PlainMove>(
    `SELECT rowid, CAST(events AS TEXT) AS events, CAST(snapshot AS BLOB) AS snapshot
    FROM Move WHERE tableId = (SELECT id FROM "Table" WHERE rowid = ?) ORDER BY number`,
  );
  const saveMove = db.prepare('UPDATE Move SET events = ?, snapshot = ? WHERE rowid = ?');
  for (const [done, match] of matches.entries()) {
    saveState.run(match);
    const chain = new SnapshotChain();
    for (const { rowid, events, snapshot } of movesOf.all(match)) {
      const state = snapshot && expandState(snapshot);
      if (snapshot && !state) chain.read(snapshot);
      saveMove.run(compressEvents(events), state ? chain.write(state) : snapshot, rowid);
    }
    onProgress(done / matches.length);
  }
}
