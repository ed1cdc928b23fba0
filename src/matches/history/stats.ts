import type { Game } from '../../engine/index.ts';
import { results } from '../../store/matches.ts';
import type { Services } from '../services.ts';

export interface Score {
  readonly played: number;
  readonly won: number;
}

export interface GameStats {
  readonly game: Game;
  /** With no computer at the match. */
  readonly people: Score;
  readonly computers: Score;
  /** The most wins among people only. */
  readonly leaders: readonly (Score & { readonly name: string })[];
}

/** A user's or a server's finished games. For a server, a game counts as won if any person won it. */
export async function statsOf(
  services: Services,
  of: { userId?: string; guildId?: string },
): Promise<GameStats[]> {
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
