import type { Scene } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { figureInHand, figuresOf } from '../rules/figures.ts';
import { unsearchedSites } from '../rules/victory.ts';
import type { View } from '../view.ts';
import { condition, heading } from './position.ts';

export function caption(scene: Scene, view: View): string {
  const inHand = figureInHand(view, view.viewer);
  const shown =
    scene === 'hand' && view.viewer !== view.zombieSeat ? figuresOf(view, view.viewer) : view.humans;
  return [
    scene === 'panel' && inHand
      ? t('caption-close-up', { who: nameOf(inHand) })
      : t(`caption-${scene === 'ending' ? 'board' : scene}`),
    t('caption-turn', { heading: heading(view), side: view.ending ? 'neither' : view.side }),
    ...shown.map((human) => t('caption-human', { who: nameOf(human), condition: condition(view, human) })),
    t('caption-totals', { zombies: view.zombies.length, places: unsearchedSites(view).length }),
  ].join(' ');
}
