import type { Scene } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { scoreOf } from '../rules/ending.ts';
import { isHero } from '../rules/pieces.ts';
import { isChoosingHero } from '../rules/setup.ts';
import type { View } from '../view.ts';
import { verdict } from './ending.ts';
import { front } from './fronts.ts';
import { notes } from './joins.ts';
import { cardTitle, nameOf } from './names.ts';
import { heading, stocks } from './panel.ts';
import { guardDue, roadCount } from './setting.ts';

function mapCaption(pack: Pack, view: View): string {
  const fronts = notes(...pack.roads.map((road) => front(pack, view.position, road))).replaceAll('**', '');
  return t('caption-map', {
    roads: roadCount(pack, '.opening'),
    due: guardDue(pack, view.position),
    heading: heading(pack, view),
    stocks: stocks(view.position),
    actions: view.position.actions,
    fronts,
  });
}

function cardsCaption(pack: Pack, { position }: View): string {
  const heroes = isChoosingHero(position)
    ? position.reserve
    : position.units.filter((piece) => isHero(pack, piece)).map(({ id }) => id);
  const and = [...heroes.map((id) => nameOf(pack, id)), ...position.held.map((id) => cardTitle(pack, id))];
  return t('caption-cards', { any: and.length > 0, cards: { and } });
}

export function caption(pack: Pack, scene: Scene, view: View): string {
  if (scene === 'ending')
    return t('caption-ending', {
      verdict: verdict(pack, view.position),
      score: scoreOf(pack, view.position),
    });
  const showsCards = scene === 'hand' || (scene === 'panel' && isChoosingHero(view.position));
  return showsCards ? cardsCaption(pack, view) : mapCaption(pack, view);
}
