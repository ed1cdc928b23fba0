import type { Item } from './items.ts';

export const CHARACTER_IDS = [
  'pilot',
  'soldier',
  'doctor',
  'thug',
  'geek',
  'athlete',
  'cheerleader',
] as const;
export type CharacterId = (typeof CHARACTER_IDS)[number];

export interface Character {
  readonly health: number;
  readonly stamina: number;
  /** The backpack's grid, in cells. */
  readonly pack: { readonly width: number; readonly height: number };
  readonly gear: readonly Item[];
}

export const CHARACTERS: Readonly<Record<CharacterId, Character>> = {
  pilot: {
    health: 6,
    stamina: 5,
    pack: { width: 3, height: 3 },
    gear: [],
  },
  soldier: {
    health: 6,
    stamina: 4,
    pack: { width: 4, height: 2 },
    gear: ['rifle', 'ammo', 'ammo'],
  },
  doctor: {
    health: 5,
    stamina: 5,
    pack: { width: 4, height: 3 },
    gear: ['medkit'],
  },
  thug: {
    health: 7,
    stamina: 4,
    pack: { width: 4, height: 2 },
    gear: ['axe'],
  },
  geek: {
    health: 5,
    stamina: 5,
    pack: { width: 4, height: 3 },
    gear: [],
  },
  athlete: {
    health: 6,
    stamina: 6,
    pack: { width: 3, height: 2 },
    gear: [],
  },
  cheerleader: {
    health: 5,
    stamina: 5,
    pack: { width: 3, height: 3 },
    gear: ['bat'],
  },
};

export const GEEK_CARDS = 2;
export const CHEER_RANGE = 2;
