import type { Item } from './items.ts';
import type { Landmark } from './map.ts';

export interface LootingCard {
  readonly name: string;
  /** Found in any building. */
  readonly items: readonly Item[];
  /** Found as well in the building named. */
  readonly bonus: Partial<Record<Landmark, Item>>;
  readonly zombie?: true;
}

/** A position holds a card as its place in this list. */
export const LOOTING_CARDS: readonly LootingCard[] = [
  { name: 'Zombie in the closet', items: [], bonus: {}, zombie: true },
  { name: 'Nothing special', items: [], bonus: {} },
  { name: 'Bedside drawer', items: ['gun', 'ammo'], bonus: { police: 'ammo', hospital: 'medkit' } },
  {
    name: 'Under the counter',
    items: ['shotgun'],
    bonus: { pub: 'ammo', 'gun-shop': 'ammo', police: 'ammo' },
  },
  { name: 'Locked cabinet', items: ['ammo'], bonus: { 'gun-shop': 'rifle', police: 'shotgun', vet: 'gun' } },
  { name: 'Hunting trip', items: ['ammo', 'ammo'], bonus: { 'gun-shop': 'shotgun', 'sports-shop': 'rifle' } },
  { name: 'Dead officer', items: ['gun'], bonus: { police: 'ammo', 'gun-shop': 'ammo', warehouse: 'ammo' } },
  { name: 'Shoebox', items: ['ammo'], bonus: { police: 'gun', 'gun-shop': 'gun', pub: 'bat' } },
  { name: 'Kit bag', items: ['bat'], bonus: { 'sports-shop': 'medkit', pharmacy: 'medkit' } },
  { name: 'Umbrella stand', items: ['bat'], bonus: { police: 'ammo', vet: 'medkit' } },
  { name: 'Break the glass', items: ['axe'], bonus: { 'fire-station': 'medkit', hardware: 'barricade' } },
  { name: 'Woodpile', items: ['barricade'], bonus: { hardware: 'axe', 'fire-station': 'axe' } },
  {
    name: 'Flat-pack shelves',
    items: ['barricade', 'barricade'],
    bonus: { hardware: 'axe', warehouse: 'axe' },
  },
  {
    name: 'Tool chest',
    items: ['barricade', 'ammo'],
    bonus: { 'fire-station': 'axe', 'sports-shop': 'bat' },
  },
  { name: 'First-aid box', items: ['medkit'], bonus: { hospital: 'medkit', 'gun-shop': 'ammo' } },
  { name: 'Bathroom cabinet', items: ['medkit'], bonus: { pharmacy: 'medkit', vet: 'medkit' } },
  { name: 'Packed suitcase', items: ['medkit'], bonus: { 'sports-shop': 'bat', warehouse: 'gun' } },
  { name: 'Plan B', items: ['shotgun', 'ammo'], bonus: { pharmacy: 'medkit', hospital: 'medkit' } },
];
