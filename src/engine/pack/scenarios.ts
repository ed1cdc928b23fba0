import { z } from 'zod';
import type { Words } from '../../language/index.ts';
import type { Variant } from '../game.ts';
import { sumOf } from '../lists.ts';
import { byId, words } from './fields.ts';

/** A variant that a pack adds: perhaps from a set position, against the clock and for a score. */
export interface Scenario<Start = unknown, Tally extends string = string> {
  readonly name: Words;
  readonly summary: Words;
  readonly players: Variant['players'];
  readonly start?: Start;
  readonly lastTurn?: number;
  readonly score?: Partial<Record<Tally, number>>;
}

/** With a game's own variants, these must fit one menu. */
const MOST_SCENARIOS = 12;

const playerCount = z.int().min(1).max(6);

export const players = z
  .strictObject({ min: playerCount, max: playerCount })
  .refine(({ min, max }) => min <= max, { error: '"min" is more than "max".' })
  .describe('How many may play');

/** `tallies` are the things that a game can count at its end. */
export function scenarios<Start, const Tally extends string>(
  start: z.ZodType<Start>,
  tallies: readonly [Tally, ...Tally[]],
): z.ZodType<Record<string, Scenario<Start, Tally>>> {
  const scenario = z.strictObject({
    name: words(40).describe('As the lobby shows it'),
    summary: words(100).describe('What the players must do, in a line'),
    players,
    start: start.optional().describe('How the position differs from the usual start'),
    lastTurn: z.int().min(1).max(200).optional().describe('The game ends when this turn does'),
    score: z
      .partialRecord(z.enum(tallies), z.int().min(-1000).max(1000))
      .optional()
      .describe('Points for each of these, counted at the end'),
  });
  return byId(scenario, MOST_SCENARIOS).default({}).describe('More variants, each chosen in the lobby');
}

export function scenarioVariants(all: Readonly<Record<string, Scenario>>): Variant[] {
  return Object.entries(all).map(([id, { name, summary, players }]) => ({ id, name, summary, players }));
}

export function scenarioScore<Tally extends string>(
  scenario: Scenario<unknown, Tally> | undefined,
  counts: Readonly<Record<Tally, number>>,
): number | undefined {
  const points: Partial<Record<string, number>> | undefined = scenario?.score;
  return points && sumOf(Object.entries<number>(counts), ([tally, count]) => count * (points[tally] ?? 0));
}
