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
  readonly name: string;
  readonly health: number;
  readonly stamina: number;
  /** The backpack's grid, in cells. */
  readonly pack: { readonly width: number; readonly height: number };
  /** One line, at most 64 characters. */
  readonly skill: string;
  readonly gear: readonly Item[];
}

export const CHARACTERS: Readonly<Record<CharacterId, Character>> = {
  pilot: {
    name: 'Pilot',
    health: 6,
    stamina: 5,
    pack: { width: 3, height: 3 },
    skill: 'Flies the helicopter, and gets a secret look at the helipad',
    gear: [],
  },
  soldier: {
    name: 'Soldier',
    health: 6,
    stamina: 4,
    pack: { width: 4, height: 2 },
    skill: 'Starts with a rifle and two ammo',
    gear: ['rifle', 'ammo', 'ammo'],
  },
  doctor: {
    name: 'Doctor',
    health: 5,
    stamina: 5,
    pack: { width: 4, height: 3 },
    skill: 'Has a medkit. Heals self by 3, or a neighbour by 2',
    gear: ['medkit'],
  },
  thug: {
    name: 'Thug',
    health: 7,
    stamina: 4,
    pack: { width: 4, height: 2 },
    skill: 'Has an axe. Tears down a barricade for 1 stamina, not 3',
    gear: ['axe'],
  },
  geek: {
    name: 'Geek',
    health: 5,
    stamina: 5,
    pack: { width: 4, height: 3 },
    skill: 'Came prepared: starts with two Looting cards',
    gear: [],
  },
  athlete: {
    name: 'Athlete',
    health: 6,
    stamina: 6,
    pack: { width: 3, height: 2 },
    skill: 'Adds 1 to rolls with fists, bat or axe',
    gear: [],
  },
  cheerleader: {
    name: 'Cheerleader',
    health: 5,
    stamina: 5,
    pack: { width: 3, height: 3 },
    skill: 'Has a bat. Friends starting within 2 cells gain 1 stamina',
    gear: ['bat'],
  },
};

export const GEEK_CARDS = 2;
export const CHEER_RANGE = 2;
