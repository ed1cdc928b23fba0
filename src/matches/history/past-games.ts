import { variantOf } from '../../engine/setup.ts';
import { wordsOf } from '../../engine/typing.ts';
import { word } from '../../language/index.ts';
import { countPastGames, pastGameNumbered, pastGamesOf, type PastGameRow } from '../../store/past-games.ts';
import { listMatches } from '../model/load.ts';
import type { Services } from '../services.ts';
import { summaryOf, type MatchSummary } from '../views/summary.ts';

/** How many of a user's latest games are searched by their words. Any other is found by its number. */
const SEARCHED = 1000;

/** Twice what a list shows, since some may turn out not to match. */
const LOADED = 50;

export interface NumberedMatch {
  readonly match: MatchSummary;
  /** Among the user's games, from 1 for the oldest. */
  readonly number: number;
}

type Candidate = PastGameRow & { readonly number: number };

/** Returns how many of the words a game is known to have, without loading it. */
function scorer({ games }: Services, words: readonly string[]): (candidate: Candidate) => number {
  const plain = new Map<string, string>();
  const plainly = (key: string, texts: () => string[]): string => {
    const known = plain.get(key) ?? texts().flatMap(wordsOf).join(' ');
    plain.set(key, known);
    return known;
  };
  const titleOf = (row: PastGameRow): string[] => {
    const game = games.find(({ id }) => id === row.game);
    return game ? [word(game.name), word(variantOf(game, row.variant ?? '')?.name ?? '')] : [];
  };
  return (one) => {
    const title = plainly(`game ${one.game} ${one.variant ?? ''}`, () => titleOf(one));
    const names = plainly(`names ${one.names}`, () => one.names.split(' '));
    const known = `${one.number} ${one.id} ${one.day} ${title} ${names}`;
    return words.filter((part) => known.includes(part)).length;
  };
}

/** The few of a user's closed games that are likeliest to be meant: one whose number was typed, then the latest first. */
export async function likelyPastGames(
  services: Services,
  userId: string,
  typed: string,
): Promise<NumberedMatch[]> {
  const { db } = services;
  const words = wordsOf(typed);
  const count = await countPastGames(db, userId);
  const number = /^[1-9]\d*$/.test(words[0] ?? '') ? Number(words[0]) : Infinity;
  const numbered = number <= count ? await pastGameNumbered(db, userId, number, count) : undefined;
  const scoreOf = scorer(services, words);
  const likeliest = (await pastGamesOf(db, userId, words.length > 0 ? SEARCHED : LOADED))
    .map((row, index) => ({ ...row, number: count - index }))
    .filter(({ id }) => id !== numbered)
    .map((one) => ({ ...one, score: scoreOf(one) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, LOADED)
    .sort((a, b) => b.number - a.number);
  const chosen = numbered === undefined ? likeliest : [{ id: numbered, number }, ...likeliest];
  const matches = await listMatches(services, { ids: chosen.map(({ id }) => id) });
  return chosen.flatMap(({ id, number }) =>
    matches.filter((match) => match.id === id).map((match) => ({ match: summaryOf(match), number })),
  );
}
