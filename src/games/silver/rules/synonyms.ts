import type { Synonym } from '../../../engine/index.ts';
import { CHARACTER_IDS } from '../components/characters.ts';
import { city, EXITS, grid, type Door } from '../components/city.ts';
import { ITEM_IDS } from '../components/items.ts';
import { message } from '../locales/index.ts';
import type { View } from '../view.ts';
import { buildingName } from '../wording/names.ts';
import { ownFigure } from './figures.ts';
import { specialOf } from './special.ts';

/** The printed names that mean the same after any verb. */
export function printedNames({ position }: View): Synonym[] {
  const special = specialOf(position);
  return [
    ...CHARACTER_IDS.map((arg) => ({ arg, name: message(`character-${arg}`) })),
    ...ITEM_IDS.flatMap((arg) => [
      { arg, name: message(`item-${arg}`) },
      { arg, name: message(`item-${arg}.one`) },
    ]),
    { arg: 'fists', name: message('item-fists') },
    ...EXITS.flatMap((arg) => [
      { arg, name: message(`exit-${arg}`) },
      { arg, name: message(`exit-${arg}.place`) },
    ]),
    ...(special ? [{ arg: special.id, name: message(`special-${special.id}`) }] : []),
  ];
}

/** A building's name stands for its doors. The nearest come first, so that a refusal is about the one at hand. */
export function doorNames(view: View, argOf: (door: Door) => string): Synonym[] {
  const player = ownFigure(view);
  if (!player) return [];
  const gap = ({ outside }: Door): number => grid.distance(player.cell, outside);
  return city.doors
    .toSorted((a, b) => gap(a) - gap(b))
    .flatMap((door) => {
      const [arg, building] = [argOf(door), buildingName(door.building)];
      return [
        { arg, name: building },
        { arg, name: message('door-of', { building }) },
      ];
    });
}
