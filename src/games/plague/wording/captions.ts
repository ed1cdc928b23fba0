import type { Scene } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { figuresOf } from '../rules/figures.ts';
import { survivors, unsearchedSites } from '../rules/victory.ts';
import type { View } from '../view.ts';
import { condition, heading, objective } from './position.ts';
import { previewInBrief } from './preview.ts';
import { howItEnded } from './story/ending.ts';
import type { Pack } from '../pack/index.ts';

export function caption(pack: Pack, scene: Scene, view: View): string {
  const isHorde = view.viewer === view.zombieSeat;
  const shown = scene === 'hand' && !isHorde ? figuresOf(view, view.viewer) : view.humans;
  const humans = shown.map((human) =>
    t('caption-human', { who: nameOf(pack, human), condition: condition(pack, view, human) }),
  );
  if (scene === 'ending') {
    const winners = t(survivors(pack, view).length > 0 ? 'banner-humans-win' : 'banner-zombies-win');
    return [t('caption-ending', { winners }), howItEnded(view), ...humans].join(' ');
  }
  return [
    t(`caption-${scene}`),
    t('caption-turn', { heading: heading(pack, view), side: view.ending ? 'neither' : view.side }),
    ...humans,
    t('caption-totals', { zombies: view.zombies.length, places: unsearchedSites(pack, view).length }),
    ...(scene === 'panel' && !view.ending
      ? [objective(pack, view), ...(isHorde ? previewInBrief(pack, view) : [])]
      : []),
  ].join(' ');
}
