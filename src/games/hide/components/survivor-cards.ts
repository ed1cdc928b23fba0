import { deckOf, idsOf, type Card } from './deck.ts';

export type SurvivorKind = 'hiding' | 'weapon' | 'scavenge' | 'burden';

export interface SurvivorCard extends Card {
  readonly kind: SurvivorKind;
  /** The hide number, the Fight cards flipped or the loot drawn. A burden has none. */
  readonly value: number;
  readonly noise: number;
}

function hiding(icon: string, copies: number, hide: number, noise: number): SurvivorCard {
  return { kind: 'hiding', icon, copies, value: hide, noise };
}

function weapon(icon: string, copies: number, flips: number, noise: number): SurvivorCard {
  return { kind: 'weapon', icon, copies, value: flips, noise };
}

/** The loot that a scavenge card draws is the noise that it makes. */
function scavenge(icon: string, copies: number, noise: number): SurvivorCard {
  return { kind: 'scavenge', icon, copies, value: noise, noise };
}

function burden(icon: string, copies: number, noise: number): SurvivorCard {
  return { kind: 'burden', icon, copies, value: 0, noise };
}

export const SURVIVOR_CARDS = {
  bunker: hiding('steel-door', 1, 7, 2),
  belfry: hiding('church', 1, 6, 2),
  cellar: hiding('cellar-barrels', 2, 6, 1),
  locker: hiding('lockers', 2, 5, 1),
  treehouse: hiding('treehouse', 1, 5, 0),
  cupboard: hiding('closed-doors', 3, 4, 0),
  bathtub: hiding('bathtub', 2, 3, 0),
  curtains: hiding('theater-curtains', 2, 2, 0),

  chainsaw: weapon('chainsaw', 1, 6, 4),
  shotgun: weapon('sawed-off-shotgun', 1, 5, 3),
  axe: weapon('fire-axe', 2, 4, 2),
  bat: weapon('cricket-bat', 3, 3, 1),
  knife: weapon('bowie-knife', 4, 2, 0),

  warehouse: scavenge('warehouse', 1, 4),
  market: scavenge('shopping-cart', 3, 3),
  shop: scavenge('shop', 7, 2),
  car: scavenge('city-car', 12, 1),

  baby: burden('baby-face', 2, 3),
  dog: burden('sitting-dog', 3, 2),
  phone: burden('vibrating-smartphone', 3, 2),
  sneeze: burden('nose-side', 4, 1),
};

export type SurvivorId = keyof typeof SURVIVOR_CARDS;

export const SURVIVOR_IDS = idsOf(SURVIVOR_CARDS);
export const SURVIVOR_DECK = deckOf(SURVIVOR_CARDS);

export function isSurvivorId(word: string): word is SurvivorId {
  return Object.hasOwn(SURVIVOR_CARDS, word);
}
