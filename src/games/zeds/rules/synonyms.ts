import type { Synonym } from '../../../engine/index.ts';
import { isPlace, SPACE_IDS } from '../components/map.ts';
import type { View } from '../view.ts';
import { cardTitle, nameOf, placeOf, shortOf } from '../wording/names.ts';

/** The printed names of the counters in play, the places and the cards in hand. */
export function synonyms({ position }: View): Synonym[] {
  const counters = [...position.units, ...position.foes].map(({ id }) => id);
  return [
    ...[...counters, ...position.reserve, ...position.fallen].flatMap((arg) =>
      [nameOf(arg), shortOf(arg)].map((name) => ({ arg, name })),
    ),
    ...SPACE_IDS.filter(isPlace).flatMap((arg) =>
      (['', '.name', '.label'] as const).map((form) => ({ arg, name: placeOf(arg, form) })),
    ),
    ...position.held.map((arg) => ({ arg, name: cardTitle(arg) })),
  ];
}
