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
  readonly name: string;
  readonly short: string;
  readonly icon: string;
  /** Full and reduced. */
  readonly strength: readonly [number, number];
  /** The hits that put it out. It flips to its reduced side at half as many. */
  readonly steps: number;
  readonly abilities: readonly Ability[];
}

function civilians(name: string, icon: string, ...strength: [number, number]): Counter {
  return { name: `the ${name}`, short: name, icon, strength, steps: 4, abilities: [] };
}

function zeds(name: string, ...strength: [number, number]): Counter {
  return {
    name: `the Zed ${name}`,
    short: name,
    icon: 'shambling-zombie',
    strength,
    steps: 6,
    abilities: [],
  };
}

export const COUNTERS: Record<UnitId | FoeId, Counter> = {
  ...HEROES,
  veterans: civilians('Veterans', 'medal', 4, 2),
  hunters: civilians('Hunters', 'deer-head', 3, 2),
  firemen: civilians('Firemen', 'fire-extinguisher', 3, 2),
  farmers: civilians('Farmers', 'farm-tractor', 3, 1),
  truckers: civilians('Truckers', 'truck', 3, 1),
  teachers: civilians('Teachers', 'open-book', 2, 1),
  bowlers: civilians('Bowlers', 'bowling-pin', 2, 1),
  choir: zeds('Choir', 2, 1),
  hikers: zeds('Hikers', 3, 2),
  shoppers: zeds('Shoppers', 4, 2),
  caddies: zeds('Caddies', 4, 2),
  guests: zeds('Guests', 4, 3),
  commuters: zeds('Commuters', 5, 2),
  nurses: zeds('Nurses', 5, 3),
  bikers: zeds('Bikers', 5, 3),
  loggers: zeds('Loggers', 6, 3),
  miners: zeds('Miners', 6, 4),
  inmates: zeds('Inmates', 7, 4),
  wrestlers: zeds('Wrestlers', 8, 4),
  raiders: civilians('Raiders', 'bandit', 6, 3),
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

export const TRAIT_RULES: Record<
  Trait,
  { readonly name: string; readonly rule: string; readonly icon: string }
> = {
  fast: { name: 'Fast', rule: 'one extra step in each Zeds Phase that moves their road', icon: 'sprint' },
  smart: { name: 'Smart', rule: '-1 advantage for you hand to hand', icon: 'brain' },
  armoured: { name: 'Armoured', rule: '-1 strength when you fire at their space', icon: 'riot-shield' },
  stench: {
    name: 'Toxic',
    rule: `in each Zeds Phase that moves their road, they then attack the next space (never the Centre) like gunfire of strength ${STENCH_COLUMN}, and 2 hits force a retreat`,
    icon: 'poison-cloud',
  },
};
