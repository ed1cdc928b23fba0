import { counted } from '../../../engine/index.ts';
import {
  findName,
  isSupply,
  isEventCard,
  isWeapon,
  SUPPLIES,
  EVENT_CARDS,
  WEAPONS,
  type FindId,
  type ItemId,
  type Supply,
  type Weapon,
} from '../components/finds.ts';
import { isEmpty } from '../rules/combat/weapons.ts';
import type { Position } from '../state.ts';

export const orMore = (roll: number): string => (roll === 6 ? '6' : `${roll}+`);

function weaponText({ melee, gun, kicksBack }: Weapon): string {
  if (!gun) return `Kills on ${orMore(melee ?? 6)}.${kicksBack ? ' An Oops costs you a life.' : ''}`;
  return [
    `Range ${gun.range}, kills on ${orMore(gun.kills)}.`,
    ...(gun.spread ? ['Also rolls against everyone standing next to the target, friends too.'] : []),
    ...(gun.loads > 1 ? [`Empty after ${gun.loads} Oops.`] : []),
    melee ? `As a club, ${orMore(melee)}.` : 'No use as a club.',
  ].join(' ');
}

function supplyText({ effect }: Supply): string {
  switch (effect.kind) {
    case 'reload':
      return 'Reloads your gun.';
    case 'heal':
      return `Gives ${counted(effect.lives, 'life', 'lives')} back to you or someone next to you.`;
    case 'hurry':
      return `Gives you ${counted(effect.actions, 'more action')} this turn.`;
  }
}

export function cardText(find: FindId): string {
  if (isWeapon(find)) return weaponText(WEAPONS[find]);
  if (isSupply(find)) return supplyText(SUPPLIES[find]);
  return isEventCard(find) ? EVENT_CARDS[find].text : 'Whoever holds them can start the car.';
}

export function itemLabel(position: Position, item: ItemId): string {
  return isWeapon(item) && isEmpty(position, item) ? `empty ${findName(item)}` : findName(item);
}
