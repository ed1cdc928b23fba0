import { z } from 'zod';
import { at, byId, sumOf, words } from '../../../engine/index.ts';
import type { Pack } from './index.ts';
import type { Ground } from './map.ts';

/** The lowest total of two dice in each row of the fighting tables, and how many rolls in 36 land in it. */
export const ROWS = [
  { from: 2, ways: 1 },
  { from: 3, ways: 5 },
  { from: 5, ways: 9 },
  { from: 7, ways: 6 },
  { from: 8, ways: 9 },
  { from: 10, ways: 5 },
  { from: 12, ways: 1 },
] as const;

export function rowOf(dice: readonly number[]): number {
  const total = sumOf(dice, (die) => die);
  return ROWS.findLastIndex(({ from }) => total >= from);
}

/** One table serves whichever side attacks, so its columns are named from the side of the living. */
export const MELEE_COLUMNS = [
  'zeds-triple',
  'zeds-double',
  'zeds-ahead',
  'equal',
  'you-ahead',
  'you-double',
  'you-triple',
] as const;

/** So many hits on one unit from a Super Weapon shot make it retreat. */
export const ROUTING_HITS = 2;
export const RESEARCH = { costsFrom: 3, superWeapon: 6, component: 7, eureka: 8 } as const;
export const STORE_LIMIT = 19;
export const OUTBREAK_RELIEF = 5;

export const DIFFICULTY_IDS = ['standard', 'easy', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_IDS)[number];

export const FORAGE_GROUNDS = ['centre', 'town', 'village', 'farm', 'mine'] as const;

const amount = z.int().min(0).max(5).default(0);
const find = z.strictObject({
  supplies: amount.describe('Supplies found'),
  ammo: amount.describe('Ammo found'),
});
export type Find = z.infer<typeof find>;
const faces = z.array(find).length(6).optional().describe('What each face of the die finds, from 1 to 6');

const rolls = z.array(z.int().min(2).max(6));

const handicap = z
  .strictObject({
    heroes: z.int().min(1).max(8).describe('The Heroes who start'),
    stores: z.int().min(0).max(7).describe('Added to both Supplies and Ammo at the start'),
    infection: z.int().min(0).max(9).describe('The Infection at the start'),
  })
  .describe('How a game at this difficulty starts');

/** What the pack's own score counts. */
export const SCORED = ['units', 'camp', 'folk', 'antidote', 'stores', 'chaos', 'short'] as const;

const worth = z.int().min(-20).max(20);

const epilogue = z.strictObject({
  name: words(32).describe('Its title'),
  from: z
    .int()
    .min(-999)
    .max(999)
    .optional()
    .describe('The lowest score that earns it. Leave it out of the worst'),
  text: words(200).describe('What became of the town'),
});
export type Epilogue = z.infer<typeof epilogue>;

export const tableShape = {
  melee: z
    .array(
      z.string().regex(/^\d\/\d\*?( +\d\/\d\*?){6}$/, 'Write seven cells such as 1/3*, with spaces between'),
    )
    .length(ROWS.length)
    .describe(
      'Hand to hand, a row for each total of two dice: hits on the Zeds / on you, with a star if you retreat',
    ),
  gunfire: z
    .array(z.array(z.int().min(0).max(9)).length(7))
    .length(ROWS.length)
    .describe('Gunfire, a row for each total of two dice: the hits at strength 1 to 7'),
  forage: z
    .strictObject({ centre: faces, town: faces, village: faces, farm: faces, mine: faces })
    .describe('Nobody can forage on ground that is left out'),
  researchRolls: rolls.length(RESEARCH.eureka).describe('The lowest roll that researches, at levels 0 to 7'),
  healingRolls: rolls.length(RESEARCH.eureka + 1).describe('The lowest roll that heals, at levels 0 to 8'),
  difficulties: z
    .strictObject({ standard: handicap, easy: handicap, hard: handicap })
    .describe('The choices of the difficulty option'),
  points: z
    .strictObject({
      units: worth.describe('Each unit standing'),
      camp: worth.describe('Each group in the camp'),
      folk: worth.describe('Each group alive elsewhere'),
      antidote: worth.describe('The Antidote'),
      stores: worth.describe('Every five Supplies and Ammo'),
      chaos: worth.describe('Each space in Chaos'),
      short: worth.describe('Each turn short of the Guard'),
    })
    .describe('The score, win or lose'),
  victories: byId(epilogue, 6).describe('The epilogues of a won game'),
  defeats: byId(epilogue, 6).describe('The epilogues of a lost game'),
};

export interface MeleeResult {
  readonly dealt: number;
  readonly taken: number;
  readonly won: boolean;
}

export function readMeleeRow(row: string): MeleeResult[] {
  return row
    .split(/ +/)
    .map((cell) => ({ dealt: Number(cell[0]), taken: Number(cell[2]), won: !cell.endsWith('*') }));
}

export function bestFirst(epilogues: Readonly<Record<string, Epilogue>>): Epilogue[] {
  return Object.values(epilogues).sort((a, b) => (b.from ?? -Infinity) - (a.from ?? -Infinity));
}

export function meleeResult(pack: Pack, column: number, row: number): MeleeResult {
  return at(at(pack.meleeResults, row), column);
}

export function gunfireHits(pack: Pack, column: number, row: number): number {
  return at(at(pack.gunfire, row), column - 1);
}

/** What each face of the die finds, or nothing where nobody can forage. */
export function findsOn(pack: Pack, ground: Ground): readonly Find[] | undefined {
  const table: Partial<Record<Ground, readonly Find[]>> = pack.forage;
  return table[ground];
}
