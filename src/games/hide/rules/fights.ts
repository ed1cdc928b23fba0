import { removeOne, type Chance } from '../../../engine/index.ts';
import { FIGHT_DECK } from '../components/fight-cards.ts';
import type { Fight } from '../state.ts';
import type { Stance } from './stance.ts';

export const BAR_FLIPS = 2;

/** Every fight starts from a whole deck, freshly shuffled. */
export function flipFight(chance: Chance, bite: number, { weapon, flips }: Stance): Fight {
  const deck = chance.shuffle('fight', FIGHT_DECK);
  return {
    weapon,
    zombie: chance.drawMany(deck, bite, 'all'),
    survivor: chance.drawMany(deck, flips, 'all'),
    bar: [],
  };
}

/** The Fight cards that this fight has not turned up. */
export function unflipped(fight: Fight): number[] {
  const rest = [...FIGHT_DECK];
  for (const card of [...fight.zombie, ...fight.survivor, ...fight.bar]) removeOne(rest, card);
  return rest;
}

export function zombieBest(fight: Fight): number {
  return Math.max(...fight.zombie);
}

export function survivorBest(fight: Fight): number {
  return Math.max(...fight.survivor, ...fight.bar);
}

/** A tie goes to the survivor. */
export function isLost(fight: Fight): boolean {
  return zombieBest(fight) > survivorBest(fight);
}
