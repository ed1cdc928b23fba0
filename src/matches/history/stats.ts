import type { Game } from '../../engine/index.ts';
import { findMatches, lastGameIn, results, type MatchFilter } from '../../store/matches.ts';
import type { Services } from '../services.ts';
import { seatOf } from '../model/participants.ts';
import { matchFrom, type Match } from '../model/match.ts';

/** A match that will not load is left out, so that it cannot hide the others. */
export async function listMatches(services: Services, filter: MatchFilter): Promise<Match[]> {
  return (await findMatches(services.db, filter)).flatMap((row) => {
    try {
      return [matchFrom(row, services.games)];
    } catch (error) {
      services.log.error({ err: error, match: row.id }, 'A table will not load');
      return [];
    }
  });
}

/** A user's open games: first those waiting on them, the longest wait at the top. */
export async function gamesOf(services: Services, userId: string): Promise<Match[]> {
  const waitingSince = (match: Match): number =>
    (match.pause ? undefined : seatOf(match, userId)?.wait?.since) ?? Number.MAX_SAFE_INTEGER;
  return (await listMatches(services, { open: true, seated: userId })).sort(
    (a, b) => waitingSince(a) - waitingSince(b),
  );
}

export async function lastGameHere(services: Services, channelId: string): Promise<Match | undefined> {
  const row = await lastGameIn(services.db, channelId);
  return row ? matchFrom(row, services.games) : undefined;
}

export interface Score {
  readonly played: number;
  readonly won: number;
}

export interface GameRecord {
  readonly game: Game;
  /** With no computer at the match. */
  readonly people: Score;
  readonly computers: Score;
  /** The most wins among people only. */
  readonly leaders: readonly (Score & { readonly name: string })[];
}

/** A user's or a server's finished games. For a server, a game counts as won if any person won it. */
export async function recordsOf(
  services: Services,
  of: { userId?: string; guildId?: string },
): Promise<GameRecord[]> {
  const all = await results(services.db, of);
  const score = (rows: typeof all): Score => ({
    played: new Set(rows.map(({ matchId }) => matchId)).size,
    won: new Set(rows.filter(({ won }) => won).map(({ matchId }) => matchId)).size,
  });
  return services.games.flatMap((game) => {
    const rows = all.filter(({ match }) => match.game === game.id);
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
