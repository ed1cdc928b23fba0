import { t } from '../../locales/index.ts';
import { isConscious } from '../../rules/figures.ts';
import { strayKeys } from '../../rules/humans/destinations.ts';
import { unsearchedSites } from '../../rules/victory.ts';
import type { View } from '../../view.ts';
import { headline } from '../heading.ts';
import type { Pack } from '../../pack/index.ts';

/** What the viewer's side must do to win. */
export function goalOf(pack: Pack, view: View): { title: string; icon: string; note?: string } {
  if (view.ending) return headline(pack, view);
  const places = unsearchedSites(pack, view).length;
  if (view.viewer === view.zombieSeat) {
    return {
      title: t('goal-horde', { humans: view.humans.filter(isConscious).length }),
      icon: 'shambling-zombie',
      note: places > 0 ? t('goal-rivals', { places }) : t('goal-car-open'),
    };
  }
  if (places > 0) return { title: t('goal-search', { places }), icon: 'magnifying-glass' };
  return strayKeys(pack, view)
    ? { title: t('goal-keys'), icon: 'car-key' }
    : { title: t('goal-car'), icon: 'city-car' };
}
