import type { Synonym } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import { EXITS, type Door } from '../pack/index.ts';
import type { View } from '../view.ts';
import { buildingName, itemName, oneOf } from '../wording/names.ts';
import { ownFigure } from './figures.ts';
import { specialOf } from './special.ts';
import type { Pack } from '../pack/index.ts';

/** The printed names that mean the same after any verb. */
export function printedNames(pack: Pack, { position }: View): Synonym[] {
  const special = specialOf(pack, position);
  return [
    ...pack.characters.all.map(({ id, name }) => ({ arg: id, name })),
    ...pack.items.ids.flatMap((arg) => [
      { arg, name: itemName(pack, arg) },
      { arg, name: oneOf(pack, arg) },
    ]),
    { arg: 'fists', name: message('item-fists') },
    ...EXITS.flatMap((arg) => [
      { arg, name: message(`exit-${arg}`) },
      { arg, name: message(`exit-${arg}.place`) },
    ]),
    ...(special ? [{ arg: special.id, name: special.name }] : []),
  ];
}

/** A building's name stands for its doors. The nearest come first, so that a refusal is about the one at hand. */
export function doorNames(pack: Pack, view: View, argOf: (door: Door) => string): Synonym[] {
  const player = ownFigure(view);
  if (!player) return [];
  const gap = ({ outside }: Door): number => pack.grid.distance(player.cell, outside);
  return pack.city.doors
    .toSorted((a, b) => gap(a) - gap(b))
    .flatMap((door) => {
      const [arg, building] = [argOf(door), buildingName(pack, door.building)];
      return [
        { arg, name: building },
        { arg, name: message('door-of', { building }) },
      ];
    });
}
