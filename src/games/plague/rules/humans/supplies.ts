import { bestOf, counted, removeOne } from '../../../../engine/index.ts';
import { FULL_LIVES } from '../../components/humans.ts';
import { isSupply, SUPPLIES, type SupplyId } from '../../components/finds.ts';
import type { Human, Position } from '../../state.ts';
import { action, costText } from './action.ts';
import { editionOf, humanCalled, nameOf, weaponOf } from '../figures.ts';
import { ITEM, lacks, readItem } from './passing.ts';
import { canTouch, notDiagonally } from '../space.ts';

function costOf(position: Position, item: SupplyId): number {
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
  title: 'Use',
  summary: 'Heal, reload or drink',
  parameters: [ITEM, { name: 'on', summary: 'Who to heal, if not the user', optional: true }],
  mayBeFree: true,
  targets: (position, human) =>
    [...new Set(human.items.filter(isSupply))]
      .filter((item) => costOf(position, item) <= human.actions)
      .flatMap((item) => patients(position, human, item).map((on) => ({ item, on, self: on === human }))),
  argsOf: ({ item, on, self }) => (self ? [item] : [item, on.id]),
  offer(view, human, { item, on }) {
    const { name, effect } = SUPPLIES[item];
    const cost = costText(costOf(view, item));
    switch (effect.kind) {
      case 'reload':
        return { label: 'Reload', detail: `${cost}. Uses the ${name}`, rank: 15 };
      case 'hurry':
        return {
          label: `Use the ${name}`,
          detail: `${cost}. Gives ${counted(effect.actions, 'more action')} now`,
          ...(human.actions <= 1 && { rank: 70 }),
        };
      case 'heal':
        return {
          label: `${on.lives === 0 ? 'Revive' : 'Heal'} ${nameOf(on)} (${name})`,
          detail: `${cost}. Lives go from ${on.lives} to ${Math.min(FULL_LIVES, on.lives + effect.lives)}`,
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
  refuse(view, human, args) {
    const { item, rest } = readItem(args);
    if (!item || !human.items.includes(item)) return lacks(human, item);
    if (item === 'keys') return 'The Keys are used by `start`, from inside the car.';
    if (!isSupply(item)) return 'A weapon is used by `attack` or `shoot`.';
    const { name, effect } = SUPPLIES[item];
    const cost = costOf(view, item);
    if (cost > human.actions)
      return `The ${name} takes ${counted(cost, 'action')}, and ${nameOf(human)} has ${human.actions}.`;
    const on = humanCalled(view, rest) ?? human;
    if (effect.kind === 'reload' && patients(view, human, item).length === 0)
      return `${nameOf(human)} has no gun that needs reloading.`;
    if (effect.kind === 'heal' && on.lives === FULL_LIVES) return `${nameOf(on)} is unhurt.`;
    if (effect.kind !== 'heal' || on === human) return `Type just \`use ${human.id} ${item}\`.`;
    if (on.where === 'dead') return `${nameOf(on)} is dead.`;
    return `${nameOf(on)} must be next to ${nameOf(human)}${notDiagonally(view)}, and not being carried.`;
  },
});
