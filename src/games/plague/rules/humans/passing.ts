import { listOf, removeOne, type Parameter, type Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { findName, isSupply, isWeapon, ITEM_IDS, SUPPLIES, type ItemId } from '../../components/finds.ts';
import type { Event } from '../../events.ts';
import type { Human, Position } from '../../state.ts';
import { action, costText } from './action.ts';
import { estateOf, humanCalled, isConscious, isOverloaded, nameOf, weaponOf } from '../figures.ts';
import { canPass, canTouch } from '../space.ts';
import { letFall } from '../combat/wounds.ts';

export const ITEM: Parameter = { name: 'item', summary: 'An item, such as first-aid' };

/** The item that typed words start with, however they are spaced, and what follows it. */
export function readItem(args: readonly string[]): { item: ItemId | undefined; rest: string } {
  const run = args.join('').replaceAll('-', '');
  const item = ITEM_IDS.find((id) => run.startsWith(id.replace('-', '')));
  return { item, rest: run.slice(item?.replace('-', '').length) };
}

export function lacks(human: Human, item: ItemId | undefined): string {
  const held = listOf(human.items.map((id) => `\`${id}\``)) || 'nothing';
  return `${item ? `${nameOf(human)} has no ${findName(item)}` : 'Name an item'}. ${nameOf(human)} holds ${held}.`;
}

/** Nobody would walk over the Keys and leave them. */
export function pickUpKeys(
  position: Position,
  human: Human,
  route: readonly Cell[],
  referee: Referee<Event>,
): void {
  const keys = position.lying.find(({ item, at }) => item === 'keys' && route.includes(at));
  if (!keys) return;
  removeOne(position.lying, keys);
  human.items.push('keys');
  referee.tell({ kind: 'took', human: human.id, item: 'keys', from: null });
}

function spareItems(human: Human): ItemId[] {
  return isOverloaded(human) ? human.items.filter(isWeapon) : [...new Set(human.items)];
}

const hasRoomFor = (human: Human, item: ItemId): boolean => !isWeapon(item) || !weaponOf(human);

export const give = action<{ item: ItemId; to: Human }>({
  name: 'give',
  title: 'Give',
  summary: 'Pass an item to a human next to the giver, diagonals included',
  parameters: [ITEM, { name: 'to', summary: 'Who gets it' }],
  unloads: true,
  targets: (position, human) =>
    position.humans
      .filter((to) => human.items.length > 0 && isConscious(to) && canPass(position, human, to))
      .flatMap((to) => spareItems(human).flatMap((item) => (hasRoomFor(to, item) ? { item, to } : []))),
  argsOf: ({ item, to }) => [item, to.id],
  offer: (_, human, { item, to }) => ({
    label: `Give ${findName(item)} to ${nameOf(to)}`,
    detail: costText(1),
    ...(isOverloaded(human) && { rank: 1 }),
  }),
  apply(_, human, { item, to }, referee) {
    human.actions -= 1;
    removeOne(human.items, item);
    to.items.push(item);
    referee.tell({ kind: 'gave', human: human.id, item, to: to.id });
  },
  refuse(view, human, args) {
    const { item, rest } = readItem(args);
    if (!item || !human.items.includes(item)) return lacks(human, item);
    const to = humanCalled(view, rest);
    if (!to || to === human) return `Say who gets it: \`give ${human.id} ${item} NAME\`.`;
    if (!isConscious(to)) return `${nameOf(to)} is in no state to take it.`;
    if (!canPass(view, human, to))
      return `${nameOf(to)} must be next to ${nameOf(human)}, with nothing between.`;
    return hasRoomFor(to, item)
      ? `${nameOf(human)} must part with a weapon first.`
      : `${nameOf(to)} has a weapon already, and must drop it first.`;
  },
});

export const drop = action<ItemId>({
  name: 'drop',
  title: 'Drop',
  summary: 'Throw an item away, at no cost',
  parameters: [ITEM],
  mayBeFree: true,
  unloads: true,
  targets: (_, human) => spareItems(human).filter((item) => item !== 'keys'),
  argsOf: (item) => [item],
  offer: (view, human, item) => ({
    label: `Drop ${nameOf(human)}'s ${findName(item)}`,
    detail: `Free. ${view.dropsStay ? 'It stays here for anyone to take' : 'It is gone for good'}`,
    ...(isOverloaded(human) ? { rank: 2 } : { listed: true }),
  }),
  apply({ position }, human, item, referee) {
    const { grid, car } = estateOf(position);
    const at = human.where === 'car' ? (car.posts[0] ?? human.at) : human.at;
    removeOne(human.items, item);
    const stays = letFall(position, item, at);
    referee.tell({ kind: 'dropped', human: human.id, item, at: stays ? grid.name(at) : null });
  },
  refuse(_, human, args) {
    const { item } = readItem(args);
    if (!item || !human.items.includes(item)) return lacks(human, item);
    if (item === 'keys') return 'Nobody gets away without the Keys. They can be given, but not dropped.';
    return isOverloaded(human)
      ? `${nameOf(human)} must part with a weapon first.`
      : `Type just \`drop ${human.id} ${item}\`.`;
  },
});

/** Of all that a fallen friend holds: the Keys, a weapon for the unarmed, and one thing to revive them with. */
function isWorthTaking(human: Human, item: ItemId, from: Human | null): boolean {
  if (!from || !isSupply(item)) return hasRoomFor(human, item);
  return item === from.items.find((id) => isSupply(id) && SUPPLIES[id].effect.kind === 'heal');
}

export const take = action<{ item: ItemId; from: Human | null }>({
  name: 'take',
  title: 'Take',
  summary: 'Pick an item up from the ground, or take it from an unconscious human',
  parameters: [ITEM, { name: 'from', summary: 'The unconscious human who has it', optional: true }],
  mayBeFree: true,
  targets(position, human) {
    const lying = new Set(position.lying.filter(({ at }) => at === human.at).map(({ item }) => item));
    const fallen = position.humans.filter(
      (other) => !isConscious(other) && human.actions > 0 && canTouch(position, human, other),
    );
    return [
      ...[...lying].map((item) => ({ item, from: null })),
      ...fallen.flatMap((from) => [...new Set(from.items)].map((item) => ({ item, from }))),
    ];
  },
  argsOf: ({ item, from }) => (from ? [item, from.id] : [item]),
  offer: (_, human, { item, from }) => ({
    label: `Take ${from ? `${nameOf(from)}'s` : 'the'} ${findName(item)}`,
    detail: costText(from ? 1 : 0),
    ...(isWorthTaking(human, item, from) && { rank: item === 'keys' ? 3 : 40 }),
  }),
  apply({ position }, human, { item, from }, referee) {
    if (from) {
      human.actions -= 1;
      removeOne(from.items, item);
    } else {
      position.lying.splice(
        position.lying.findIndex((lying) => lying.item === item && lying.at === human.at),
        1,
      );
    }
    human.items.push(item);
    referee.tell({ kind: 'took', human: human.id, item, from: from?.id ?? null });
  },
  refuse: (_, human) =>
    `${nameOf(human)} can take only an item that lies where they stand, or, for 1 action, one held by an unconscious human next to them: \`take ${human.id} ITEM NAME\`.`,
});
