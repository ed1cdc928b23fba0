import {
  at,
  listOf,
  tally,
  word,
  type Message,
  type Names,
  type Text,
  type Value,
} from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { WareId } from '../events.ts';
import { message, t } from '../locales/index.ts';
import type { CharacterId, EventEffect, Exit, ExitCard, Item } from '../pack/index.ts';
import { wareId } from '../rules/gear/wares.ts';
import { exitAt } from '../rules/movement/ground.ts';
import type { Objective } from '../rules/movement/ways.ts';
import type { Infection, Position } from '../state.ts';
import type { Pack } from '../pack/index.ts';

export function exitName(exit: Exit): string {
  return t(`exit-${exit}`);
}

export function characterName(pack: Pack, character: CharacterId): string {
  return word(pack.characters.get(character).name);
}

/** Of a building, by its place in `city.buildings`. */
export function buildingName(pack: Pack, building: number): Text {
  return at(pack.city.buildings, building).name;
}

export function exitCardName(pack: Pack, card: ExitCard): Text {
  return pack.exitCards.get(card).name;
}

/** "axe". Also of fists and teeth. */
export function itemName(pack: Pack, item: Item): Text {
  return item === 'fists' || item === 'teeth' ? message(`item-${item}`) : pack.items.get(item).name;
}

export function itemTitle(pack: Pack, item: Item): Text {
  return item === 'fists'
    ? message('item-fists.title')
    : (pack.items.get(item).title ?? itemName(pack, item));
}

/** "an axe". */
export function oneOf(pack: Pack, item: Item): Text {
  const { name, one } = pack.items.get(item);
  return one ?? message('item-one', { name });
}

/** "2 axes". */
export function countOf(pack: Pack, item: Item, count: number): Text {
  const { name, plural = message('item-plural', { name }) } = pack.items.get(item);
  return count === 1 && item !== pack.ammo ? oneOf(pack, item) : message('item-count', { count, plural });
}

/** For the messages that name the character who flies. */
export function pilotNamed(pack: Pack): { pilot: Text } {
  return { pilot: pack.characters.get(pack.pilot).name };
}

/** For the messages about leaving before the mission's Special. */
export function specialNamed(pack: Pack, position: Position): { special: Text; title: Text } {
  const { name, title = name } = pack.specials.get(wareId(pack, position, 'special'));
  return { special: name, title };
}

/** Ids for the examples in refusals and summaries. */
export function samples(pack: Pack): { character: string; weapon: string; ammo: string } {
  return { character: at(pack.characters.ids, 0), weapon: at(pack.profiles.ids, 0), ammo: pack.ammo };
}

/** A street, a building or an exit, as a sentence has it. */
export function placeName(pack: Pack, cell: Cell): string {
  const exit = exitAt(pack, cell);
  if (exit) return t(`exit-${exit}.place`);
  const building = pack.city.buildingAt(cell);
  if (building) return t('place-building', { building: buildingName(pack, building.id) });
  const street = pack.city.streets.find(({ cells }) => cells.includes(cell));
  return street ? word(street.name) : t('place-river');
}

/** Empty from a cell to itself. */
export function directionName(pack: Pack, from: Cell, to: Cell): string {
  const direction = pack.grid.direction(from, to);
  return direction ? t(`compass-${direction}`) : '';
}

/** "an axe", "the boat keys". */
export function wareName(pack: Pack, ware: WareId): string {
  return word(pack.specials.find(ware)?.name ?? oneOf(pack, ware));
}

export function objectiveName(pack: Pack, objective: Objective, names: Names): string {
  if (objective.kind === 'prey') return names(objective.seat);
  return objective.kind === 'exit' ? exitName(objective.id) : wareName(pack, objective.id);
}

/** Words as a move would have them, which no language changes. */
export function typedList(words: readonly string[]): Value {
  return { commas: words.map((word) => message('typed', { word })) };
}

export function waresText(pack: Pack, wares: readonly WareId[]): string {
  return listOf(wares.map((ware) => wareName(pack, ware))) || t('no-items');
}

/** "a gun, 2 barricades and 3 ammo". */
export function itemsText(pack: Pack, items: readonly Item[]): Value {
  const counts = tally(items);
  const and = pack.items.ids.flatMap((item) => {
    const count = counts[item];
    return count ? [countOf(pack, item, count)] : [];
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
    case 'nextCard':
    case 'turnUp':
      return message(effect.kind === 'nextCard' ? 'effect-next-card' : 'effect-turn-up', {
        exit: message(`exit-${effect.exit}`),
      });
    case 'swarm':
      return message('effect-swarm', { count: effect.zombies, exit: message(`exit-${effect.exit}`) });
    case 'ambush':
      return message('effect-ambush', { steps: effect.steps });
    case 'lurch':
    case 'supply':
      return message(`effect-${effect.kind}`);
  }
}
