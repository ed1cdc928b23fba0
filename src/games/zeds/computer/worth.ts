import { counterOf } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { distance, space } from '../pack/map.ts';
import { findsOn, RESEARCH, STORE_LIMIT } from '../pack/tables.ts';
import { patients } from '../rules/fighting/recovery.ts';
import { can, hasAntidote, isHero, stepsLeft, strengthOf, type Piece } from '../rules/pieces.ts';
import type { Position, Unit } from '../state.ts';
import { WEIGHT } from './weights.ts';

/** What it will take to be rid of a foe. */
export function menace(pack: Pack, foe: Piece): number {
  let total = stepsLeft(pack, foe) > 0 ? WEIGHT.kill : 0;
  for (let { hits } = foe; hits < counterOf(pack, foe.id).steps; hits++) {
    total += WEIGHT.hit + WEIGHT.perStrength * strengthOf(pack, { id: foe.id, hits });
  }
  return total;
}

export function unitWorth(pack: Pack, unit: Piece): number {
  const left = Math.max(0, stepsLeft(pack, unit));
  if (left === 0) return 0;
  if (isHero(pack, unit)) return WEIGHT.hero + strengthOf(pack, unit) * (0.7 + 0.4 * left);
  return 1.5 + WEIGHT.civilians * (left * 1.5 + strengthOf(pack, unit) * (1 + left * 0.4));
}

export function infectionCost(position: Position): number {
  return hasAntidote(position) ? 0 : WEIGHT.infection;
}

/** The first few of a store matter most. */
const PILE = Array.from({ length: STORE_LIMIT + 1 }, (_, count) => 9 * (1 - 0.89 ** count));

export function storesWorth(supplies: number, ammo: number): number {
  const pile = (count: number): number => PILE[Math.min(STORE_LIMIT, count)] ?? 0;
  return WEIGHT.supply * pile(supplies) + WEIGHT.ammo * pile(ammo);
}

export function researchWorth(position: Position): number {
  return position.research < RESEARCH.superWeapon ? WEIGHT.research : WEIGHT.research * 0.6;
}

/** What a unit is good for where it stands, apart from fighting. */
export function postWorth(pack: Pack, position: Position, unit: Unit): number {
  const { component } = position;
  let worth = 0;
  if (component.kind === 'carried' && component.by === unit.id)
    worth -= 0.8 * Math.min(6, distance(pack, unit.at, 'centre'));
  if (component.kind === 'lying' && component.at === unit.at) worth += 2;
  if (unit.at === 'lab') {
    const open =
      position.research < RESEARCH.component || (component.kind === 'delivered' && !hasAntidote(position));
    return (
      worth +
      (can(pack, unit, 'science') && open ? WEIGHT.lab * (can(pack, unit, 'virologist') ? 1.5 : 1) : -1)
    );
  }
  if (unit.at === 'hospital') {
    const waiting = patients(position).filter(({ id }) => id !== unit.id).length + Math.min(1, unit.hits);
    if (can(pack, unit, 'science'))
      return worth + WEIGHT.perPatient * Math.min(4, waiting) * (can(pack, unit, 'surgeon') ? 1.5 : 1) - 0.5;
    const staffed = position.units.some((other) => other.at === 'hospital' && can(pack, other, 'science'));
    return worth + (staffed && unit.hits > 0 ? 1.5 : -1);
  }
  if (findsOn(pack, space(pack, unit.at).ground)) worth += can(pack, unit, 'nose') ? 1 : WEIGHT.forage;
  if (unit.at === 'centre') worth += can(pack, unit, 'citadel') ? 1.5 : 0.3;
  return worth;
}
