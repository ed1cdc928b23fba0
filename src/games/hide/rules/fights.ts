import { removeOne, type Chance } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import type { Fight } from '../state.ts';
import type { Stance } from './stance.ts';

/** Every fight starts from a whole deck, freshly shuffled. */
export function flipFight(pack: Pack, chance: Chance, bite: number, { weapon, flips }: Stance): Fight {
  const deck = chance.shuffle('fight', pack.fightDeck);
  return {
    weapon,
    zombie: chance.drawMany(deck, bite, 'all'),
    survivor: chance.drawMany(deck, flips, 'all'),
    bar: [],
  };
}

/** The Fight cards that this fight has not turned up. */
export function unflipped(pack: Pack, fight: Fight): number[] {
  const rest = [...pack.fightDeck];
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
