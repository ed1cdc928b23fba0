import { at } from '../../../engine/index.ts';
import type { Card } from './deck.ts';

export const FIGHT_COPIES = 4;

/** A Fight card is known by its number, from 1. */
export const FIGHT_CARDS: readonly Card[] = [
  { name: 'Slip', icon: 'banana-peel', copies: FIGHT_COPIES },
  { name: 'Shove', icon: 'push', copies: FIGHT_COPIES },
  { name: 'Grapple', icon: 'grab', copies: FIGHT_COPIES },
  { name: 'Haymaker', icon: 'punch', copies: FIGHT_COPIES },
  { name: 'Kick', icon: 'boot-kick', copies: FIGHT_COPIES },
  { name: 'Knockout', icon: 'knockout', copies: FIGHT_COPIES },
];

export const FIGHT_DECK = FIGHT_CARDS.flatMap(({ copies }, index) =>
  Array.from({ length: copies }, () => index + 1),
);

export function fightCard(number: number): Card {
  return at(FIGHT_CARDS, number - 1);
}
