import { sumOf } from '../lists.ts';
import type { Gamble, Tally } from './reviewer.ts';

export type Verdict = 'cursed' | 'unlucky' | 'even' | 'lucky' | 'charmed' | 'none';

/** How many more went the seat's way than were expected to. */
export function surplusOf(gambles: readonly Gamble[]): number {
  return sumOf(gambles, ({ chance, won }) => Number(won) - chance);
}

/** The standard deviation of the surplus. */
export function swingOf(gambles: readonly Gamble[]): number {
  return Math.sqrt(sumOf(gambles, ({ chance }) => chance * (1 - chance)));
}

/** Luck is even within one standard deviation, and great beyond two. Less than half a roll is never luck. */
export function verdictOn(gambles: readonly Gamble[]): Verdict {
  if (gambles.length === 0) return 'none';
  const surplus = surplusOf(gambles);
  const swings = Math.abs(surplus) / Math.max(0.5, swingOf(gambles));
  if (swings <= 1) return 'even';
  if (surplus > 0) return swings > 2 ? 'charmed' : 'lucky';
  return swings > 2 ? 'cursed' : 'unlucky';
}

export function tallyOf(gambles: readonly Gamble[]): Tally {
  return {
    won: gambles.filter(({ won }) => won).length,
    tries: gambles.length,
    expected: Math.round(10 * sumOf(gambles, ({ chance }) => chance)) / 10,
  };
}
