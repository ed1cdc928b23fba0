import { deckOf, idsOf, type Card } from './deck.ts';

export type SurvivorKind = 'hiding' | 'weapon' | 'scavenge' | 'burden';

export interface SurvivorCard extends Card {
  readonly kind: SurvivorKind;
  /** The hide number, the Fight cards flipped or the loot drawn. A burden has none. */
  readonly value: number;
  readonly noise: number;
}

function hiding(name: string, icon: string, copies: number, hide: number, noise: number): SurvivorCard {
  return { kind: 'hiding', name, icon, copies, value: hide, noise };
}

function weapon(name: string, icon: string, copies: number, flips: number, noise: number): SurvivorCard {
  return { kind: 'weapon', name, icon, copies, value: flips, noise };
}

/** The loot that a scavenge card draws is the noise that it makes. */
function scavenge(name: string, icon: string, copies: number, noise: number): SurvivorCard {
  return { kind: 'scavenge', name, icon, copies, value: noise, noise };
}

function burden(name: string, icon: string, copies: number, noise: number): SurvivorCard {
  return { kind: 'burden', name, icon, copies, value: 0, noise };
}

export const SURVIVOR_CARDS = {
  bunker: hiding('Bunker', 'steel-door', 1, 7, 2),
  belfry: hiding('Belfry', 'church', 1, 6, 2),
  cellar: hiding('Cellar', 'cellar-barrels', 2, 6, 1),
  locker: hiding('Locker', 'lockers', 2, 5, 1),
  treehouse: hiding('Treehouse', 'treehouse', 1, 5, 0),
  cupboard: hiding('Cupboard', 'closed-doors', 3, 4, 0),
  bathtub: hiding('Bathtub', 'bathtub', 2, 3, 0),
  curtains: hiding('Curtains', 'theater-curtains', 2, 2, 0),

  chainsaw: weapon('Chainsaw', 'chainsaw', 1, 6, 4),
  shotgun: weapon('Shotgun', 'sawed-off-shotgun', 1, 5, 3),
  axe: weapon('Axe', 'fire-axe', 2, 4, 2),
  bat: weapon('Bat', 'cricket-bat', 3, 3, 1),
  knife: weapon('Knife', 'bowie-knife', 4, 2, 0),

  warehouse: scavenge('Warehouse', 'warehouse', 1, 4),
  market: scavenge('Market', 'shopping-cart', 3, 3),
  shop: scavenge('Shop', 'shop', 7, 2),
  car: scavenge('Car', 'city-car', 12, 1),

  baby: burden('Baby', 'baby-face', 2, 3),
  dog: burden('Dog', 'sitting-dog', 3, 2),
  phone: burden('Phone', 'vibrating-smartphone', 3, 2),
  sneeze: burden('Sneeze', 'nose-side', 4, 1),
};

export type SurvivorId = keyof typeof SURVIVOR_CARDS;

export const SURVIVOR_IDS = idsOf(SURVIVOR_CARDS);
export const SURVIVOR_DECK = deckOf(SURVIVOR_CARDS);

export function isSurvivorId(word: string): word is SurvivorId {
  return Object.hasOwn(SURVIVOR_CARDS, word);
}
