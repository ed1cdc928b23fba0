import type { Pack } from '../pack/index.ts';

export const hunterShare = (pack: Pack): number => pack.hunters / pack.zombie.copies.length;

/** The chance of each number of successes, from none upwards, among independent tries. */
function successes(chances: readonly number[]): number[] {
  return chances.reduce(
    (sofar, chance) =>
      [...sofar, 0].map((share, count) => share * (1 - chance) + (sofar[count - 1] ?? 0) * chance),
    [1],
  );
}

/**
 * A survivor is attacked when there are at least as many Hunters as survivors ahead of them in noise. `ahead` has
 * the chance that each of the others is.
 */
export function reachedChance(pack: Pack, threat: number, ahead: readonly number[]): number {
  const hunters = successes(Array.from({ length: threat }, () => hunterShare(pack)));
  return successes(ahead).reduce(
    (sum, share, rank) => sum + share * hunters.slice(rank).reduce((enough, more) => enough + more, 0),
    0,
  );
}
