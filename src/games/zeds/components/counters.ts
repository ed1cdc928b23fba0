import { HERO_IDS, HEROES, type Ability } from './heroes.ts';

export const CIVILIAN_IDS = [
  'veterans',
  'hunters',
  'firemen',
  'farmers',
  'truckers',
  'teachers',
  'bowlers',
] as const;
export const UNIT_IDS = [...HERO_IDS, ...CIVILIAN_IDS] as const;
export type UnitId = (typeof UNIT_IDS)[number];

export const ZED_IDS = [
  'choir',
  'hikers',
  'shoppers',
  'caddies',
  'guests',
  'commuters',
  'nurses',
  'bikers',
  'loggers',
  'miners',
  'inmates',
  'wrestlers',
] as const;
export const FOE_IDS = [...ZED_IDS, 'raiders'] as const;
export type FoeId = (typeof FOE_IDS)[number];

export interface Counter {
  readonly icon: string;
  /** Full and reduced. */
  readonly strength: readonly [number, number];
  /** The hits that put it out. It flips to its reduced side at half as many. */
  readonly steps: number;
  readonly abilities: readonly Ability[];
}

function civilians(icon: string, ...strength: [number, number]): Counter {
  return { icon, strength, steps: 4, abilities: [] };
}

function zeds(...strength: [number, number]): Counter {
  return { icon: 'shambling-zombie', strength, steps: 6, abilities: [] };
}

export const COUNTERS: Record<UnitId | FoeId, Counter> = {
  ...HEROES,
  veterans: civilians('medal', 4, 2),
  hunters: civilians('deer-head', 3, 2),
  firemen: civilians('fire-extinguisher', 3, 2),
  farmers: civilians('farm-tractor', 3, 1),
  truckers: civilians('truck', 3, 1),
  teachers: civilians('open-book', 2, 1),
  bowlers: civilians('bowling-pin', 2, 1),
  choir: zeds(2, 1),
  hikers: zeds(3, 2),
  shoppers: zeds(4, 2),
  caddies: zeds(4, 2),
  guests: zeds(4, 3),
  commuters: zeds(5, 2),
  nurses: zeds(5, 3),
  bikers: zeds(5, 3),
  loggers: zeds(6, 3),
  miners: zeds(6, 4),
  inmates: zeds(7, 4),
  wrestlers: zeds(8, 4),
  raiders: civilians('bandit', 6, 3),
};

/** Copies of one shape, in a Map: the rules look counters up thousands of times a move. */
const BY_ID = new Map(
  Object.entries(COUNTERS).map(([id, { strength, steps, abilities }]) => [
    id,
    { strength, steps, abilities },
  ]),
);

export function counterOf(id: UnitId | FoeId): Pick<Counter, 'strength' | 'steps' | 'abilities'> {
  return BY_ID.get(id) ?? COUNTERS[id];
}

export const TRAITS = ['fast', 'smart', 'armoured', 'stench'] as const;
export type Trait = (typeof TRAITS)[number];

/** The Gunfire column on which a Stench attacks. */
export const STENCH_COLUMN = 2;

export const TRAIT_ICONS: Record<Trait, string> = {
  fast: 'sprint',
  smart: 'brain',
  armoured: 'riot-shield',
  stench: 'poison-cloud',
};
