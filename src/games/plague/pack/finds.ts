import { z } from 'zod';
import { icon, picture, words, type Text } from '../../../engine/index.ts';

const roll = z.int().min(2).max(6);
const cost = z
  .int()
  .min(0)
  .max(4)
  .optional()
  .describe('The actions that it takes on hexes. On squares it takes 1');

const gun = z.strictObject({
  range: z.int().min(1).max(20).describe('How many cells it reaches'),
  kills: roll.describe('The least roll that kills'),
  loads: z.int().min(1).max(3).default(1).describe('How many Oops results empty it'),
  spread: z.boolean().default(false).describe('It also rolls against every figure that touches the target'),
});

const kind = <Kind extends string>(name: Kind, meaning: string): z.ZodLiteral<Kind> =>
  z.literal(name).describe(meaning);

const effect = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: kind('weapon', 'A human keeps one weapon'),
    melee: roll
      .optional()
      .describe('The least roll that kills in melee. A gun without one is no better than fists'),
    gun: gun.optional().describe('How it shoots'),
    kicksBack: z
      .boolean()
      .default(false)
      .describe('Its Oops in melee wounds the wielder, in place of the usual result'),
  }),
  z.strictObject({ kind: kind('reload', "A supply that reloads the user's gun"), cost }),
  z.strictObject({
    kind: kind('heal', 'A supply that heals the user or a neighbour'),
    lives: z.int().min(1).max(4).describe('The lives that it gives back'),
    cost,
  }),
  z.strictObject({
    kind: kind('hurry', 'A supply that gives the user more actions this turn'),
    actions: z.int().min(1).max(4).describe('The actions that it gives'),
    cost,
    button: words(10).optional().describe('The word on its button, if not Hurry'),
  }),
  z.strictObject({
    kind: kind('ambush', 'An event: a zombie appears beside the finder, and is worth a find'),
  }),
  z.strictObject({
    kind: kind('frenzy', 'An event: the zombies have more actions on their next turn'),
    actions: z.int().min(1).max(2).describe('How many more each has. Two such cards do not add up'),
  }),
  z.strictObject({ kind: kind('raise', 'An event: the zombies may raise one more in an empty room') }),
  z.strictObject({ kind: kind('smash', 'An event: the zombies may tear down one barricade') }),
  z.strictObject({
    kind: kind('barricade', "An event: the humans' next barricade is free, and may go anywhere"),
  }),
  z.strictObject({
    kind: kind('draw', 'An event: the finder draws again'),
    finds: z.int().min(1).max(3).describe('How many more finds'),
  }),
]);

export const findSchema = z.strictObject({
  name: words(20).describe('As it stands after "the": baseball bat'),
  icon: icon.describe('Drawn on the card and beside its holder'),
  picture: picture.optional().describe('Drawn on the card in place of the icon'),
  copies: z.int().min(0).max(12).default(1).describe('How many are in the deck'),
  effect: effect.describe('What it does'),
});

/** The printed rules name the Keys, so every pack has them and none defines them. */
export const KEYS = 'keys';

export type FindId = string;
export type Effect = z.infer<typeof effect> | { readonly kind: 'keys' };
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
export type Gun = z.infer<typeof gun>;
export type Weapon = EffectOf<'weapon'>;
export type Supply = EffectOf<'reload' | 'heal' | 'hurry'>;
/** An event that waits to take effect. */
export type Waiting = 'frenzy' | 'raise' | 'smash' | 'barricade';

export interface Find extends Omit<z.infer<typeof findSchema>, 'name' | 'effect'> {
  readonly name: Text;
  readonly effect: Effect;
}

/** In the order in which the rules list them. */
export const SORTS = ['weapon', 'supply', 'keys', 'event'] as const;
export type Sort = (typeof SORTS)[number];

export function sortOf({ kind }: Effect): Sort {
  if (kind === 'weapon' || kind === 'keys') return kind;
  return kind === 'reload' || kind === 'heal' || kind === 'hurry' ? 'supply' : 'event';
}
