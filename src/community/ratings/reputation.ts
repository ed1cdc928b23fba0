import type { Game } from '../../engine/index.ts';
import { ladderOf, punctualityOf, ratingsOf, type Punctuality, type RatingRow } from '../../store/ratings.ts';
import type { Services } from '../services.ts';
import { readForm, type Result } from './form.ts';
import { ratingOf } from './skill.ts';

/** A rating is provisional, and has no rank, until this many games. */
const GAMES_TO_RANK = 5;

export interface GameRating {
  readonly game: Game;
  readonly rating: number;
  readonly change: number;
  readonly form: readonly Result[];
  readonly rank: { readonly place: number; readonly of: number } | { readonly gamesToGo: number };
  /** The server's best at this game. */
  readonly leaders: readonly { readonly name: string; readonly rating: number }[];
}

/** What a server knows of one member as a player. */
export interface Reputation {
  readonly ratings: readonly GameRating[];
  readonly punctuality: Punctuality;
}

async function gameRating({ db }: Services, game: Game, row: RatingRow): Promise<GameRating> {
  const { leaders, count, above } = await ladderOf(db, row, GAMES_TO_RANK);
  const gamesToGo = GAMES_TO_RANK - row.games;
  return {
    game,
    rating: ratingOf(row),
    change: row.change,
    form: readForm(row.form),
    rank: gamesToGo > 0 ? { gamesToGo } : { place: above + 1, of: count },
    leaders: leaders.map((leader) => ({ name: leader.name, rating: ratingOf(leader) })),
  };
}

/** Nothing until they have finished a game that was timed or rated. */
export async function reputationOf(
  services: Services,
  guildId: string,
  userId: string,
): Promise<Reputation | undefined> {
  const { db, games } = services;
  const punctuality = await punctualityOf(db, guildId, userId);
  if (!punctuality) return undefined;
  const rows = await ratingsOf(db, guildId, [userId]);
  const ratings = games.flatMap((game) =>
    rows.filter((row) => row.game === game.id).map((row) => gameRating(services, game, row)),
  );
  return { ratings: await Promise.all(ratings), punctuality };
}
