import type { Synonym } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { isPlace } from '../pack/map.ts';
import type { View } from '../view.ts';
import { cardTitle, nameOf, placeOf, shortOf } from '../wording/names.ts';

/** The printed names of the counters in play, the places and the cards in hand. */
export function synonyms(pack: Pack, { position }: View): Synonym[] {
  const counters = [...position.units, ...position.foes].map(({ id }) => id);
  return [
    ...[...counters, ...position.reserve, ...position.fallen].flatMap((arg) =>
      [nameOf(pack, arg), shortOf(pack, arg)].map((name) => ({ arg, name })),
    ),
    ...[...pack.spaces.keys()]
      .filter((code) => isPlace(pack, code))
      .flatMap((arg) =>
        (['', '.name', '.label'] as const).map((form) => ({ arg, name: placeOf(pack, arg, form) })),
      ),
    ...position.held.map((arg) => ({ arg, name: cardTitle(pack, arg) })),
  ];
}
