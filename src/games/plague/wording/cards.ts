import type { Message } from '../../../engine/index.ts';
import {
  isSupply,
  isWeapon,
  SUPPLIES,
  WEAPONS,
  type FindId,
  type ItemId,
  type Supply,
  type Weapon,
} from '../components/finds.ts';
import { message } from '../locales/index.ts';
import { findName, findTitle } from '../names.ts';
import { isEmpty } from '../rules/combat/weapons.ts';
import type { Position } from '../state.ts';

export function sentences(...all: readonly Message[]): Message {
  return all.reduce((first, second) => message('two-sentences', { first, second }));
}

function weaponText({ melee, gun, kicksBack }: Weapon): Message {
  if (!gun)
    return sentences(
      message('card-melee', { roll: melee ?? 6 }),
      ...(kicksBack ? [message('card-kicks-back')] : []),
    );
  return sentences(
    message('card-gun', { range: gun.range, roll: gun.kills }),
    ...(gun.spread ? [message('card-spread')] : []),
    ...(gun.loads > 1 ? [message('card-loads', { loads: gun.loads })] : []),
    melee ? message('card-club', { roll: melee }) : message('card-no-club'),
  );
}

function supplyText({ effect }: Supply): Message {
  switch (effect.kind) {
    case 'reload':
      return message('card-reload');
    case 'heal':
      return message('card-heal', { lives: effect.lives });
    case 'hurry':
      return message('card-hurry', { actions: effect.actions });
  }
}

export function cardText(find: FindId): Message {
  if (isWeapon(find)) return weaponText(WEAPONS[find]);
  return isSupply(find) ? supplyText(SUPPLIES[find]) : message(`find-${find}.text`);
}

export function itemName(position: Position, item: ItemId): Message {
  return isWeapon(item) && isEmpty(position, item)
    ? message('empty-gun', { gun: findName(item) })
    : findName(item);
}

export function itemTitle(position: Position, item: ItemId): Message {
  return isWeapon(item) && isEmpty(position, item)
    ? message('empty-gun.title', { gun: findName(item) })
    : findTitle(item);
}
