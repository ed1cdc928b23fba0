import { at } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';

export const hunterShare = (pack: Pack): number => pack.hunters / pack.zombie.copies.length;

/** The chance of each number of successes, from none upwards, among independent tries. */
function successes(chances: readonly number[]): number[] {
  const shares = [1];
  for (const chance of chances) {
    let fewer = 0;
    for (let count = 0; count < shares.length; count++) {
      const share = at(shares, count);
      shares[count] = share * (1 - chance) + fewer * chance;
      fewer = share;
    }
    shares.push(fewer * chance);
  }
  return shares;
}

/**
 * A survivor is attacked when there are at least as many Hunters as survivors ahead of them in noise. `ahead` has
 * the chance that each of the others is.
 */
export function reachedChance(pack: Pack, threat: number, ahead: readonly number[]): number {
  const hunters = successes(new Array<number>(threat).fill(hunterShare(pack)));
  return successes(ahead).reduce(
    (sum, share, rank) => sum + share * hunters.slice(rank).reduce((enough, more) => enough + more, 0),
    0,
  );
}
