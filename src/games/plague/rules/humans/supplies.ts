import { bestOf, removeOne } from '../../../../engine/index.ts';
import { isSupply, SUPPLIES, type SupplyId } from '../../components/finds.ts';
import { FULL_LIVES } from '../../components/humans.ts';
import { message, t } from '../../locales/index.ts';
import { findName, nameOf } from '../../names.ts';
import type { Human, Position } from '../../state.ts';
import { editionOf, humanCalled, weaponOf } from '../figures.ts';
import { canTouch } from '../space.ts';
import { action } from './action.ts';
import { ITEM, itemCalled, lacks } from './passing.ts';

export function costOf(position: Position, item: SupplyId): number {
  return (editionOf(position).findsStateTheirCost ? SUPPLIES[item].cost : undefined) ?? 1;
}

/** Those on whom a supply would do something. Someone being carried must be set down to be treated. */
function patients(position: Position, human: Human, item: SupplyId): Human[] {
  switch (SUPPLIES[item].effect.kind) {
    case 'hurry':
      return [human];
    case 'reload':
      return position.misfires.some((gun) => gun === weaponOf(human)) ? [human] : [];
    case 'heal':
      return position.humans.filter(
        (other) =>
          other.lives < FULL_LIVES &&
          other.where !== 'carried' &&
          (other === human || canTouch(position, human, other)),
      );
  }
}

/** The one supply worth a button: the strongest of which none is wasted. */
function remedyFor(position: Position, human: Human, on: Human): SupplyId | undefined {
  const livesFrom = (item: SupplyId): number => {
    const { effect } = SUPPLIES[item];
    return effect.kind === 'heal' ? effect.lives : 0;
  };
  return bestOf(
    human.items
      .filter(isSupply)
      .filter(
        (item) =>
          costOf(position, item) <= human.actions &&
          livesFrom(item) > 0 &&
          on.lives + livesFrom(item) <= FULL_LIVES,
      ),
    livesFrom,
  );
}

export const use = action<{ item: SupplyId; on: Human; self: boolean }>({
  name: 'use',
  title: message('verb-use'),
  summary: message('verb-use.summary'),
  parameters: [ITEM, { name: 'on', summary: message('parameter-patient'), optional: true }],
  mayBeFree: true,
  targets: (position, human) =>
    [...new Set(human.items.filter(isSupply))]
      .filter((item) => costOf(position, item) <= human.actions)
      .flatMap((item) => patients(position, human, item).map((on) => ({ item, on, self: on === human }))),
  argsOf: ({ item, on, self }) => (self ? [item] : [item, on.id]),
  offer(view, human, { item, on }) {
    const { effect } = SUPPLIES[item];
    const values = { item: findName(item), actions: costOf(view, item) };
    switch (effect.kind) {
      case 'reload':
        return { label: t('offer-reload'), detail: t('offer-reload.detail', values), rank: 15 };
      case 'hurry':
        return {
          label: t('offer-hurry', values),
          detail: t('offer-hurry.detail', { ...values, more: effect.actions }),
          ...(human.actions <= 1 && { rank: 70 }),
        };
      case 'heal':
        return {
          label: t('offer-heal', { ...values, other: nameOf(on), lives: on.lives }),
          detail: t('offer-heal.detail', {
            ...values,
            from: on.lives,
            to: Math.min(FULL_LIVES, on.lives + effect.lives),
          }),
          ...(item === remedyFor(view, human, on) && { rank: on.lives <= 1 ? 5 : 45 }),
        };
    }
  },
  apply({ position }, human, { item, on }, referee) {
    const { effect } = SUPPLIES[item];
    const before = on.lives;
    human.actions -= costOf(position, item);
    removeOne(human.items, item);
    position.discards.push(item);
    if (effect.kind === 'heal') on.lives = Math.min(FULL_LIVES, before + effect.lives);
    if (effect.kind === 'hurry') human.actions += effect.actions;
    if (effect.kind === 'reload')
      position.misfires = position.misfires.filter((gun) => gun !== weaponOf(human));
    referee.tell({ kind: 'used', human: human.id, item, on: on.id, lives: on.lives, woke: before === 0 });
  },
  refuse(view, human, [what, whom]) {
    const item = itemCalled(what);
    if (!item || !human.items.includes(item)) return lacks(human, item);
    if (item === 'keys') return message('refuse-use-keys');
    if (!isSupply(item)) return message('refuse-use-weapon');
    const { effect } = SUPPLIES[item];
    const cost = costOf(view, item);
    const who = nameOf(human);
    if (cost > human.actions)
      return message('refuse-too-dear', { who, item: findName(item), cost, actions: human.actions });
    const on = humanCalled(view, whom) ?? human;
    if (effect.kind === 'reload' && patients(view, human, item).length === 0)
      return message('refuse-nothing-to-reload', { who });
    if (effect.kind === 'heal' && on.lives === FULL_LIVES)
      return message('refuse-unhurt', { who: nameOf(on) });
    if (effect.kind !== 'heal' || on === human)
      return message('refuse-extra-words', { move: `use ${human.id} ${item}` });
    if (on.where === 'dead') return message('refuse-dead', { who: nameOf(on) });
    return message('refuse-far-from-patient', { who, other: nameOf(on), edition: view.edition });
  },
});
