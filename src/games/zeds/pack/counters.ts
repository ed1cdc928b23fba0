import { z } from 'zod';
import { at, byId, icon, picture, words, type Text } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type { Pack } from './index.ts';
import { lookUp } from './lookup.ts';

export type HeroId = string;
/** A Hero or Civilians. */
export type UnitId = string;
/** A Zeds unit or `raiders`. */
export type FoeId = string;

export const TRAITS = ['fast', 'smart', 'armoured', 'stench'] as const;
export type Trait = (typeof TRAITS)[number];

/** The state and the story do not say who used one of these, so only one Hero of a pack may have each. */
export const SOLE_ABILITIES = [
  'tough',
  'leadership',
  'initiative',
  'hand-loads',
  'traffic-control',
  'citadel',
  'speech',
  'first-aid',
  'live-trial',
  'decoy',
] as const;

const ABILITIES = [
  ...SOLE_ABILITIES,
  'long-range',
  'eagle-scout',
  'sniper',
  'fast',
  'science',
  'surgeon',
  'virologist',
  'heavy-weapons',
  'stockpile',
  'builder',
  'stealth',
  'nose',
] as const;
export type Ability = (typeof ABILITIES)[number];

const strength = z.array(z.int().min(1).max(9)).length(2).describe('Full, then reduced');

const crowd = z.strictObject({
  name: words(20).describe('A plural, without “the”'),
  short: words(12).optional().describe('For buttons and counters, if the name is longer than 12 letters'),
  strength,
});

const hero = z.strictObject({
  name: words(20).describe('In full'),
  short: words(12).optional().describe('For buttons and counters, if the name is longer than 12 letters'),
  role: words(70).describe('Why to choose this Hero, with no full stop'),
  icon: icon.describe('The art on the card'),
  picture: picture.optional().describe('A picture in place of the icon'),
  pronoun: z.enum(['he', 'she', 'they']).default('they').describe('For the rules of the abilities'),
  strength,
  hits: z.int().min(1).max(2).default(2).describe('The hits that kill'),
  recommended: z
    .boolean()
    .default(false)
    .describe('The computer picks its first Hero among these, or else the first'),
  abilities: z.array(z.enum(ABILITIES)).max(4).describe('What the Hero can do'),
});

const roll = z.int().min(2).max(6);

export const counterShape = {
  heroes: byId(hero, 8).describe('New players are pointed to the first'),
  figures: z
    .strictObject({
      toughRoll: roll.describe('The lowest roll on which Tough shrugs off a hit'),
      decoyRoll: roll.describe('The lowest roll on which Decoy stalls Zeds'),
      speechActions: z.int().min(1).max(6).describe('The Actions that the Speech gives'),
      trialInfection: z.int().min(0).max(6).describe('The Infection that a Live Trial adds'),
      stockpileSupplies: z.int().min(0).max(9).describe('The Supplies that Stockpile brings'),
      stockpileAmmo: z.int().min(0).max(9).describe('The Ammo that Stockpile brings'),
      stenchStrength: z.int().min(1).max(7).describe('The gunfire column on which Toxic Zeds attack'),
    })
    .describe('The figures of abilities and mutations'),
  civilians: byId(crowd, 8).describe('One starts in each village, and the rest in the Town Centre'),
  zeds: byId(crowd, 16).describe('The units in the cup'),
  raiders: z.strictObject({ strength }).describe('The Raiders’ counter'),
};

export type WrittenCounters = z.infer<z.ZodObject<typeof counterShape>>;
export type Hero = z.infer<typeof hero> & { readonly id: HeroId };

export interface Counter {
  readonly isHero: boolean;
  readonly name: Text;
  readonly short: Text;
  readonly full: number;
  readonly reduced: number;
  /** The hits that put it out. It flips to its reduced side at half as many. */
  readonly steps: number;
  readonly abilities: readonly Ability[];
}

export interface Counters {
  readonly heroes: ReadonlyMap<HeroId, Hero>;
  readonly heroIds: readonly HeroId[];
  readonly civilianIds: readonly UnitId[];
  readonly zedIds: readonly FoeId[];
  readonly counters: ReadonlyMap<UnitId, Counter>;
}

const STEPS = { civilians: 4, zeds: 6, raiders: 4 };

/** All of one shape, since the rules look counters up thousands of times a move. */
function counter(
  written: { name: Text; short?: Text; strength: number[]; abilities?: Ability[] },
  steps: number,
): Counter {
  const { name, short = name, abilities } = written;
  const [full, reduced] = [at(written.strength, 0), at(written.strength, 1)];
  return { isHero: abilities !== undefined, name, short, full, reduced, steps, abilities: abilities ?? [] };
}

export function punchCounters({ heroes, civilians, zeds, raiders }: WrittenCounters): Counters {
  return {
    heroes: new Map(Object.entries(heroes).map(([id, each]) => [id, { id, ...each }])),
    heroIds: Object.keys(heroes),
    civilianIds: Object.keys(civilians),
    zedIds: Object.keys(zeds),
    counters: new Map([
      ...Object.entries(heroes).map(([id, each]) => [id, counter(each, each.hits)] as const),
      ...Object.entries(civilians).map(([id, each]) => [id, counter(each, STEPS.civilians)] as const),
      ...Object.entries(zeds).map(([id, each]) => [id, counter(each, STEPS.zeds)] as const),
      ['raiders', counter({ name: message('raiders'), ...raiders }, STEPS.raiders)],
    ]),
  };
}

export function counterOf(pack: Pack, id: UnitId): Counter {
  return lookUp(pack.counters, id);
}

export function heroOf(pack: Pack, id: HeroId): Hero {
  return lookUp(pack.heroes, id);
}

/** The pack's Heroes who have an ability, whether or not they are in play. */
export function heroesWith(pack: Pack, ability: Ability): Hero[] {
  return [...pack.heroes.values()].filter(({ abilities }) => abilities.includes(ability));
}
