import { deckOf, idsOf, type Card } from './deck.ts';

export interface LootCard extends Card {
  readonly kind: 'junk' | 'gear' | 'valuable';
  readonly stars: number;
}

function card(stars: number, icon: string, copies: number): LootCard {
  return { kind: stars === 0 ? 'junk' : stars === 1 ? 'gear' : 'valuable', stars, icon, copies };
}

const GEAR_CARDS = {
  sneakers: card(1, 'converse-shoe', 4),
  'protein-bar': card(1, 'chocolate-bar', 4),
  flashlight: card(1, 'flashlight', 4),
  crowbar: card(1, 'crowbar', 4),
};

export const LOOT_CARDS = {
  ...GEAR_CARDS,

  medicine: card(3, 'medicines', 3),
  petrol: card(3, 'jerrycan', 3),
  radio: card(3, 'pocket-radio', 2),
  batteries: card(2, 'batteries', 4),
  coffee: card(2, 'coffee-beans', 4),
  sardines: card(2, 'canned-fish', 4),
  soap: card(2, 'soap', 4),

  garbage: card(0, 'trash-can', 5),
  cans: card(0, 'opened-food-can', 5),
  glass: card(0, 'shattered-glass', 5),
  rocks: card(0, 'stone-pile', 5),
};

export type GearId = keyof typeof GEAR_CARDS;
export type LootId = keyof typeof LOOT_CARDS;

export const GEAR_IDS = idsOf(GEAR_CARDS);
export const LOOT_IDS = idsOf(LOOT_CARDS);
export const LOOT_DECK = deckOf(LOOT_CARDS);

export function isGear(id: LootId): id is GearId {
  return id in GEAR_CARDS;
}
