import { sumOf } from '../../../engine/index.ts';
import type { LootId, Pack, ZombieCard } from '../pack/index.ts';
import type { Fight } from '../state.ts';
import { unflipped, zombieBest } from './fights.ts';
import { powerOf, rescueOf } from './loot.ts';

const ABOVE_ANY_FIGURE = 32;

/** The chance that `drawn` cards from `deck` all come from a given `wanted` of them. */
function allAmong(wanted: number, deck: number, drawn: number): number {
  let chance = 1;
  for (let card = 0; card < drawn; card++) chance *= Math.max(0, wanted - card) / (deck - card);
  return chance;
}

export function loseChance(pack: Pack, bite: number, flips: number): number {
  const deck = pack.fightDeck.length;
  let [chance, lower] = [0, 0];
  for (const { copies } of pack.fightCards) {
    const zombieHasIt =
      allAmong(lower + copies - flips, deck - flips, bite) - allAmong(lower - flips, deck - flips, bite);
    chance += allAmong(lower, deck, flips) * zombieHasIt;
    lower += copies;
  }
  return chance;
}

export function rescueChance(pack: Pack, fight: Fight): number {
  const rest = unflipped(pack, fight);
  return (
    1 - allAmong(rest.filter((card) => card < zombieBest(fight)).length, rest.length, rescueOf(pack).amount)
  );
}

export interface Exposure {
  readonly hide: number;
  readonly flips: number;
  /** Face-down cards, taken to be a fair draw from the whole deck. Nothing here counts cards or looks at any. */
  readonly unknown: number;
  /** One more card, which a zombie player is thinking of laying. */
  readonly known?: ZombieCard;
  /** How many of the face-down cards must be Hunters for the attack to reach this survivor. */
  readonly hunters?: number;
}

/** The orders in which `drawn` cards can come from `cards`. Whole numbers keep the impossible at exactly 0. */
function ways(cards: number, drawn: number): number {
  let count = 1;
  for (let card = 0; card < drawn; card++) count *= Math.max(0, cards - card);
  return count;
}

/** The deals that hold enough Hunters, from a `pool` of cards that includes them all. */
function dealsFrom(pack: Pack, pool: number, { unknown, hunters = 0 }: Exposure): number {
  let deals = ways(pool, unknown);
  for (let few = 0; few < hunters; few++) {
    const places = ways(unknown, few) / ways(few, few);
    deals -= places * ways(pack.hunters, few) * ways(pool - pack.hunters, unknown - few);
  }
  return deals;
}

/** The deals that reach and find a survivor, with no Bite above `bite` among the cards. */
function findsUpTo(pack: Pack, bite: number, exposure: Exposure): number {
  const { hide, known } = exposure;
  const mild = ({ kind, value }: ZombieCard): boolean => kind !== 'bite' || value <= bite;
  const finds = ({ kind, value }: ZombieCard): boolean => kind === 'seek' && value >= hide;
  const all = (test: (card: ZombieCard) => boolean): number =>
    known && !test(known)
      ? 0
      : dealsFrom(
          pack,
          sumOf(pack.zombie.cards, (card) => (test(card) ? card.copies : 0)),
          exposure,
        );
  return all(mild) - (hide === 0 ? 0 : all((card) => mild(card) && !finds(card)));
}

function countBites(pack: Pack, exposure: Exposure): number {
  const bitten = sumOf(
    pack.bites,
    (bite) =>
      (findsUpTo(pack, bite, exposure) - findsUpTo(pack, bite - 1, exposure)) *
      loseChance(pack, bite, exposure.flips),
  );
  return bitten / ways(pack.zombie.copies.length, exposure.unknown);
}

/** A pack keeps each answer, since computer players ask the same few again and again. */
export function bittenChance(pack: Pack, exposure: Exposure): number {
  const { hide, flips, unknown, known, hunters = 0 } = exposure;
  const figures = [known ? 1 + pack.zombie.cards.indexOf(known) : 0, hide, flips, unknown, hunters];
  const key = figures.reduce((sofar, figure) => sofar * ABOVE_ANY_FIGURE + figure);
  const chance = pack.odds.get(key) ?? countBites(pack, exposure);
  pack.odds.set(key, chance);
  return chance;
}

/** Gear eaten only after a loss saves exactly the fights that flipping its cards at the start would. */
export function flipsWithRescue(pack: Pack, flips: number, loot: readonly LootId[]): number {
  return flips + powerOf(pack, loot, 'rescue');
}
