import { deckOf, idsOf, type Card } from './deck.ts';

export interface LootCard extends Card {
  readonly kind: 'junk' | 'gear' | 'valuable';
  readonly stars: number;
}

function card(stars: number, name: string, icon: string, copies: number): LootCard {
  return { kind: stars === 0 ? 'junk' : stars === 1 ? 'gear' : 'valuable', stars, name, icon, copies };
}

export const LOOT_CARDS = {
  sneakers: card(1, 'Sneakers', 'converse-shoe', 4),
  'protein-bar': card(1, 'Protein Bar', 'chocolate-bar', 4),
  flashlight: card(1, 'Flashlight', 'flashlight', 4),
  crowbar: card(1, 'Crowbar', 'crowbar', 4),

  medicine: card(3, 'Medicine', 'medicines', 3),
  petrol: card(3, 'Petrol', 'jerrycan', 3),
  radio: card(3, 'Radio', 'pocket-radio', 2),
  batteries: card(2, 'Batteries', 'batteries', 4),
  coffee: card(2, 'Coffee', 'coffee-beans', 4),
  sardines: card(2, 'Sardines', 'canned-fish', 4),
  soap: card(2, 'Soap', 'soap', 4),

  garbage: card(0, 'Garbage', 'trash-can', 5),
  cans: card(0, 'Empty Cans', 'opened-food-can', 5),
  glass: card(0, 'Broken Glass', 'shattered-glass', 5),
  rocks: card(0, 'Rocks', 'stone-pile', 5),
};

export type LootId = keyof typeof LOOT_CARDS;

export const LOOT_IDS = idsOf(LOOT_CARDS);
export const LOOT_DECK = deckOf(LOOT_CARDS);
