import { at, listOf, tally, type Message, type Names, type Value } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { CharacterId } from '../components/characters.ts';
import { city, grid, type Exit } from '../components/city.ts';
import { AMBUSH_STEPS, type EventEffect } from '../components/event-cards.ts';
import { ITEM_IDS, type Item } from '../components/items.ts';
import type { WareId } from '../events.ts';
import { message, t } from '../locales/index.ts';
import { exitAt } from '../rules/movement/ground.ts';
import type { Objective } from '../rules/movement/ways.ts';
import type { Infection } from '../state.ts';

export function exitName(exit: Exit): string {
  return t(`exit-${exit}`);
}

export function characterName(character: CharacterId): string {
  return t(`character-${character}`);
}

/** Of a building, by its place in `city.buildings`. */
export function buildingName(building: number): Message {
  return message(`building-${at(city.buildings, building).key}`);
}

/** "Main Street", "the Pub". */
export function placeName(cell: Cell): string {
  const exit = exitAt(cell);
  if (exit) return t(`exit-${exit}.place`);
  const building = city.buildingAt(cell);
  if (building) return t('place-building', { building: buildingName(building.id) });
  const street = city.streets.find(({ cells }) => cells.includes(cell));
  return street ? t(`street-${street.key}`) : t('place-river');
}

/** Empty from a cell to itself. */
export function directionName(from: Cell, to: Cell): string {
  const direction = grid.direction(from, to);
  return direction ? t(`compass-${direction}`) : '';
}

/** "an axe", "the boat keys". */
export function wareName(ware: WareId): string {
  return ware === 'civilian' || ware === 'keys' || ware === 'susan'
    ? t(`special-${ware}`)
    : t(`item-${ware}.one`);
}

export function objectiveName(objective: Objective, names: Names): string {
  if (objective.kind === 'prey') return names(objective.seat);
  return objective.kind === 'exit' ? exitName(objective.id) : wareName(objective.id);
}

/** Words as a move would have them, which no language changes. */
export function typedList(words: readonly string[]): Value {
  return { commas: words.map((word) => message('typed', { word })) };
}

export function waresText(wares: readonly WareId[]): string {
  return listOf(wares.map(wareName)) || t('no-items');
}

/** "a gun, 2 barricades and 3 ammo". */
export function itemsText(items: readonly Item[]): Value {
  const counts = tally(items);
  const and = ITEM_IDS.flatMap((item) => {
    const count = counts[item];
    return count ? message(`item-${item}.count`, { count }) : [];
  });
  return and.length > 0 ? { and } : message('no-items');
}

/** "2 clean cards and 1 infected card". */
export function cardsText(cards: readonly Infection[]): string {
  const counts = tally(cards);
  const parts = (['clean', 'infected'] as const).flatMap((card) => {
    const count = counts[card];
    return count ? t(`infection-${card}.count`, { count }) : [];
  });
  return listOf(parts) || t('no-cards');
}

export function effectText(effect: EventEffect): Message {
  switch (effect.kind) {
    case 'next-card':
    case 'turn-up':
      return message(`effect-${effect.kind}`, { exit: message(`exit-${effect.exit}`) });
    case 'swarm':
      return message('effect-swarm', { count: effect.zombies, exit: message(`exit-${effect.exit}`) });
    case 'ambush':
      return message('effect-ambush', { steps: AMBUSH_STEPS });
    case 'lurch':
    case 'ammo':
      return message(`effect-${effect.kind}`);
  }
}
