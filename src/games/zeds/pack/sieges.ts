import { z } from 'zod';
import { at, byId, id, scenarios, sumOf, type Scenario } from '../../../engine/index.ts';
import { SORTS, type WrittenCards } from './cards.ts';
import { TRAITS } from './counters.ts';
import type { Pack } from './index.ts';
import { lookUp } from './lookup.ts';
import { RESEARCH, SCORED, STORE_LIMIT } from './tables.ts';

const store = z.int().min(0).max(STORE_LIMIT).optional();
const hits = z.int().min(0).max(5).default(0).describe('The hits that it has taken');

const start = z.strictObject({
  units: byId(
    z.strictObject({
      at: id.describe('Its space'),
      hits,
      home: z.boolean().default(false).describe('For Civilians who stay in their village until Zeds come'),
    }),
    16,
  )
    .optional()
    .describe(
      'The whole of the players’ side. Nobody then chooses a Hero, and orders come before the first Event',
    ),
  actions: z.int().min(1).max(6).default(3).describe('With `units`, the Actions before the first Event'),
  foes: byId(
    z.strictObject({
      at: id.describe('Its space'),
      hits,
      traits: z.array(z.enum(TRAITS)).max(TRAITS.length).default([]).describe('Its mutations'),
    }),
    17,
  )
    .optional()
    .describe('All the Zeds on the map, and perhaps the `raiders`'),
  refugees: byId(id, 6)
    .default({})
    .describe('Villages whose people have fled, each with the space that they have reached'),
  chaos: z.array(id).max(32).default([]).describe('The spaces in Chaos'),
  barricades: z.array(id).max(4).default([]).describe('The spaces with a Barricade'),
  held: z.array(id).max(12).default([]).describe('The Fate cards in hand'),
  supplies: store.describe('In place of the roll'),
  ammo: store.describe('In place of the roll'),
  infection: z.int().min(0).max(20).optional().describe('In place of the difficulty’s'),
  research: z.int().min(0).max(RESEARCH.superWeapon).default(0).describe('The level of Research'),
  events: z
    .array(id)
    .min(1)
    .max(60)
    .optional()
    .describe('The whole Event deck, top first. The National Guard follows'),
});

export type Start = z.infer<typeof start>;

export const TALLIES = [...SCORED, 'won', 'turns', 'kills', 'research', 'heroes'] as const;
export type Tally = (typeof TALLIES)[number];

export const scenariosSchema = scenarios(start, TALLIES);

/** So many cards from one pile. */
export interface Share {
  readonly pile: readonly string[];
  readonly count: number;
}

export interface Stack {
  readonly shares: readonly Share[];
  /** The turn on which its first card is drawn. */
  readonly from: number;
  /** Less than its shares, where a scenario's last turn cuts it short. */
  readonly size: number;
}

/** How the standard game, or a scenario, is dealt. */
export interface Siege {
  readonly scenario: Scenario<Start, Tally> | undefined;
  readonly piles: readonly (readonly string[])[];
  /** Top first. */
  readonly stacks: readonly Stack[];
  readonly guard: string;
  /** The first and last turns on which the National Guard can come. */
  readonly due: { readonly from: number; readonly to: number };
}

export function idsOfSort({ events }: WrittenCards, wanted: string): string[] {
  return Object.entries(events).flatMap(([key, { sort }]) => (sort === wanted ? [key] : []));
}

function usualShares(cards: WrittenCards, guard: Share): Share[][] {
  const piles = SORTS.map((sort) => ({ sort, pile: idsOfSort(cards, sort) }));
  return cards.stacks.map((counts, index) => [
    ...piles.map(({ sort, pile }) => ({ pile, count: counts[sort] })),
    ...(index === cards.stacks.length - 1 ? [guard] : []),
  ]);
}

function stacked(dealt: readonly Share[][]): Stack[] {
  const sizes = dealt.map((shares) => sumOf(shares, ({ count }) => count));
  return dealt.map((shares, index) => ({
    shares,
    from: 1 + sumOf(sizes.slice(0, index), Number),
    size: at(sizes, index),
  }));
}

/** A last turn ends the game by bringing the Guard on the turn after it. */
function cutShort(stacks: readonly Stack[], lastTurn: number, guard: Share): Stack[] {
  return [
    ...stacks
      .filter(({ from }) => from <= lastTurn)
      .map((stack) => ({ ...stack, size: Math.min(stack.size, lastTurn + 1 - stack.from) })),
    { shares: [guard], from: lastTurn + 1, size: 1 },
  ];
}

export function planSiege(cards: WrittenCards, scenario?: Siege['scenario']): Siege {
  const guard = { pile: idsOfSort(cards, 'guard'), count: 1 };
  const scripted = scenario?.start?.events?.map((card) => [{ pile: [card], count: 1 }]);
  const whole = stacked(scripted ? [...scripted, [guard]] : usualShares(cards, guard));
  const stacks = scenario?.lastTurn === undefined ? whole : cutShort(whole, scenario.lastTurn, guard);
  const { from, size } = at(stacks, stacks.length - 1);
  return {
    scenario,
    piles: [...new Set(stacks.flatMap(({ shares }) => shares.map(({ pile }) => pile)))],
    stacks,
    guard: at(guard.pile, 0),
    due: { from, to: from + size - 1 },
  };
}

export function siegeOf(pack: Pack, { scenario = 'standard' }: { readonly scenario?: string }): Siege {
  return lookUp(pack.sieges, scenario);
}
