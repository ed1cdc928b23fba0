import { LAST_ROUND } from '../components/editions.ts';
import { t } from '../locales/index.ts';
import { findTitle, nameOf, placeName } from '../names.ts';
import { estateOf, isAlive } from '../rules/figures.ts';
import { carDoors } from '../rules/humans/car.ts';
import { whereabouts } from '../rules/humans/moving.ts';
import { unsearchedSites } from '../rules/victory.ts';
import { goalValues } from '../rules/zombies/goals.ts';
import { goalWord } from '../rules/zombies/march.ts';
import type { Goal, Human } from '../state.ts';
import type { View } from '../view.ts';
import { cardText, itemName } from './cards.ts';

/** More places than this are left to the picture and the text board. */
const MOST_NAMED = 3;

export function heading({ round, ending }: View): string {
  return ending ? t('round', { round }) : t('round-of', { round, last: LAST_ROUND });
}

export function belongings(view: View, { items }: Human): string {
  if (items.length === 0) return t('unarmed');
  return [...new Set(items)]
    .map((item) =>
      t('item-count', { item: itemName(view, item), count: items.filter((each) => each === item).length }),
    )
    .join(', ');
}

/** Where a human is and how they fare. */
export function condition(view: View, human: Human): string {
  if (!isAlive(human)) return t('condition-dead');
  const cell = estateOf(view).grid.name(human.at);
  return [
    human.where === 'car'
      ? t('condition-in-car')
      : t('condition-at', { cell, ...whereabouts(view, human.at) }),
    t('health', { lives: human.lives }),
    ...(human.where === 'carried' ? [t('condition-carried')] : []),
    ...(human.carrying ? [t('condition-carrying', { other: nameOf(human.carrying) })] : []),
    ...(human.aimed ? [t('condition-aiming')] : []),
  ].join(', ');
}

/** What the humans must do next. */
export function objective(view: View): string {
  const { grid } = estateOf(view);
  const left = unsearchedSites(view).map(({ id, cell }) =>
    t('objective-site', { place: placeName(id), cell: grid.name(cell) }),
  );
  if (left.length > MOST_NAMED) return t('objective-search-many', { places: left.length });
  if (left.length > 0) return t('objective-search', { places: { and: left } });
  const lying = view.lying.find(({ item }) => item === 'keys');
  const holder = view.humans.find(({ items }) => items.includes('keys'));
  return [
    t('objective-car', { doors: carDoors(view) }),
    ...(lying ? [t('objective-keys-lie', { cell: grid.name(lying.at) })] : []),
    ...(holder ? [t('objective-keys-held', { who: nameOf(holder) })] : []),
  ].join(' ');
}

export function pendingText({ pending, side }: View): string[] {
  return pending.map((card) => {
    const text = side === 'zombies' && card !== 'planks' ? t(`find-${card}.now`) : cardText(card);
    return t('pending-card', { title: findTitle(card), text });
  });
}

export function goalsSummary(view: View): string {
  const packs = new Map<string, { goal: Goal; count: number }>();
  for (const { goal } of view.zombies) {
    const key = goalWord(view, goal);
    packs.set(key, { goal, count: (packs.get(key)?.count ?? 0) + 1 });
  }
  const counts = [...packs.values()].map(({ goal, count }) =>
    t('goal-count', { count, ...goalValues(view, goal) }),
  );
  return t('goals', { count: counts.length, goals: { commas: counts } });
}
