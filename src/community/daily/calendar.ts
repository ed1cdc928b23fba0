import type { Challenge, Game } from '../../engine/index.ts';
import { challengeOf, requireChallenge } from '../../engine/challenge/drafts.ts';
import { message, Refusal } from '../../language/index.ts';
import { DAY, HOUR } from '../../matches/index.ts';

/** A date in UTC, as 2027-03-22. Days compare as their texts do. */
export type Day = string;

/** How long after its day an attempt may still be finished. */
const GRACE = 2 * HOUR;

/** How many days before today can still be looked at and played. */
export const DAYS_KEPT = 7;

export const dayAt = (time: number): Day => new Date(time).toISOString().slice(0, 10);
export const startOf = (day: Day): number => Date.parse(day);
export const shifted = (day: Day, days: number): Day => dayAt(startOf(day) + days * DAY);

/** When its scores are final and its secrets open. */
export const closeOf = (day: Day): number => startOf(day) + DAY + GRACE;

/** The earliest day that has not closed: yesterday until 02:00, and then today. */
export const oldestOpen = (now: number): Day => dayAt(now - GRACE);

/** Today by default. Anyone can send any text, and a day to come must stay unseen. */
export function keptDay(text: string, now: number): Day {
  const today = dayAt(now);
  const kept = Array.from({ length: DAYS_KEPT + 1 }, (_, ago) => shifted(today, -ago));
  if (text !== '' && !kept.includes(text)) throw new Refusal(message('daily-gone'));
  return text || today;
}

/** The games take it in turns. */
export function gameOn(games: readonly Game[], day: Day): Game {
  const rota = games.filter(challengeOf);
  const game = rota[(startOf(day) / DAY) % rota.length];
  if (!game) throw new Refusal(message('daily-none'));
  return game;
}

/** What anyone may know of a day's challenge. */
export interface DayTitle extends Pick<Challenge, 'name' | 'summary' | 'scoring' | 'emoji'> {
  readonly day: Day;
  readonly game: Game['name'];
  readonly closes: number;
}

export function titleOf(game: Game, day: Day): DayTitle {
  const { name, summary, scoring, emoji } = requireChallenge(game);
  return { day, game: game.name, name, summary, scoring, emoji, closes: closeOf(day) };
}
