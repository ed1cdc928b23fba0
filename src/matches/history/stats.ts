import type { Game, Variant } from '../../engine/index.ts';
import { resultsOf, type PersonResult } from '../../store/history.ts';
import type { Services } from '../services.ts';
import type { Company } from './results.ts';

const LEADERS = 3;

export interface Score {
  readonly played: number;
  readonly won: number;
}

export interface GameStats extends Readonly<Record<Company, Score>> {
  readonly game: Game;
  readonly variant: Variant;
  /** In a game that keeps a score. */
  readonly best?: number;
  /** The most wins in games among people only. */
  readonly leaders: readonly (Score & { readonly name: string })[];
}

const scoreOf = (rows: readonly { won: boolean | null }[]): Score => ({
  played: rows.length,
  won: rows.filter(({ won }) => won).length,
});

function leadersOf(people: readonly PersonResult[]): GameStats['leaders'] {
  return [...new Map(people.map(({ userId, name }) => [userId, name]))]
    .map(([userId, name]) => ({ name, ...scoreOf(people.filter((one) => one.userId === userId)) }))
    .filter(({ won }) => won > 0)
    .sort((a, b) => b.won - a.won || a.played - b.played)
    .slice(0, LEADERS);
}

/** A user's or a server's finished games, by variant. For a server, a game counts as won if any person won it. */
export async function statsOf(
  { db, games }: Services,
  of: { userId?: string; guildId?: string },
): Promise<GameStats[]> {
  const { results, people } = await resultsOf(db, of);
  const own = new Map(of.userId === undefined ? [] : people.map((person) => [person.matchId, person]));
  const rows = results.map((result) => {
    const person = own.get(result.matchId);
    return person
      ? { ...result, won: person.won, company: person.bots ? 'computers' : result.company }
      : result;
  });
  return games.flatMap((game) =>
    game.variants.flatMap((variant) => {
      const played = rows.filter((row) => row.game === game.id && row.variant === variant.id);
      const among = (company: Company): typeof played => played.filter((row) => row.company === company);
      const ranked = new Set(among('people').map(({ matchId }) => matchId));
      const scores = played.flatMap(({ score }) => score ?? []);
      const stats = {
        game,
        variant,
        alone: scoreOf(among('alone')),
        people: scoreOf(among('people')),
        computers: scoreOf(among('computers')),
        best: scores.length > 0 ? scores.reduce((a, b) => Math.max(a, b)) : undefined,
        leaders: leadersOf(people.filter(({ matchId, bots }) => !bots && ranked.has(matchId))),
      };
      return played.length > 0 ? [stats] : [];
    }),
  );
}
