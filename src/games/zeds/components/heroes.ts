export const HERO_IDS = ['hunt', 'schmidt', 'piazza', 'mayor', 'doc', 'okafor', 'gus', 'pickles'] as const;
export type HeroId = (typeof HERO_IDS)[number];

export const TOUGH_ROLL = 4;
export const DECOY_ROLL = 3;
export const SPEECH_ACTIONS = 3;
export const TRIAL_INFECTION = 2;
export const STOCKPILE = { supplies: 2, ammo: 3 } as const;

export type Ability =
  | 'tough'
  | 'long-range'
  | 'leadership'
  | 'eagle-scout'
  | 'initiative'
  | 'sniper'
  | 'hand-loads'
  | 'fast'
  | 'traffic-control'
  | 'citadel'
  | 'speech'
  | 'science'
  | 'surgeon'
  | 'first-aid'
  | 'virologist'
  | 'live-trial'
  | 'heavy-weapons'
  | 'stockpile'
  | 'builder'
  | 'stealth'
  | 'nose'
  | 'decoy';

export interface Hero {
  readonly icon: string;
  /** Full and reduced. */
  readonly strength: readonly [number, number];
  readonly steps: number;
  readonly abilities: readonly Ability[];
}

export const HEROES: Record<HeroId, Hero> = {
  hunt: {
    icon: 'law-star',
    strength: [5, 3],
    steps: 2,
    abilities: ['tough', 'long-range', 'leadership'],
  },
  schmidt: {
    icon: 'fire-axe',
    strength: [4, 2],
    steps: 2,
    abilities: ['eagle-scout', 'initiative'],
  },
  piazza: {
    icon: 'crosshair',
    strength: [4, 2],
    steps: 2,
    abilities: ['sniper', 'hand-loads', 'fast'],
  },
  mayor: {
    icon: 'megaphone',
    strength: [2, 1],
    steps: 2,
    abilities: ['traffic-control', 'citadel', 'speech'],
  },
  doc: {
    icon: 'stethoscope',
    strength: [3, 1],
    steps: 2,
    abilities: ['science', 'surgeon', 'first-aid'],
  },
  okafor: {
    icon: 'erlenmeyer',
    strength: [2, 1],
    steps: 2,
    abilities: ['science', 'virologist', 'live-trial'],
  },
  gus: {
    icon: 'machine-gun',
    strength: [3, 2],
    steps: 2,
    abilities: ['heavy-weapons', 'stockpile', 'builder'],
  },
  pickles: {
    icon: 'sitting-dog',
    strength: [2, 2],
    steps: 1,
    abilities: ['stealth', 'nose', 'decoy', 'fast'],
  },
};
