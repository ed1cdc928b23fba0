import type { Trait } from './counters.ts';
import type { Road, SpaceId } from './map.ts';

export type Stock = 'supplies' | 'ammo' | 'infection' | 'research' | 'actions';

/** Bonuses and penalties that last until the turn ends. */
export type Modifier = 'melee' | 'gunfire' | 'forage' | 'science' | 'pace';

export const CONDITIONS = ['exposed', 'frenzy', 'no-gunfire'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What the top of a Fate card can say. */
export type Where = Road | 'strongest' | 'weakest' | 'chosen';

/** What a card can do to the road that it has named. */
export type RoadEffect =
  | { readonly kind: 'rise'; readonly at: 'start' | 'village' | 'site' | 'outbreak' }
  | { readonly kind: 'strike' | 'wound'; readonly hits: number }
  | { readonly kind: 'mutate'; readonly trait: Trait }
  | {
      readonly kind:
        | 'advance'
        | 'repel'
        | 'mend'
        | 'riot'
        | 'calm'
        | 'fortify'
        | 'collapse'
        | 'evacuate'
        | 'maul'
        | 'raiders'
        | 'vips'
        | 'component';
    };

/** What a player may pick when a card offers a choice, or to decline. Its hyphens are typed as spaces. */
export type OptionId =
  | 'technician'
  | 'vaccinator'
  | 'paramedic'
  | 'gatherer'
  | 'volunteer'
  | 'rest'
  | 'patrol'
  | 'buy-bullets'
  | 'buy-food'
  | 'send-him-off'
  | 'enforce'
  | 'relent'
  | 'nobody-else';

export interface Branch {
  readonly effects: readonly Effect[];
}

/** The whole vocabulary of the cards. Their printed rules are generated from it. */
export type Effect =
  | { readonly kind: 'change'; readonly stock: Stock; readonly by: number }
  | { readonly kind: 'modify'; readonly what: Modifier; readonly by: number }
  | { readonly kind: 'condition'; readonly condition: Condition }
  | { readonly kind: 'discharge' | 'patch' | 'hurry'; readonly count: number }
  | { readonly kind: 'hero' | 'muster' | 'relief' }
  | { readonly kind: 'road'; readonly act: RoadEffect }
  | { readonly kind: 'on'; readonly where: Where | 'fate' | 'every'; readonly branches: readonly [Branch] }
  | { readonly kind: 'holding'; readonly at: SpaceId; readonly branches: readonly [Branch, Branch] }
  | { readonly kind: 'roll'; readonly from: number; readonly branches: readonly [Branch, Branch] }
  | { readonly kind: 'choose'; readonly branches: readonly (Branch & { readonly id: OptionId })[] };

export const change = (stock: Stock, by: number): Effect => ({ kind: 'change', stock, by });
export const modify = (what: Modifier, by: number): Effect => ({ kind: 'modify', what, by });
export const impose = (condition: Condition): Effect => ({ kind: 'condition', condition });
export const discharge = (count: number): Effect => ({ kind: 'discharge', count });
export const patch = (count: number): Effect => ({ kind: 'patch', count });
export const hurry = (count: number): Effect => ({ kind: 'hurry', count });
export const newHero: Effect = { kind: 'hero' };
export const muster: Effect = { kind: 'muster' };
export const relief: Effect = { kind: 'relief' };

const road = (act: RoadEffect): Effect => ({ kind: 'road', act });
export const rise = (at: 'start' | 'village' | 'site' | 'outbreak'): Effect => road({ kind: 'rise', at });
export const strike = (hits: number): Effect => road({ kind: 'strike', hits });
export const wound = (hits: number): Effect => road({ kind: 'wound', hits });
export const mutate = (trait: Trait): Effect => road({ kind: 'mutate', trait });
export const advance = road({ kind: 'advance' });
export const repel = road({ kind: 'repel' });
export const mend = road({ kind: 'mend' });
export const riot = road({ kind: 'riot' });
export const calm = road({ kind: 'calm' });
export const fortify = road({ kind: 'fortify' });
export const collapse = road({ kind: 'collapse' });
export const evacuate = road({ kind: 'evacuate' });
export const maul = road({ kind: 'maul' });
export const raiders = road({ kind: 'raiders' });
export const vips = road({ kind: 'vips' });
export const hideComponent = road({ kind: 'component' });

export function on(where: Where | 'fate' | 'every', ...effects: Effect[]): Effect {
  return { kind: 'on', where, branches: [{ effects }] };
}

export function holding(at: SpaceId, held: Effect[], lost: Effect[]): Effect {
  return { kind: 'holding', at, branches: [{ effects: held }, { effects: lost }] };
}

export function roll(from: number, high: Effect[], low: Effect[]): Effect {
  return { kind: 'roll', from, branches: [{ effects: high }, { effects: low }] };
}

export function choose(...options: [id: OptionId, ...effects: Effect[]][]): Effect {
  return { kind: 'choose', branches: options.map(([id, ...effects]) => ({ id, effects })) };
}
