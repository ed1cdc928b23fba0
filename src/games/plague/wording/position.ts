import { t } from '../locales/index.ts';
import { findTitle, nameOf, placeName } from '../names.ts';
import { KEYS } from '../pack/index.ts';
import { isAlive } from '../rules/figures.ts';
import { carDoors } from '../rules/humans/car.ts';
import { whereabouts } from '../rules/humans/moving.ts';
import { estateOf, lastRoundOf } from '../rules/setting.ts';
import { unsearchedSites } from '../rules/victory.ts';
import { goalValues } from '../rules/zombies/goals.ts';
import { goalWord } from '../rules/zombies/march.ts';
import type { Goal, Human } from '../state.ts';
import type { View } from '../view.ts';
import { cardText, cardTextNow, itemName } from './cards.ts';
import type { Pack } from '../pack/index.ts';

/** More places than this are left to the picture and the text board. */
const MOST_NAMED = 3;

export function heading(pack: Pack, view: View): string {
  const { round, ending } = view;
  return ending ? t('round', { round }) : t('round-of', { round, last: lastRoundOf(pack, view) });
}

export function belongings(pack: Pack, view: View, { items }: Human): string {
  if (items.length === 0) return t('unarmed');
  return [...new Set(items)]
    .map((item) =>
      t('item-count', {
        item: itemName(pack, view, item),
        count: items.filter((each) => each === item).length,
      }),
    )
    .join(', ');
}

/** Where a human is and how they fare. */
export function condition(pack: Pack, view: View, human: Human): string {
  if (!isAlive(human)) return t('condition-dead');
  const cell = estateOf(pack, view).grid.name(human.at);
  return [
    human.where === 'car'
      ? t('condition-in-car')
      : t('condition-at', { cell, ...whereabouts(pack, view, human.at) }),
    t('health', { lives: human.lives }),
    ...(human.where === 'carried' ? [t('condition-carried')] : []),
    ...(human.carrying ? [t('condition-carrying', { other: nameOf(pack, human.carrying) })] : []),
    ...(human.aimed ? [t('condition-aiming')] : []),
  ].join(', ');
}

/** What the humans must do next. */
export function objective(pack: Pack, view: View): string {
  const { grid } = estateOf(pack, view);
  const left = unsearchedSites(pack, view).map(({ id, cell }) =>
    t('objective-site', { place: placeName(pack, id), cell: grid.name(cell) }),
  );
  if (left.length > MOST_NAMED) return t('objective-search-many', { places: left.length });
  if (left.length > 0) return t('objective-search', { places: { and: left } });
  const lying = view.lying.find(({ item }) => item === KEYS);
  const holder = view.humans.find(({ items }) => items.includes(KEYS));
  return [
    t('objective-car', { doors: carDoors(pack, view) }),
    ...(lying ? [t('objective-keys-lie', { cell: grid.name(lying.at) })] : []),
    ...(holder ? [t('objective-keys-held', { who: nameOf(pack, holder) })] : []),
  ].join(' ');
}

export function pendingText(pack: Pack, { pending, side }: View): string[] {
  return pending.map((card) => {
    const text = side === 'zombies' ? cardTextNow(pack, card) : cardText(pack, card);
    return t('pending-card', { title: findTitle(pack, card), text });
  });
}

export function goalsSummary(pack: Pack, view: View): string {
  const groups = new Map<string, { goal: Goal; count: number }>();
  for (const { goal } of view.zombies) {
    const key = goalWord(pack, view, goal);
    groups.set(key, { goal, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  const counts = [...groups.values()].map(({ goal, count }) =>
    t('goal-count', { count, ...goalValues(pack, view, goal) }),
  );
  return t('goals', { count: counts.length, goals: { commas: counts } });
}
