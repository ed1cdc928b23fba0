import { sumOf } from '../../../engine/index.ts';
import { FIGHT_CARDS, FIGHT_COPIES, FIGHT_DECK } from '../components/fight-cards.ts';
import type { LootId } from '../components/loot-cards.ts';
import { ZOMBIE_CARDS, ZOMBIE_DECK, type ZombieCard } from '../components/zombie-cards.ts';
import type { Fight } from '../state.ts';
import { BAR_FLIPS, unflipped, zombieBest } from './fights.ts';

const ZOMBIES = Object.values(ZOMBIE_CARDS);
const BITES = ZOMBIES.filter(({ kind }) => kind === 'bite').map(({ value }) => value);

/** The chance that `drawn` cards from `deck` all come from a given `wanted` of them. */
function allAmong(wanted: number, deck: number, drawn: number): number {
  let chance = 1;
  for (let card = 0; card < drawn; card++) chance *= Math.max(0, wanted - card) / (deck - card);
  return chance;
}

export function loseChance(bite: number, flips: number): number {
  const deck = FIGHT_DECK.length;
  let chance = 0;
  for (let best = 2; best <= FIGHT_CARDS.length; best++) {
    const lower = (best - 1) * FIGHT_COPIES;
    const zombieHasIt =
      allAmong(lower + FIGHT_COPIES - flips, deck - flips, bite) -
      allAmong(lower - flips, deck - flips, bite);
    chance += allAmong(lower, deck, flips) * zombieHasIt;
  }
  return chance;
}

export function rescueChance(fight: Fight): number {
  const rest = unflipped(fight);
  return 1 - allAmong(rest.filter((card) => card < zombieBest(fight)).length, rest.length, BAR_FLIPS);
}

export interface Exposure {
  readonly hide: number;
  readonly flips: number;
  /** Face-down cards, taken to be a fair draw from all sixty. Nothing here counts cards or looks at any. */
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
function dealsFrom(pool: number, { unknown, hunters = 0 }: Exposure): number {
  const { copies } = ZOMBIE_CARDS.hunter;
  let deals = ways(pool, unknown);
  for (let few = 0; few < hunters; few++) {
    const places = ways(unknown, few) / ways(few, few);
    deals -= places * ways(copies, few) * ways(pool - copies, unknown - few);
  }
  return deals;
}

/** The deals that reach and find a survivor, with no Bite above `bite` among the cards. */
function findsUpTo(bite: number, exposure: Exposure): number {
  const { hide, known } = exposure;
  const mild = ({ kind, value }: ZombieCard): boolean => kind !== 'bite' || value <= bite;
  const finds = ({ kind, value }: ZombieCard): boolean => kind === 'seek' && value >= hide;
  const all = (test: (card: ZombieCard) => boolean): number =>
    known && !test(known)
      ? 0
      : dealsFrom(
          sumOf(ZOMBIES, (card) => (test(card) ? card.copies : 0)),
          exposure,
        );
  return all(mild) - (hide === 0 ? 0 : all((card) => mild(card) && !finds(card)));
}

export function bittenChance(exposure: Exposure): number {
  const bitten = sumOf(
    BITES,
    (bite) => (findsUpTo(bite, exposure) - findsUpTo(bite - 1, exposure)) * loseChance(bite, exposure.flips),
  );
  return bitten / ways(ZOMBIE_DECK.length, exposure.unknown);
}

/** A bar eaten only after a loss saves exactly the fights that flipping its cards at the start would. */
export function flipsWithBar(flips: number, loot: readonly LootId[]): number {
  return flips + (loot.includes('protein-bar') ? BAR_FLIPS : 0);
}
