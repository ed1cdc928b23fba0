import { bestOf, removeOne } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Site } from '../components/estate.ts';
import { stepsTo, strayKeys } from '../rules/destinations.ts';
import { estateOf, isConscious, weaponOf } from '../rules/figures.ts';
import { unsearchedSites } from '../rules/victory.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';

/** How far out of their way an unarmed human goes for another find. */
const DETOUR_FOR_A_WEAPON = 4;

function nearestSite(view: View, human: Human, sites: readonly Site[]): Site | undefined {
  return bestOf(sites, (site) => -stepsTo(view, human.at, site));
}

/** Every computer player works out the same sharing of the places, so they spread out without talking. */
function shareOfSearch(view: View, human: Human): Site | undefined {
  const sites = unsearchedSites(view);
  const free = view.humans.filter((other) => other.where === 'ground' && isConscious(other));
  for (;;) {
    const pairs = free.flatMap((who) => sites.map((site) => ({ who, site })));
    const pair = bestOf(pairs, ({ who, site }) => -stepsTo(view, who.at, site));
    if (!pair) return nearestSite(view, human, unsearchedSites(view));
    if (pair.who.id === human.id) return pair.site;
    removeOne(free, pair.who);
    removeOne(sites, pair.site);
  }
}

/** Where this human should be heading. */
export function errandOf(view: View, human: Human): readonly Cell[] {
  const { car, sites } = estateOf(view);
  const keys = strayKeys(view);
  if (keys) return keys.posts;
  const share = shareOfSearch(view, human);
  if (!weaponOf(human) && view.findsLeft > 0) {
    const untried = sites.filter(({ id }) => !human.searched.includes(id));
    const site = nearestSite(view, human, untried);
    const guarded = !share && car.posts.every((door) => view.zombies.some(({ at }) => at === door));
    if (site && (guarded || stepsTo(view, human.at, site) <= DETOUR_FOR_A_WEAPON)) return site.posts;
  }
  return (share ?? car).posts;
}
