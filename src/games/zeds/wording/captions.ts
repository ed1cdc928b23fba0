import type { Scene } from '../../../engine/index.ts';
import { GUARD_DUE } from '../components/event-deck.ts';
import { ROADS } from '../components/map.ts';
import { t } from '../locales/index.ts';
import { scoreOf } from '../rules/ending.ts';
import { isHero } from '../rules/pieces.ts';
import type { View } from '../view.ts';
import { verdict } from './ending.ts';
import { front } from './fronts.ts';
import { notes } from './joins.ts';
import { cardTitle, nameOf } from './names.ts';
import { heading, stocks } from './panel.ts';

function mapCaption(view: View): string {
  const fronts = notes(...ROADS.map((road) => front(view.position, road))).replaceAll('**', '');
  return t('caption-map', {
    ...GUARD_DUE,
    heading: heading(view),
    stocks: stocks(view.position),
    actions: view.position.actions,
    fronts,
  });
}

function cardsCaption({ position }: View): string {
  const heroes =
    position.events.length === 0 ? position.reserve : position.units.filter(isHero).map(({ id }) => id);
  const and = [...heroes.map((id) => nameOf(id)), ...position.held.map(cardTitle)];
  return t('caption-cards', { any: and.length > 0, cards: { and } });
}

export function caption(scene: Scene, view: View): string {
  if (scene === 'ending')
    return t('caption-ending', { verdict: verdict(view.position), score: scoreOf(view.position) });
  const showsCards = scene === 'hand' || (scene === 'panel' && view.position.events.length === 0);
  return showsCards ? cardsCaption(view) : mapCaption(view);
}
