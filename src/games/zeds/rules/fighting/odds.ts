import { sumOf } from '../../../../engine/index.ts';
import type { Reckoning, Shift } from '../../events.ts';
import type { Pack } from '../../pack/index.ts';
import { distance, isNamed, space, type SpaceId } from '../../pack/map.ts';
import { gunfireHits, meleeResult, ROWS } from '../../pack/tables.ts';
import type { Foe, Position, Unit } from '../../state.ts';
import {
  can,
  hasSuperWeapon,
  heroWith,
  inTown,
  isZed,
  stepsLeft,
  strengthOf,
  totalStrength,
  type Piece,
} from '../pieces.ts';

/** From 0, a third of the other side's strength or less, through 3 for equals, to 6 for triple or more. */
export function ratioColumn(own: number, other: number): number {
  if (3 * own <= other) return 0;
  if (2 * own <= other) return 1;
  if (own <= other) return own < other ? 2 : 3;
  if (own < 2 * other) return 4;
  return own < 3 * other ? 5 : 6;
}

/** Shifts are summed before the table's edge stops them. */
function reckon(start: number, shifts: Shift[], lowest: number): Reckoning {
  const column = Math.max(lowest, Math.min(lowest + 6, start + sumOf(shifts, ({ by }) => by)));
  return { start, shifts, column };
}

/** Only the best cover counts. */
export function coverAt(pack: Pack, position: Position, at: SpaceId): Shift | undefined {
  if (position.barricades.includes(at)) return { why: 'barricade', by: 2 };
  if (space(pack, at).ground === 'town') return { why: 'town', by: 2 };
  return isNamed(pack, at) ? { why: 'terrain', by: 1 } : undefined;
}

/** The Super Weapon helps only an attack made on purpose, not one stumbled into by retreating. */
export type Stance = 'defending' | 'attacking' | 'stumbling';

export function meleeOdds(
  pack: Pack,
  position: Position,
  unit: Unit,
  foes: readonly Foe[],
  stance: Stance,
): Reckoning {
  const shifts: Shift[] = [];
  const cover =
    stance === 'defending' && !position.conditions.includes('exposed') && coverAt(pack, position, unit.at);
  if (cover) shifts.push(cover);
  if (stance === 'attacking' && hasSuperWeapon(position) && foes.every(isZed)) {
    shifts.push({ why: 'super-weapon', by: 1 });
  }
  if (can(pack, unit, 'eagle-scout')) shifts.push({ why: 'eagle-scout', by: 1 });
  if (foes.some(({ traits }) => traits.includes('smart'))) shifts.push({ why: 'smart', by: -1 });
  if (position.modifiers.melee !== 0) shifts.push({ why: 'event', by: position.modifiers.melee });
  return reckon(ratioColumn(strengthOf(pack, unit), totalStrength(pack, foes)), shifts, 0);
}

export function gunfireOdds(
  pack: Pack,
  position: Position,
  unit: Unit,
  at: SpaceId,
  foes: readonly Foe[],
): Reckoning {
  const shifts: Shift[] = [];
  if (distance(pack, unit.at, at) > 1 && !can(pack, unit, 'sniper'))
    shifts.push({ why: 'long-range', by: -1 });
  if (can(pack, unit, 'heavy-weapons')) shifts.push({ why: 'heavy-weapons', by: 2 });
  if (hasSuperWeapon(position) && foes.every(isZed)) shifts.push({ why: 'super-weapon', by: 1 });
  if (inTown(pack, unit.at) && heroWith(pack, position, 'citadel')?.at === 'centre')
    shifts.push({ why: 'citadel', by: 1 });
  if (foes.some(({ traits }) => traits.includes('armoured'))) shifts.push({ why: 'armoured', by: -1 });
  if (position.modifiers.gunfire !== 0) shifts.push({ why: 'event', by: position.modifiers.gunfire });
  return reckon(strengthOf(pack, unit), shifts, 1);
}

/** The exact average of anything that hangs on the row that two dice land in. */
export function overRows(value: (row: number) => number): number {
  return ROWS.reduce((sum, { ways }, row) => sum + ways * value(row), 0) / 36;
}

function landsAtLeast(pack: Pack, need: number, hits: number): number {
  if (need <= 0) return 1;
  if (hits < need) return 0;
  const fails = (pack.figures.toughRoll - 1) / 6;
  return fails * landsAtLeast(pack, need - 1, hits - 1) + (1 - fails) * landsAtLeast(pack, need, hits - 1);
}

/** The chance that at least `need` of these hand-to-hand hits stick to a unit. */
export function chanceToLand(pack: Pack, unit: Piece, hits: number, need: number): number {
  return can(pack, unit, 'tough') ? landsAtLeast(pack, need, hits) : Number(hits >= need);
}

export function chanceToWin(pack: Pack, column: number): number {
  return overRows((row) => Number(meleeResult(pack, column, row).won));
}

export interface MeleeChances {
  readonly win: number;
  readonly hurt: number;
  /** Killed, or sent to the Hospital. */
  readonly out: number;
  /** Hits on the foe, on average. */
  readonly dealt: number;
}

export function meleeChances(pack: Pack, unit: Unit, column: number): MeleeChances {
  const landing = (need: number): number =>
    overRows((row) => chanceToLand(pack, unit, meleeResult(pack, column, row).taken, need));
  return {
    win: chanceToWin(pack, column),
    hurt: landing(1),
    out: landing(stepsLeft(pack, unit)),
    dealt: overRows((row) => meleeResult(pack, column, row).dealt),
  };
}

/** Against an attack on a later turn, when this turn's Event has lapsed. */
export function defenceChances(
  pack: Pack,
  position: Position,
  unit: Unit,
  foes: readonly Foe[],
): MeleeChances {
  const later = { ...position, conditions: [], modifiers: { ...position.modifiers, melee: 0 } };
  return meleeChances(pack, unit, meleeOdds(pack, later, unit, foes, 'defending').column);
}

export function chanceOfHits(pack: Pack, column: number, atLeast: number): number {
  return overRows((row) => Number(gunfireHits(pack, column, row) >= atLeast));
}

/** The best of the dice counts, and a double counts twice. */
export function successesOf(dice: readonly number[], need: number): number {
  if (Math.max(...dice) < need) return 0;
  return dice[0] === dice[1] ? 2 : 1;
}

export function chanceToRoll(need: number, dice: number): number {
  return 1 - (Math.max(0, Math.min(6, need - 1)) / 6) ** dice;
}
