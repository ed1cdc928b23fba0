import { bestOf, removeOne } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Place, Site } from '../../components/estate.ts';
import type { Human, Position } from '../../state.ts';
import { estateOf, isConscious } from '../figures.ts';
import { armsReach } from '../space.ts';
import { unsearchedSites } from '../victory.ts';

export function stepsTo(position: Position, from: Cell, { posts }: Pick<Place, 'posts'>): number {
  return Math.min(...posts.map((post) => estateOf(position).walkTo(post)(from)));
}

/** The Keys, wherever they lie in nobody's waking hands. */
export function strayKeys(position: Position): Pick<Place, 'posts'> | undefined {
  const lying = position.lying.find(({ item }) => item === 'keys');
  const holder = position.humans.find((human) => human.items.includes('keys') && !isConscious(human));
  const posts = lying ? [lying.at] : holder && armsReach(position, holder);
  return posts && { posts };
}

export function nearestSite(position: Position, human: Human, sites: readonly Site[]): Site | undefined {
  return bestOf(sites, (site) => -stepsTo(position, human.at, site));
}

/** Shares out the places left, nearest pair first, so that the humans spread out without having to agree. */
export function shareOfSearch(position: Position, human: Human): Site | undefined {
  const sites = unsearchedSites(position);
  const free = position.humans.filter((other) => other.where === 'ground' && isConscious(other));
  for (;;) {
    const pairs = free.flatMap((who) => sites.map((site) => ({ who, site })));
    const pair = bestOf(pairs, ({ who, site }) => -stepsTo(position, who.at, site));
    if (!pair) return nearestSite(position, human, unsearchedSites(position));
    if (pair.who.id === human.id) return pair.site;
    removeOne(free, pair.who);
    removeOne(sites, pair.site);
  }
}
