import { z } from 'zod';
import { byId, id, words, type Words } from '../../../engine/index.ts';
import { TRAITS, type Trait } from './counters.ts';
import type { Road, SpaceId } from './map.ts';

const STOCKS = ['supplies', 'ammo', 'infection', 'research', 'actions'] as const;
export type Stock = (typeof STOCKS)[number];

/** Bonuses and penalties that last until the turn ends. */
export const MODIFIERS = ['melee', 'gunfire', 'forage', 'science', 'pace'] as const;
export type Modifier = (typeof MODIFIERS)[number];

export const CONDITIONS = ['exposed', 'frenzy', 'no-gunfire'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The ways to name a road other than by its id. The top of a Fate card can use the first three. */
export const FATE_WHERES = ['strongest', 'weakest', 'chosen'] as const;
export const WHERES = [...FATE_WHERES, 'fate', 'every'] as const;

/** A road, or one of `WHERES`. */
export type Where = Road;

const RISING_GROUNDS = ['start', 'village', 'site', 'outbreak'] as const;
const PLAIN_ACTS = [
  'advance',
  'repel',
  'mend',
  'riot',
  'calm',
  'fortify',
  'collapse',
  'evacuate',
  'maul',
  'raiders',
  'vips',
] as const;

/** What a card can do to the road that it has named. */
type WrittenAct =
  | { readonly kind: 'rise'; readonly at: (typeof RISING_GROUNDS)[number] }
  | { readonly kind: 'strike' | 'wound'; readonly hits: number }
  | { readonly kind: 'mutate'; readonly trait: Trait }
  | { readonly kind: (typeof PLAIN_ACTS)[number] };

/** Only Research places the Final Component. */
export type RoadEffect = WrittenAct | { readonly kind: 'component' };

type TownEffect =
  | { readonly kind: 'change'; readonly stock: Stock; readonly by: number }
  | { readonly kind: 'modify'; readonly what: Modifier; readonly by: number }
  | { readonly kind: 'condition'; readonly condition: Condition }
  | { readonly kind: 'discharge' | 'patch' | 'hurry'; readonly count: number }
  | { readonly kind: 'hero' | 'muster' | 'relief' };

/** What a player may pick when a card offers a choice. Its hyphens are typed as spaces. */
export type OptionId = string;

/** The one option that the rules offer themselves. */
export const NOBODY_ELSE = 'nobody-else';

export interface Branch {
  readonly effects: readonly Effect[];
}

/** The whole vocabulary of the cards, as the rules play it and events store it. Printed rules are worded from it. */
export type Effect =
  | TownEffect
  | { readonly kind: 'road'; readonly act: RoadEffect }
  | { readonly kind: 'on'; readonly where: Where; readonly branches: readonly [Branch] }
  | { readonly kind: 'holding'; readonly at: SpaceId; readonly branches: readonly [Branch, Branch] }
  | { readonly kind: 'roll'; readonly from: number; readonly branches: readonly [Branch, Branch] }
  | { readonly kind: 'choose'; readonly branches: readonly (Branch & { readonly id: OptionId })[] };

export type WrittenOptions = Record<OptionId, { name: Words; effects: WrittenEffect[] }>;

/** The same vocabulary, as a pack spells it. */
export type WrittenEffect =
  | TownEffect
  | WrittenAct
  | { kind: 'on'; where: Where; effects: WrittenEffect[] }
  | { kind: 'holding'; at: SpaceId; effects: WrittenEffect[]; otherwise: WrittenEffect[] }
  | { kind: 'roll'; from: number; effects: WrittenEffect[]; otherwise: WrittenEffect[] }
  | { kind: 'choose'; options: WrittenOptions };

export const effectsSchema = z
  .array(z.lazy(() => effectSchema))
  .max(4)
  .default([]);

export const optionsSchema = byId(
  z.strictObject({
    name: words(20).describe('Its button'),
    effects: effectsSchema.describe('What it does. With none, it is the way to decline'),
  }),
  4,
);

const effectSchema: z.ZodType<WrittenEffect> = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('change').describe('Moves a marker'),
    stock: z.enum(STOCKS).describe('Which marker'),
    by: z.int().min(-9).max(9).describe('How far'),
  }),
  z.strictObject({
    kind: z.literal('modify').describe('A bonus or penalty until the turn ends'),
    what: z.enum(MODIFIERS).describe('What it applies to'),
    by: z.int().min(-3).max(3).describe('More is better for the players'),
  }),
  z.strictObject({
    kind: z.literal('condition').describe('A rule that lasts until the turn ends'),
    condition: z.enum(CONDITIONS).describe('Which rule'),
  }),
  z.strictObject({
    kind: z
      .enum(['discharge', 'patch', 'hurry'])
      .describe('Patients leave the Hospital, hits come off units, or Refugees move'),
    count: z.int().min(1).max(6).describe('How many'),
  }),
  z.strictObject({
    kind: z
      .enum(['hero', 'muster', 'relief'])
      .describe('A Hero joins, Zeds rise on each empty road, or the players win'),
  }),
  z.strictObject({
    kind: z.literal('rise').describe('New Zeds rise on the road'),
    at: z.enum(RISING_GROUNDS).describe('Where. `site` is the landmark'),
  }),
  z.strictObject({
    kind: z.enum(['strike', 'wound']).describe('Hits on the road’s leading Zeds, or on its furthest unit'),
    hits: z.int().min(1).max(6).describe('How many'),
  }),
  z.strictObject({
    kind: z.literal('mutate').describe('The road’s leading Zeds unit mutates'),
    trait: z.enum(TRAITS).describe('What it becomes'),
  }),
  z.strictObject({ kind: z.enum(PLAIN_ACTS).describe('Something that happens on the road') }),
  z.strictObject({
    kind: z.literal('on').describe('Names a road for the effects inside it'),
    where: id.describe(`A road, or one of: ${WHERES.join(', ')}`),
    effects: effectsSchema.describe('What happens there'),
  }),
  z.strictObject({
    kind: z.literal('holding').describe('Depends on whether a space is free of Zeds and Chaos'),
    at: id.describe('The space, which must be a named place'),
    effects: effectsSchema.describe('If it is free'),
    otherwise: effectsSchema.describe('If it is not'),
  }),
  z.strictObject({
    kind: z.literal('roll').describe('Depends on a die'),
    from: z.int().min(2).max(6).describe('The lowest roll that counts as high'),
    effects: effectsSchema.describe('On a high roll'),
    otherwise: effectsSchema.describe('On a low roll'),
  }),
  z.strictObject({
    kind: z.literal('choose').describe('The players pick one option'),
    options: optionsSchema.describe('Keyed by the words that a player types'),
  }),
]);

function branch(written: readonly WrittenEffect[]): Branch {
  return { effects: written.map(effectOf) };
}

export function effectOf(written: WrittenEffect): Effect {
  switch (written.kind) {
    case 'change':
    case 'modify':
    case 'condition':
    case 'discharge':
    case 'patch':
    case 'hurry':
    case 'hero':
    case 'muster':
    case 'relief':
      return written;
    case 'on':
      return { kind: 'on', where: written.where, branches: [branch(written.effects)] };
    case 'holding':
      return {
        kind: 'holding',
        at: written.at,
        branches: [branch(written.effects), branch(written.otherwise)],
      };
    case 'roll':
      return {
        kind: 'roll',
        from: written.from,
        branches: [branch(written.effects), branch(written.otherwise)],
      };
    case 'choose':
      return {
        kind: 'choose',
        branches: Object.entries(written.options).map(([key, { effects }]) => ({
          id: key,
          ...branch(effects),
        })),
      };
    default:
      return { kind: 'road', act: written };
  }
}

/** These effects, and all that lie inside them. */
export function everyEffect(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => [
    effect,
    ...('branches' in effect ? effect.branches.flatMap((inner) => everyEffect(inner.effects)) : []),
  ]);
}

type Path = readonly (string | number)[];

/** A written effect, with where it stands in the pack and whether anything has named a road for it. */
export interface Placed {
  readonly effect: WrittenEffect;
  readonly path: Path;
  readonly onRoad: boolean;
}

export function placedOptions(options: WrittenOptions, path: Path, onRoad: boolean): Placed[] {
  return Object.entries(options).flatMap(([key, { effects }]) =>
    placedEffects(effects, [...path, key, 'effects'], onRoad),
  );
}

export function placedEffects(effects: readonly WrittenEffect[], list: Path, onRoad: boolean): Placed[] {
  return effects.flatMap((effect, index) => {
    const path = [...list, index];
    return [
      { effect, path, onRoad },
      ...('effects' in effect
        ? placedEffects(effect.effects, [...path, 'effects'], onRoad || effect.kind === 'on')
        : []),
      ...('otherwise' in effect ? placedEffects(effect.otherwise, [...path, 'otherwise'], onRoad) : []),
      ...('options' in effect ? placedOptions(effect.options, [...path, 'options'], onRoad) : []),
    ];
  });
}
