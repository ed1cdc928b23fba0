import type Sqlite from 'better-sqlite3';
import { quickRandom } from '../src/engine/random.ts';
import { median, ms, times, type Figure } from './figures.ts';
import { outboxEmpty, poise, press } from './playing.ts';
import type { Town, Venue } from './town.ts';

/** Puts the game's own moves before its set-up, over and over, until the log is ten whole games long. */
function lengthen(db: Sqlite.Database, { matchId, original }: Venue): void {
  const stored = db
    .prepare<[string], number>('SELECT count(*) FROM Move WHERE tableId = ?')
    .pluck()
    .get(matchId);
  const same = 'tableId, participant, seat, text, rulesVersion, saveVersion, events, snapshot, posted, at';
  const repeat = db.prepare(
    `INSERT INTO Move (number, ${same}) SELECT number - ?, ${same} FROM Move WHERE tableId = ? AND number >= 0`,
  );
  for (let length = stored; length < 10 * original.length; length += stored) repeat.run(length, matchId);
}

/**
 * The same move in the same position, once as the first in its table's log and once as the last of a long one.
 * A game's real first and last moves have different pictures, whose cost would hide that of the history.
 */
export async function history({ town }: { town: Town }): Promise<Figure[]> {
  const count = town.originals.length;
  const [warmUp, short, long] = [0, 1, 2].map((part) => town.venues.slice(part * count, (part + 1) * count));
  const database = await town.store(3 * count, (db) => {
    for (const { matchId } of short) db.prepare('DELETE FROM Move WHERE tableId = ?').run(matchId);
    for (const venue of long) lengthen(db, venue);
  });
  return town.withBot(database, async (session) => {
    const taken = new Map<Venue, number>();
    for (let index = 0; index < count; index++) {
      for (const venues of index % 2 ? [warmUp, short, long] : [warmUp, long, short]) {
        const { settledMs } = await press(session, await poise(session, venues[index], quickRandom(index)));
        taken.set(venues[index], settledMs);
        await outboxEmpty(session);
      }
    }
    const [first, last] = [short, long].map((venues) => median(venues.map((venue) => taken.get(venue))));
    return [
      {
        what: 'A move after ten games’ worth of history',
        figure: `${ms(last)}; as the first move ${ms(first)}: ${times(last / first)}`,
        target: 'within 1.5×',
        met: last <= 1.5 * first,
      },
    ];
  });
}
