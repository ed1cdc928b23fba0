import { at } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Estate, Place, Site } from '../../pack/index.ts';

/** One human, as the sharing out of the search sees them. */
export interface Searcher {
  readonly at: Cell;
  /** The steps of this round that they have used, without which the shares would change as each one moves. */
  readonly spent: number;
  /** In steps, what each of the places costs them once they are there. */
  readonly work: readonly number[];
  /** What each step back to the car counts for. */
  readonly homeward: number;
}

interface Tour {
  readonly steps: number;
  readonly first?: Site;
}

/** For each set of places, as a bit mask, the searcher's shortest way round them and on to the car. */
function toursOf(estate: Estate, sites: readonly Site[], { at: start, work, homeward }: Searcher): Tour[] {
  const between = (from: Cell, { posts }: Place): number => Math.min(...posts.map(estate.walkTo(from)));
  const origins = [...sites.map(({ posts }) => at(posts, 0)), start];
  const legs = origins.map((from) => sites.map((site, index) => between(from, site) + at(work, index)));
  const tours = origins.map((from): Tour[] => [{ steps: homeward * between(from, estate.car) }]);
  for (let set = 1; set < 1 << sites.length; set++) {
    tours.forEach((own, origin) => {
      let best: Tour = { steps: Infinity };
      // A way that sets out from a place never comes back to it.
      for (let next = 0; next < sites.length && !(set & (1 << origin)); next++) {
        if (!(set & (1 << next))) continue;
        const steps = at(at(legs, origin), next) + at(at(tours, next), set ^ (1 << next)).steps;
        if (steps < best.steps) best = { steps, first: sites[next] };
      }
      own.push(best);
    });
  }
  return at(tours, sites.length);
}

/**
 * Each searcher's next place, if any. The car waits for the slowest of them, so the places are shared out to
 * make the sum of the cubes of their ways least.
 */
export function rota(
  estate: Estate,
  sites: readonly Site[],
  searchers: readonly Searcher[],
): (Site | undefined)[] {
  const all = (1 << sites.length) - 1;
  let costs = Array.from({ length: all + 1 }, (_, set) => (set === 0 ? 0 : Infinity));
  // For each searcher and set of places: their own part of it, when they share it with those before them.
  const shares = searchers.map((searcher) => {
    const [tours, earlier] = [toursOf(estate, sites, searcher), costs];
    const cubes = tours.map(({ steps }) => (steps + searcher.spent) ** 3);
    const parts: number[] = [];
    costs = earlier.map((_, set) => {
      let least = Infinity;
      parts[set] = 0;
      for (let own = set, more = true; more; more = own > 0, own = (own - 1) & set) {
        const cost = (earlier[set ^ own] ?? Infinity) + (cubes[own] ?? Infinity);
        if (cost >= least) continue;
        least = cost;
        parts[set] = own;
      }
      return least;
    });
    return { tours, parts };
  });
  let left = all;
  return shares
    .toReversed()
    .map(({ tours, parts }) => {
      const own = at(parts, left);
      left ^= own;
      return at(tours, own).first;
    })
    .reverse();
}
