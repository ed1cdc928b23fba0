import { removeOne, type Message, type Parameter, type Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { isSupply, isWeapon, ITEM_IDS, SUPPLIES, type ItemId } from '../../components/finds.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { findName, nameOf, typed } from '../../names.ts';
import type { Human, Position } from '../../state.ts';
import { letFall } from '../combat/wounds.ts';
import { estateOf, humanCalled, isConscious, isOverloaded, weaponOf } from '../figures.ts';
import { canPass, canTouch } from '../space.ts';
import { action, costText } from './action.ts';

export const ITEM: Parameter = { name: 'item', summary: message('parameter-item') };

export function itemCalled(word: string | undefined): ItemId | undefined {
  return ITEM_IDS.find((id) => id === word);
}

export function lacks(human: Human, item: ItemId | undefined): Message {
  const holding = { who: nameOf(human), count: human.items.length, held: { and: human.items.map(typed) } };
  return item
    ? message('refuse-lacks-item', { ...holding, item: findName(item) })
    : message('refuse-no-item', holding);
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
  title: message('verb-give'),
  summary: message('verb-give.summary'),
  parameters: [ITEM, { name: 'to', summary: message('parameter-receiver') }],
  unloads: true,
  targets: (position, human) =>
    position.humans
      .filter((to) => human.items.length > 0 && isConscious(to) && canPass(position, human, to))
      .flatMap((to) => spareItems(human).flatMap((item) => (hasRoomFor(to, item) ? { item, to } : []))),
  argsOf: ({ item, to }) => [item, to.id],
  offer: (_, human, { item, to }) => ({
    label: t('offer-give', { item: findName(item), other: nameOf(to) }),
    detail: costText(1),
    ...(isOverloaded(human) && { rank: 1 }),
  }),
  apply(_, human, { item, to }, referee) {
    human.actions -= 1;
    removeOne(human.items, item);
    to.items.push(item);
    referee.tell({ kind: 'gave', human: human.id, item, to: to.id });
  },
  refuse(view, human, [what, whom]) {
    const item = itemCalled(what);
    if (!item || !human.items.includes(item)) return lacks(human, item);
    const to = humanCalled(view, whom);
    if (!to || to === human) return message('refuse-give-whom', { move: `give ${human.id} ${item}` });
    const [who, other] = [nameOf(human), nameOf(to)];
    if (!isConscious(to)) return message('refuse-cannot-receive', { other });
    if (!canPass(view, human, to)) return message('refuse-far-from-receiver', { who, other });
    return hasRoomFor(to, item)
      ? message('refuse-weapon-first', { who })
      : message('refuse-receiver-armed', { other });
  },
});

export const drop = action<ItemId>({
  name: 'drop',
  title: message('verb-drop'),
  summary: message('verb-drop.summary'),
  parameters: [ITEM],
  mayBeFree: true,
  unloads: true,
  labelNamesHuman: true,
  targets: (_, human) => spareItems(human).filter((item) => item !== 'keys'),
  argsOf: (item) => [item],
  offer: (view, human, item) => ({
    label: t('offer-drop', { who: nameOf(human), item: findName(item) }),
    detail: t('offer-drop.detail', { stays: view.dropsStay }),
    ...(isOverloaded(human) && { rank: 2 }),
  }),
  apply({ position }, human, item, referee) {
    const { grid, car } = estateOf(position);
    const at = human.where === 'car' ? (car.posts[0] ?? human.at) : human.at;
    removeOne(human.items, item);
    const stays = letFall(position, item, at);
    referee.tell({ kind: 'dropped', human: human.id, item, at: stays ? grid.name(at) : null });
  },
  refuse(_, human, [what]) {
    const item = itemCalled(what);
    if (!item || !human.items.includes(item)) return lacks(human, item);
    if (item === 'keys') return message('refuse-drop-keys');
    return isOverloaded(human)
      ? message('refuse-weapon-first', { who: nameOf(human) })
      : message('refuse-extra-words', { move: `drop ${human.id} ${item}` });
  },
});

/** Of all that a fallen friend holds: the Keys, a weapon for the unarmed, and one thing to revive them with. */
function isWorthTaking(human: Human, item: ItemId, from: Human | null): boolean {
  if (!from || !isSupply(item)) return hasRoomFor(human, item);
  return item === from.items.find((id) => isSupply(id) && SUPPLIES[id].effect.kind === 'heal');
}

export const take = action<{ item: ItemId; from: Human | null }>({
  name: 'take',
  title: message('verb-take'),
  summary: message('verb-take.summary'),
  parameters: [ITEM, { name: 'from', summary: message('parameter-from'), optional: true }],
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
    label: from
      ? t('offer-take.from', { item: findName(item), other: nameOf(from) })
      : t('offer-take', { item: findName(item) }),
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
  refuse: (_, human) => message('refuse-take', { who: nameOf(human), move: `take ${human.id}` }),
});
