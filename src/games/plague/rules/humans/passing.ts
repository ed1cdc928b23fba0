import { removeOne, type Message, type Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { findName, nameOf, typed } from '../../names.ts';
import { KEYS, type FindId, type Pack } from '../../pack/index.ts';
import type { Human, Position } from '../../state.ts';
import { letFall } from '../combat/wounds.ts';
import { humanCalled, isConscious, isOverloaded, weaponOf } from '../figures.ts';
import { effectOf, isEventCard, isSupply, isWeapon } from '../finds.ts';
import { itemParameter } from '../parameters.ts';
import { estateOf } from '../setting.ts';
import { canPass, canTouch } from '../space.ts';
import { action, costText, type HumanVerb } from './action.ts';

export function itemCalled(pack: Pack, word: string | undefined): FindId | undefined {
  return word !== undefined && pack.finds.has(word) && !isEventCard(pack, word) ? word : undefined;
}

export function lacks(pack: Pack, human: Human, item: FindId | undefined): Message {
  const holding = {
    who: nameOf(pack, human),
    count: human.items.length,
    held: { and: human.items.map(typed) },
  };
  return item
    ? message('refuse-lacks-item', { ...holding, item: findName(pack, item) })
    : message('refuse-no-item', holding);
}

/** Nobody would walk over the Keys and leave them. */
export function pickUpKeys(
  position: Position,
  human: Human,
  route: readonly Cell[],
  referee: Referee<Event>,
): void {
  const keys = position.lying.find(({ item, at }) => item === KEYS && route.includes(at));
  if (!keys) return;
  removeOne(position.lying, keys);
  human.items.push(KEYS);
  referee.tell({ kind: 'took', human: human.id, item: KEYS, from: null });
}

function spareItems(pack: Pack, human: Human): FindId[] {
  return [
    ...new Set(isOverloaded(pack, human) ? human.items.filter((find) => isWeapon(pack, find)) : human.items),
  ];
}

const hasRoomFor = (pack: Pack, human: Human, item: FindId): boolean =>
  !isWeapon(pack, item) || !weaponOf(pack, human);

export function give(pack: Pack): HumanVerb<{ item: FindId; to: Human }> {
  return action(pack, {
    name: 'give',
    title: message('verb-give'),
    summary: message('verb-give.summary'),
    parameters: [itemParameter(pack), { name: 'to', summary: message('parameter-receiver') }],
    unloads: true,
    targets: (position, human) =>
      position.humans
        .filter((to) => human.items.length > 0 && isConscious(to) && canPass(pack, position, human, to))
        .flatMap((to) =>
          spareItems(pack, human).flatMap((item) => (hasRoomFor(pack, to, item) ? { item, to } : [])),
        ),
    argsOf: ({ item, to }) => [item, to.id],
    offer: (_, human, { item, to }) => ({
      label: t('offer-give', { item: findName(pack, item), other: nameOf(pack, to) }),
      detail: costText(1),
      ...(isOverloaded(pack, human) && { rank: 1 }),
    }),
    apply(_, human, { item, to }, referee) {
      human.actions -= 1;
      removeOne(human.items, item);
      to.items.push(item);
      referee.tell({ kind: 'gave', human: human.id, item, to: to.id });
    },
    refuse(view, human, [what, whom]) {
      const item = itemCalled(pack, what);
      if (!item || !human.items.includes(item)) return lacks(pack, human, item);
      const to = humanCalled(view, whom);
      if (!to || to === human) return message('refuse-give-whom', { move: `give ${human.id} ${item}` });
      const [who, other] = [nameOf(pack, human), nameOf(pack, to)];
      if (!isConscious(to)) return message('refuse-cannot-receive', { other });
      if (!canPass(pack, view, human, to)) return message('refuse-far-from-receiver', { who, other });
      return hasRoomFor(pack, to, item)
        ? message('refuse-weapon-first', { who })
        : message('refuse-receiver-armed', { other });
    },
  });
}

export function drop(pack: Pack): HumanVerb<FindId> {
  return action(pack, {
    name: 'drop',
    title: message('verb-drop'),
    summary: message('verb-drop.summary'),
    parameters: [itemParameter(pack)],
    mayBeFree: true,
    unloads: true,
    labelNamesHuman: true,
    targets: (_, human) => spareItems(pack, human).filter((item) => item !== KEYS),
    argsOf: (item) => [item],
    offer: (view, human, item) => ({
      label: t('offer-drop', { who: nameOf(pack, human), item: findName(pack, item) }),
      detail: t('offer-drop.detail', { stays: view.dropsStay }),
      ...(isOverloaded(pack, human) && { rank: 2 }),
    }),
    apply({ position }, human, item, referee) {
      const { grid, car } = estateOf(pack, position);
      const at = human.where === 'car' ? (car.posts[0] ?? human.at) : human.at;
      removeOne(human.items, item);
      const stays = letFall(position, item, at);
      referee.tell({ kind: 'dropped', human: human.id, item, at: stays ? grid.name(at) : null });
    },
    refuse(_, human, [what]) {
      const item = itemCalled(pack, what);
      if (!item || !human.items.includes(item)) return lacks(pack, human, item);
      if (item === KEYS) return message('refuse-drop-keys');
      return isOverloaded(pack, human)
        ? message('refuse-weapon-first', { who: nameOf(pack, human) })
        : message('refuse-extra-words', { move: `drop ${human.id} ${item}` });
    },
  });
}

/** Of all that a fallen friend holds: the Keys, a weapon for the unarmed, and one thing to revive them with. */
function isWorthTaking(pack: Pack, human: Human, item: FindId, from: Human | null): boolean {
  if (!from || !isSupply(pack, item)) return hasRoomFor(pack, human, item);
  return item === from.items.find((id) => effectOf(pack, id).kind === 'heal');
}

export function take(pack: Pack): HumanVerb<{ item: FindId; from: Human | null }> {
  return action(pack, {
    name: 'take',
    title: message('verb-take'),
    summary: message('verb-take.summary'),
    parameters: [itemParameter(pack), { name: 'from', summary: message('parameter-from'), optional: true }],
    mayBeFree: true,
    targets(position, human) {
      const lying = new Set(position.lying.filter(({ at }) => at === human.at).map(({ item }) => item));
      const fallen = position.humans.filter(
        (other) => !isConscious(other) && human.actions > 0 && canTouch(pack, position, human, other),
      );
      return [
        ...[...lying].map((item) => ({ item, from: null })),
        ...fallen.flatMap((from) => [...new Set(from.items)].map((item) => ({ item, from }))),
      ];
    },
    argsOf: ({ item, from }) => (from ? [item, from.id] : [item]),
    offer: (_, human, { item, from }) => ({
      label: from
        ? t('offer-take.from', { item: findName(pack, item), other: nameOf(pack, from) })
        : t('offer-take', { item: findName(pack, item) }),
      detail: costText(from ? 1 : 0),
      ...(isWorthTaking(pack, human, item, from) && { rank: item === KEYS ? 3 : 40 }),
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
    refuse: (_, human) => message('refuse-take', { who: nameOf(pack, human), move: `take ${human.id}` }),
  });
}
