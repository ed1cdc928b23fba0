import { at, sumOf } from '../../../engine/index.ts';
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

/** Hits on the Zeds / hits on the living. With a star the living retreat; without one, the Zeds. */
export const MELEE_ROWS = [
  '0/5* 0/5* 0/4* 0/4* 0/3* 1/3* 2/2',
  '0/5* 0/4* 0/3* 0/3* 1/3* 2/2  2/1',
  '0/4* 0/3* 1/3* 1/2* 2/2  2/1  3/1',
  '0/3* 0/3* 1/2* 2/2  2/1  3/1  3/0',
  '0/2* 1/2* 2/2  2/1  3/1  3/0  3/0',
  '1/2* 2/2  2/1  3/1  3/0  3/0  4/0',
  '2/2  2/1  2/0  3/0  4/0  4/0  5/0',
];

export interface MeleeResult {
  readonly dealt: number;
  readonly taken: number;
  readonly won: boolean;
}

const MELEE = MELEE_ROWS.map((row) =>
  row
    .split(/ +/)
    .map((cell) => ({ dealt: Number(cell[0]), taken: Number(cell[2]), won: !cell.endsWith('*') })),
);

export function meleeResult(column: number, row: number): MeleeResult {
  return at(at(MELEE, row), column);
}

/** Hits by strength, from 1 to 7 or more. */
export const GUNFIRE_ROWS = [
  [0, 0, 0, 0, 0, 1, 2],
  [0, 0, 0, 0, 1, 2, 2],
  [0, 0, 1, 1, 2, 2, 3],
  [0, 0, 1, 2, 2, 3, 3],
  [0, 1, 2, 2, 3, 3, 3],
  [1, 2, 2, 3, 3, 3, 4],
  [2, 2, 2, 3, 4, 4, 5],
];

export function gunfireHits(column: number, row: number): number {
  return at(at(GUNFIRE_ROWS, row), column - 1);
}

export interface Find {
  readonly supplies: number;
  readonly ammo: number;
}

/** By die face: S is a Supply and A an Ammo. */
function finds(faces: string): Find[] {
  return faces
    .split(' ')
    .map((face) => ({ supplies: face.split('S').length - 1, ammo: face.split('A').length - 1 }));
}

export const FORAGE: Partial<Record<Ground, readonly Find[]>> = {
  centre: finds('- - S A A SA'),
  town: finds('- - S A A SA'),
  village: finds('- - S A SA AA'),
  farm: finds('- S S SS SS SSA'),
  mine: finds('- - A A AA AAA'),
};

/** So many hits on one unit from a Super Weapon shot make it retreat. */
export const ROUTING_HITS = 2;

export const RESEARCH = { costsFrom: 3, superWeapon: 6, component: 7, eureka: 8 } as const;

/** The lowest roll that succeeds, by Research level. */
export const RESEARCH_ROLLS = [4, 4, 5, 5, 5, 6, 6, 6];
export const HEALING_ROLLS = [6, 5, 5, 5, 5, 5, 4, 3, 2];

export const STORE_LIMIT = 19;
export const OUTBREAK_RELIEF = 5;
