import type { Item } from './items.ts';
import type { Landmark } from './map.ts';

export interface LootingCard {
  readonly id: LootingCardId;
  /** Found in any building. */
  readonly items: readonly Item[];
  /** Found as well in the building named. */
  readonly bonus: Partial<Record<Landmark, Item>>;
  readonly zombie?: true;
}

const CARDS = [
  { id: 'zombie-in-the-closet', items: [], bonus: {}, zombie: true },
  { id: 'nothing-special', items: [], bonus: {} },
  { id: 'bedside-drawer', items: ['gun', 'ammo'], bonus: { police: 'ammo', hospital: 'medkit' } },
  {
    id: 'under-the-counter',
    items: ['shotgun'],
    bonus: { pub: 'ammo', 'gun-shop': 'ammo', police: 'ammo' },
  },
  { id: 'locked-cabinet', items: ['ammo'], bonus: { 'gun-shop': 'rifle', police: 'shotgun', vet: 'gun' } },
  { id: 'hunting-trip', items: ['ammo', 'ammo'], bonus: { 'gun-shop': 'shotgun', 'sports-shop': 'rifle' } },
  { id: 'dead-officer', items: ['gun'], bonus: { police: 'ammo', 'gun-shop': 'ammo', warehouse: 'ammo' } },
  { id: 'shoebox', items: ['ammo'], bonus: { police: 'gun', 'gun-shop': 'gun', pub: 'bat' } },
  { id: 'kit-bag', items: ['bat'], bonus: { 'sports-shop': 'medkit', pharmacy: 'medkit' } },
  { id: 'umbrella-stand', items: ['bat'], bonus: { police: 'ammo', vet: 'medkit' } },
  { id: 'break-the-glass', items: ['axe'], bonus: { 'fire-station': 'medkit', hardware: 'barricade' } },
  { id: 'woodpile', items: ['barricade'], bonus: { hardware: 'axe', 'fire-station': 'axe' } },
  {
    id: 'flat-pack-shelves',
    items: ['barricade', 'barricade'],
    bonus: { hardware: 'axe', warehouse: 'axe' },
  },
  {
    id: 'tool-chest',
    items: ['barricade', 'ammo'],
    bonus: { 'fire-station': 'axe', 'sports-shop': 'bat' },
  },
  { id: 'first-aid-box', items: ['medkit'], bonus: { hospital: 'medkit', 'gun-shop': 'ammo' } },
  { id: 'bathroom-cabinet', items: ['medkit'], bonus: { pharmacy: 'medkit', vet: 'medkit' } },
  { id: 'packed-suitcase', items: ['medkit'], bonus: { 'sports-shop': 'bat', warehouse: 'gun' } },
  { id: 'plan-b', items: ['shotgun', 'ammo'], bonus: { pharmacy: 'medkit', hospital: 'medkit' } },
] as const;

export type LootingCardId = (typeof CARDS)[number]['id'];

/** A position holds a card as its place in this list. */
export const LOOTING_CARDS: readonly LootingCard[] = CARDS;
