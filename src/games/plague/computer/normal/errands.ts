import type { Cell } from '../../../../grid/index.ts';
import { weaponOf } from '../../rules/figures.ts';
import { nearestSite, shareOfSearch, stepsTo, strayKeys } from '../../rules/humans/destinations.ts';
import { estateOf } from '../../rules/setting.ts';
import type { Human } from '../../state.ts';
import type { View } from '../../view.ts';
import type { Pack } from '../../pack/index.ts';

/** How far out of their way an unarmed human goes for another find. */
const DETOUR_FOR_A_WEAPON = 4;

/** Where this human should be heading. */
export function errandOf(pack: Pack, view: View, human: Human): readonly Cell[] {
  const { car, sites } = estateOf(pack, view);
  const keys = strayKeys(pack, view);
  if (keys) return keys.posts;
  const share = shareOfSearch(pack, view, human);
  if (!weaponOf(pack, human) && view.findsLeft > 0) {
    const untried = sites.filter(({ id }) => !human.searched.includes(id));
    const site = nearestSite(pack, view, human, untried);
    const guarded = !share && car.posts.every((door) => view.zombies.some(({ at }) => at === door));
    if (site && (guarded || stepsTo(pack, view, human.at, site) <= DETOUR_FOR_A_WEAPON)) return site.posts;
  }
  return (share ?? car).posts;
}
