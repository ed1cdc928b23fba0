import { bestOf, removeOne } from '../../../../engine/index.ts';
import { UNREACHABLE, type Cell } from '../../../../grid/index.ts';
import { KEYS, type Pack, type Place, type Site } from '../../pack/index.ts';
import type { Human, Position } from '../../state.ts';
import { isConscious } from '../figures.ts';
import { estateOf } from '../setting.ts';
import { armsReach } from '../space.ts';
import { unsearchedSites } from '../victory.ts';

export function stepsTo(pack: Pack, position: Position, from: Cell, { posts }: Pick<Place, 'posts'>): number {
  const { walkTo } = estateOf(pack, position);
  return posts.reduce((least, post) => Math.min(least, walkTo(post)(from)), Infinity);
}

/** Nearest first. Equals keep their order. */
export function nearestTo<Figure extends { at: Cell }>(
  pack: Pack,
  position: Position,
  figures: readonly Figure[],
  place: Pick<Place, 'posts'>,
): Figure[] {
  return figures
    .map((figure) => ({ figure, steps: Math.min(stepsTo(pack, position, figure.at, place), UNREACHABLE) }))
    .sort((a, b) => a.steps - b.steps)
    .map(({ figure }) => figure);
}

/** The Keys, wherever they lie in nobody's waking hands. */
export function strayKeys(pack: Pack, position: Position): Pick<Place, 'posts'> | undefined {
  const lying = position.lying.find(({ item }) => item === KEYS);
  const holder = position.humans.find((human) => human.items.includes(KEYS) && !isConscious(human));
  const posts = lying ? [lying.at] : holder && armsReach(pack, position, holder);
  return posts && { posts };
}

export function nearestSite(
  pack: Pack,
  position: Position,
  human: Human,
  sites: readonly Site[],
): Site | undefined {
  return bestOf(sites, (site) => -stepsTo(pack, position, human.at, site));
}

/** Shares out the places left, nearest pair first, so that the humans spread out without having to agree. */
export function shareOfSearch(pack: Pack, position: Position, human: Human): Site | undefined {
  const sites = unsearchedSites(pack, position);
  const free = position.humans.filter((other) => other.where === 'ground' && isConscious(other));
  for (;;) {
    const pairs = free.flatMap((who) => sites.map((site) => ({ who, site })));
    const pair = bestOf(pairs, ({ who, site }) => -stepsTo(pack, position, who.at, site));
    if (!pair) return nearestSite(pack, position, human, unsearchedSites(pack, position));
    if (pair.who.id === human.id) return pair.site;
    removeOne(free, pair.who);
    removeOne(sites, pair.site);
  }
}
