import { bestOf, removeOne } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import { findName, nameOf } from '../../names.ts';
import { KEYS, type FindId, type Pack } from '../../pack/index.ts';
import type { Human, Position } from '../../state.ts';
import { FULL_LIVES } from '../editions.ts';
import { humanCalled, weaponOf } from '../figures.ts';
import { asSupply, isSupply } from '../finds.ts';
import { itemParameter } from '../parameters.ts';
import { editionOf } from '../setting.ts';
import { canTouch } from '../space.ts';
import { action, type HumanVerb } from './action.ts';
import { itemCalled, lacks } from './passing.ts';

export function costOf(pack: Pack, position: Position, item: FindId): number {
  return (editionOf(position).findsStateTheirCost ? asSupply(pack, item).cost : undefined) ?? 1;
}

/** Those on whom a supply would do something. Someone being carried must be set down to be treated. */
function patients(pack: Pack, position: Position, human: Human, item: FindId): Human[] {
  switch (asSupply(pack, item).kind) {
    case 'hurry':
      return [human];
    case 'reload':
      return position.misfires.some((gun) => gun === weaponOf(pack, human)) ? [human] : [];
    case 'heal':
      return position.humans.filter(
        (other) =>
          other.lives < FULL_LIVES &&
          other.where !== 'carried' &&
          (other === human || canTouch(pack, position, human, other)),
      );
  }
}

/** The one supply worth a button: the strongest of which none is wasted. */
function remedyFor(pack: Pack, position: Position, human: Human, on: Human): FindId | undefined {
  const livesFrom = (item: FindId): number => {
    const effect = asSupply(pack, item);
    return effect.kind === 'heal' ? effect.lives : 0;
  };
  return bestOf(
    human.items
      .filter((find) => isSupply(pack, find))
      .filter(
        (item) =>
          costOf(pack, position, item) <= human.actions &&
          livesFrom(item) > 0 &&
          on.lives + livesFrom(item) <= FULL_LIVES,
      ),
    livesFrom,
  );
}

export function use(pack: Pack): HumanVerb<{ item: FindId; on: Human; self: boolean }> {
  return action(pack, {
    name: 'use',
    title: message('verb-use'),
    summary: message('verb-use.summary'),
    parameters: [itemParameter(pack), { name: 'on', summary: message('parameter-patient'), optional: true }],
    mayBeFree: true,
    targets: (position, human) =>
      [...new Set(human.items.filter((find) => isSupply(pack, find)))]
        .filter((item) => costOf(pack, position, item) <= human.actions)
        .flatMap((item) =>
          patients(pack, position, human, item).map((on) => ({ item, on, self: on === human })),
        ),
    argsOf: ({ item, on, self }) => (self ? [item] : [item, on.id]),
    offer(view, human, { item, on }) {
      const effect = asSupply(pack, item);
      const values = { item: findName(pack, item), actions: costOf(pack, view, item) };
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
            label: t('offer-heal', { ...values, other: nameOf(pack, on), lives: on.lives }),
            detail: t('offer-heal.detail', {
              ...values,
              from: on.lives,
              to: Math.min(FULL_LIVES, on.lives + effect.lives),
            }),
            ...(item === remedyFor(pack, view, human, on) && { rank: on.lives <= 1 ? 5 : 45 }),
          };
      }
    },
    apply({ position }, human, { item, on }, referee) {
      const effect = asSupply(pack, item);
      const before = on.lives;
      human.actions -= costOf(pack, position, item);
      removeOne(human.items, item);
      position.discards.push(item);
      if (effect.kind === 'heal') on.lives = Math.min(FULL_LIVES, before + effect.lives);
      if (effect.kind === 'hurry') human.actions += effect.actions;
      if (effect.kind === 'reload')
        position.misfires = position.misfires.filter((gun) => gun !== weaponOf(pack, human));
      referee.tell({ kind: 'used', human: human.id, item, on: on.id, lives: on.lives, woke: before === 0 });
    },
    refuse(view, human, [what, whom]) {
      const item = itemCalled(pack, what);
      if (!item || !human.items.includes(item)) return lacks(pack, human, item);
      if (item === KEYS) return message('refuse-use-keys');
      if (!isSupply(pack, item)) return message('refuse-use-weapon');
      const effect = asSupply(pack, item);
      const cost = costOf(pack, view, item);
      const who = nameOf(pack, human);
      if (cost > human.actions)
        return message('refuse-too-dear', { who, item: findName(pack, item), cost, actions: human.actions });
      const on = humanCalled(view, whom) ?? human;
      if (effect.kind === 'reload' && patients(pack, view, human, item).length === 0)
        return message('refuse-nothing-to-reload', { who });
      if (effect.kind === 'heal' && on.lives === FULL_LIVES)
        return message('refuse-unhurt', { who: nameOf(pack, on) });
      if (effect.kind !== 'heal' || on === human)
        return message('refuse-extra-words', { move: `use ${human.id} ${item}` });
      if (on.where === 'dead') return message('refuse-dead', { who: nameOf(pack, on) });
      return message('refuse-far-from-patient', { who, other: nameOf(pack, on), edition: view.edition });
    },
  });
}
