import { at, sumOf } from '../../../engine/index.ts';
import { COUNTERS } from '../components/counters.ts';
import { distance, ROADS, space, START_STEP, type Road } from '../components/map.ts';
import { FORAGE, meleeResult, RESEARCH } from '../components/tables.ts';
import { rangeOf } from '../rules/gunfire.ts';
import { chanceToLand, meleeOdds, overRows } from '../rules/odds.ts';
import { can, hasAntidote, isHero, isZed, stepsLeft, strengthOf, type Piece } from '../rules/pieces.ts';
import { patients } from '../rules/recovery.ts';
import type { Foe, Table, Unit } from '../state.ts';

/** Everything here is measured in Actions: a point is about what one spare Action is worth. */
export const W = {
  hit: 0.45,
  perStrength: 0.1,
  kill: 1.5,
  hero: 9,
  civ: 0.45,
  infection: 0.8,
  ammo: 1.3,
  supply: 1.1,
  doom: 130,
  fall: 0.5,
  again: 0.3,
  near: 0.6,
  credit: 0.8,
  phantom: 0.5,
  range: 0.45,
  research: 4.5,
  lab: 2.2,
  chaos: 2.2,
  refugees: 4,
  card: 3,
  ward: 0.8,
  forage: 0.25,
  fall2: 0.5,
};

/** What it will take to be rid of a foe. */
export function menace(foe: Piece): number {
  let total = stepsLeft(foe) > 0 ? W.kill : 0;
  for (let { hits } = foe; hits < COUNTERS[foe.id].steps; hits++) {
    total += W.hit + W.perStrength * strengthOf({ id: foe.id, hits });
  }
  return total;
}

export function unitWorth(unit: Piece): number {
  const left = Math.max(0, stepsLeft(unit));
  if (left === 0) return 0;
  if (isHero(unit)) return W.hero + strengthOf(unit) * (0.7 + 0.4 * left);
  return 1.5 + W.civ * (left * 1.5 + strengthOf(unit) * (1 + left * 0.4));
}

export function infectionCost(table: Table): number {
  return hasAntidote(table) ? 0 : W.infection;
}

/** The first few of a store matter most. */
export function storesWorth(supplies: number, ammo: number): number {
  const pile = (count: number): number => 9 * (1 - 0.89 ** Math.max(0, Math.min(19, count)));
  return W.supply * pile(supplies) + W.ammo * pile(ammo);
}

interface Prospect {
  readonly lose: number;
  readonly dealt: number;
  readonly harm: number;
}

const prospects = new Map<string, Prospect[][]>();

/** How a unit fares on each column. It depends on the counter alone, so it is worked out once. */
function prospectOf(unit: Unit, column: number): Prospect {
  let known = prospects.get(unit.id);
  if (!known) prospects.set(unit.id, (known = []));
  const harmFrom = (taken: number): number => {
    let harm = 0;
    for (let more = 1; more <= stepsLeft(unit); more++) {
      const step =
        unitWorth({ ...unit, hits: unit.hits + more - 1 }) - unitWorth({ ...unit, hits: unit.hits + more });
      harm += step * chanceToLand(unit, taken, more);
    }
    return harm;
  };
  return ((known[unit.hits] ??= [])[column] ??= {
    lose: overRows((row) => Number(!meleeResult(column, row).won)),
    dealt: overRows((row) => meleeResult(column, row).dealt),
    harm: overRows((row) => harmFrom(meleeResult(column, row).taken)),
  });
}

export function expectedHarm(unit: Unit, column: number): number {
  return prospectOf(unit, column).harm;
}

/** Stands in for the Zeds that will come down even an empty road. */
const STILL_TO_COME: readonly Foe[] = [{ id: 'nurses', at: 'centre', hits: 0, traits: [] }];

/** What a stack is likely to cost as it walks through the guards, who are listed outermost first. */
function marchCost(
  table: Table,
  stack: readonly Foe[],
  step: number,
  guards: readonly Unit[],
  near: number,
): number {
  const left = sumOf(stack, stepsLeft);
  let through = 1;
  let cost = 0;
  for (const guard of guards) {
    const gap = step - space(guard.at).step;
    if (gap <= 0) continue;
    const { lose, dealt, harm } = prospectOf(guard, meleeOdds(table, guard, stack, 'defending').column);
    const stalls = can(guard, 'decoy') ? 0.5 : 1;
    cost += through * stalls * near ** gap * (harm + infectionCost(table) - W.credit * Math.min(left, dealt));
    if (gap <= rangeOf(guard) && step < START_STEP && table.ammo > 0) {
      cost -= W.range * (strengthOf(guard) - 1.5 + (can(guard, 'heavy-weapons') ? 2 : 0));
    }
    through *= lose + ((1 - lose) * W.again * left) / 6;
    through = Math.min(1, through);
  }
  const doom = stack.every(isZed) ? W.doom * W.fall ** (step - 1) * (0.6 + 0.07 * left) : 8 * 0.8 ** step;
  return cost + through * doom;
}

/** Lower is better. */
export function roadCost(table: Table, road: Road | undefined): number {
  if (road === undefined) return 0;
  const guards = table.units.filter((unit) => space(unit.at).road === road);
  guards.sort((a, b) => space(b.at).step - space(a.at).step);
  const foes = table.foes.filter((foe) => space(foe.at).road === road);
  let cost = W.phantom * marchCost(table, STILL_TO_COME, START_STEP, guards, 0.97);
  for (const foe of foes) {
    cost += menace(foe) + foe.traits.length;
    const stack = foes.filter((other) => other.at === foe.at);
    if (stack[0] !== foe) continue;
    const step = Math.max(1, space(foe.at).step - (foe.traits.includes('fast') ? 0.9 : 0));
    cost += marchCost(table, stack.slice(0, 2), Math.ceil(step), guards, W.near);
  }
  for (const folk of table.folk) {
    const { road: on, step } = space(folk.at);
    if (on !== road || !folk.fleeing) continue;
    const chaser = Math.min(12, ...foes.map((foe) => space(foe.at).step).filter((other) => other >= step));
    const guarded = guards.some((guard) => space(guard.at).step >= step && space(guard.at).step < chaser);
    cost += 0.35 * step + W.refugees * (guarded ? 0.3 : 1) * 0.6 ** Math.max(1, chaser - step);
  }
  for (const chaos of table.chaos) {
    const cleared = guards.some((guard) => guard.at === chaos && guard.restoring);
    if (space(chaos).road === road)
      cost += cleared ? W.infection : W.chaos * 1.35 ** (5 - space(chaos).step) * 0.5;
  }
  return cost;
}

export function researchWorth(table: Table): number {
  return table.research < RESEARCH.superWeapon ? W.research : W.research * 0.6;
}

/** What a unit is good for where it stands, apart from fighting. */
export function postWorth(table: Table, unit: Unit): number {
  const { component } = table;
  let worth = 0;
  if (component.kind === 'carried' && component.by === unit.id)
    worth -= 0.8 * Math.min(6, distance(unit.at, 'centre'));
  if (component.kind === 'lying' && component.at === unit.at) worth += 2;
  if (unit.at === 'lab') {
    const open =
      table.research < RESEARCH.component || (component.kind === 'delivered' && !hasAntidote(table));
    return worth + (can(unit, 'science') && open ? W.lab * (can(unit, 'virologist') ? 1.5 : 1) : -1);
  }
  if (unit.at === 'hospital') {
    const waiting = patients(table).filter(({ id }) => id !== unit.id).length + Math.min(1, unit.hits);
    if (can(unit, 'science'))
      return worth + W.ward * Math.min(4, waiting) * (can(unit, 'surgeon') ? 1.5 : 1) - 0.5;
    const staffed = table.units.some((other) => other.at === 'hospital' && can(other, 'science'));
    return worth + (staffed && unit.hits > 0 ? 1.5 : -1);
  }
  if (FORAGE[space(unit.at).ground]) worth += can(unit, 'nose') ? 1 : W.forage;
  if (unit.at === 'centre') worth += can(unit, 'citadel') ? 1.5 : 0.3;
  return worth;
}

/** The whole position. */
export function worthOf(table: Table): number {
  if (table.result === 'lost') return -1000;
  return (
    sumOf(table.units, (unit) => unitWorth(unit) + (stepsLeft(unit) > 0 ? postWorth(table, unit) : 0)) -
    sumOf(ROADS, (road) => roadCost(table, road)) +
    storesWorth(table.supplies, table.ammo) +
    W.research * table.research +
    W.card * table.held.length +
    W.refugees * table.folk.length +
    at([W.refugees, 2], Number(table.camp.length > 0 && patients(table).length > 0)) * table.camp.length +
    1.3 * table.actions -
    W.infection * table.infection
  );
}
