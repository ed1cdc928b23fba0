import { at } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Estate, Place, Site } from '../../pack/index.ts';

/** One human, as the sharing out of the search sees them. */
export interface Searcher {
  readonly at: Cell;
  /** In steps, what each place costs them once they are there. */
  readonly work: (site: Site) => number;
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
  const legs = origins.map((from) => sites.map((site) => between(from, site) + work(site)));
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
  let plans = Array.from({ length: all + 1 }, (_, set) => ({
    cost: set === 0 ? 0 : Infinity,
    firsts: [] as (Site | undefined)[],
  }));
  for (const searcher of searchers) {
    const [tours, earlier] = [toursOf(estate, sites, searcher), plans];
    plans = earlier.map((_, set) => {
      let best = { cost: Infinity, own: 0 };
      for (let own = set, more = true; more; more = own > 0, own = (own - 1) & set) {
        const cost = at(earlier, set ^ own).cost + at(tours, own).steps ** 3;
        if (cost < best.cost) best = { cost, own };
      }
      return { cost: best.cost, firsts: [...at(earlier, set ^ best.own).firsts, at(tours, best.own).first] };
    });
  }
  return at(plans, all).firsts;
}
