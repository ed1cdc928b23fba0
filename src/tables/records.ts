import type { Game } from '../engine/index.ts';
import { findTables, lastGameIn, results, type TableFilter } from '../store/tables.ts';
import type { Hall } from './hall.ts';
import { seatOf } from './participants.ts';
import { tableFrom, type Table } from './table.ts';

/** A table that will not load is left out, so that it cannot hide the others. */
export async function listTables(hall: Hall, filter: TableFilter): Promise<Table[]> {
  return (await findTables(hall.db, filter)).flatMap((row) => {
    try {
      return [tableFrom(row, hall.games)];
    } catch (error) {
      hall.log.error({ err: error, table: row.id }, 'A table will not load');
      return [];
    }
  });
}

/** A user's open games: first those waiting on them, the longest wait at the top. */
export async function gamesOf(hall: Hall, userId: string): Promise<Table[]> {
  const waitingSince = (table: Table): number =>
    (table.pause ? undefined : seatOf(table, userId)?.wait?.since) ?? Number.MAX_SAFE_INTEGER;
  return (await listTables(hall, { open: true, seated: userId })).sort(
    (a, b) => waitingSince(a) - waitingSince(b),
  );
}

export async function lastGameHere(hall: Hall, channelId: string): Promise<Table | undefined> {
  const row = await lastGameIn(hall.db, channelId);
  return row ? tableFrom(row, hall.games) : undefined;
}

export interface Score {
  readonly played: number;
  readonly won: number;
}

export interface GameRecord {
  readonly game: Game;
  /** With no computer at the table. */
  readonly people: Score;
  readonly computers: Score;
  /** The most wins among people only. */
  readonly leaders: readonly (Score & { readonly name: string })[];
}

/** A user's or a server's finished games. For a server, a game counts as won if any person won it. */
export async function recordsOf(
  hall: Hall,
  of: { userId?: string; guildId?: string },
): Promise<GameRecord[]> {
  const all = await results(hall.db, of);
  const score = (rows: typeof all): Score => ({
    played: new Set(rows.map(({ tableId }) => tableId)).size,
    won: new Set(rows.filter(({ won }) => won).map(({ tableId }) => tableId)).size,
  });
  return hall.games.flatMap((game) => {
    const rows = all.filter(({ table }) => table.game === game.id);
    const human = rows.filter(({ bots }) => !bots);
    const leaders = [...new Map(human.map(({ userId, name }) => [userId, name]))]
      .map(([userId, name]) => ({ name, ...score(human.filter((row) => row.userId === userId)) }))
      .filter(({ won }) => won > 0)
      .sort((a, b) => b.won - a.won || a.played - b.played);
    return rows.length > 0
      ? [
          {
            game,
            people: score(human),
            computers: score(rows.filter(({ bots }) => bots)),
            leaders: leaders.slice(0, 3),
          },
        ]
      : [];
  });
}
