import { drawBackdrop, drawBanner, PICTURE_WIDTH, type Pen } from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import { survivors, unsearchedSites } from '../rules/victory.ts';
import type { View } from '../view.ts';
import type { Pack } from '../pack/index.ts';

export const BANNER = { x: 20, y: 8, width: PICTURE_WIDTH - 40, height: 80 };

export function headline(pack: Pack, view: View): { title: string; icon: string } {
  const left = unsearchedSites(pack, view).length;
  if (view.ending && survivors(pack, view).length === 0)
    return { title: t('banner-zombies-win'), icon: 'shambling-zombie' };
  if (view.ending)
    return { title: t('banner-humans-win'), icon: view.ending === 'sealed' ? 'house' : 'city-car' };
  if (left > 0) return { title: t('banner-search', { places: left }), icon: 'magnifying-glass' };
  return {
    title: view.humans.some(({ where }) => where === 'car') ? t('banner-start-car') : t('banner-get-to-car'),
    icon: 'city-car',
  };
}

export function drawHeading(pack: Pack, pen: Pen, view: View, title?: string): void {
  drawBackdrop(pen);
  drawBanner(pen, BANNER, {
    ...headline(pack, view),
    ...(title && { title }),
    note: t('round', { round: view.round }),
  });
}
