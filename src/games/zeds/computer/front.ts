import { sumOf } from '../../../engine/index.ts';
import { counterOf, type Counter } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { roadOf, space, type Road } from '../pack/map.ts';
import { MELEE_COLUMNS, meleeResult } from '../pack/tables.ts';
import { rangeOf } from '../rules/actions/gunfire.ts';
import { chanceToLand, coverAt, overRows, ratioColumn } from '../rules/fighting/odds.ts';
import { can, isZed, MOB_SIZE, stepsLeft, strengthOf, totalStrength } from '../rules/pieces.ts';
import type { Foe, Position, Unit } from '../state.ts';
import { WEIGHT } from './weights.ts';
import { infectionCost, menace, unitWorth } from './worth.ts';

/** How a unit can expect to fare on one column of the hand-to-hand table. */
interface Prospect {
  readonly lose: number;
  readonly dealt: number;
  readonly harm: number;
}

interface Fighter {
  readonly strength: number;
  readonly skill: number;
  readonly range: number;
  readonly firepower: number;
  /** The share of attacks on it that go ahead. */
  readonly attacked: number;
  readonly prospects: readonly Prospect[];
}

interface Guard {
  readonly id: Unit['id'];
  readonly fighter: Fighter;
  readonly step: number;
  readonly cover: number;
  readonly restoring: boolean;
}

interface Stack {
  readonly step: number;
  readonly strength: number;
  readonly left: number;
  readonly smart: number;
  readonly menace: number;
  /** The cost of having nobody in its way. */
  readonly doom: number;
}

/** One road reduced to numbers, so that hundreds of versions of it can be weighed for one move. */
export interface Front {
  /** Outermost first. */
  readonly guards: readonly Guard[];
  readonly stacks: readonly Stack[];
  readonly refugees: readonly number[];
  readonly chaos: readonly number[];
  /** The step of its Start. */
  readonly length: number;
  readonly armed: boolean;
  readonly infection: number;
}

function prospectOn(pack: Pack, unit: Unit, column: number): Prospect {
  const worthAfter = (more: number): number => unitWorth(pack, { id: unit.id, hits: unit.hits + more });
  const harmFrom = (taken: number): number => {
    let harm = 0;
    for (let more = 1; more <= stepsLeft(pack, unit); more++) {
      harm += (worthAfter(more - 1) - worthAfter(more)) * chanceToLand(pack, unit, taken, more);
    }
    return harm;
  };
  return {
    lose: overRows((row) => Number(!meleeResult(pack, column, row).won)),
    dealt: overRows((row) => meleeResult(pack, column, row).dealt),
    harm: overRows((row) => harmFrom(meleeResult(pack, column, row).taken)),
  };
}

const fighters = new WeakMap<Counter, Fighter[]>();

/** It hangs only on the counter and its hits, so it is worked out once. */
function fighterOf(pack: Pack, unit: Unit): Fighter {
  let byHits = fighters.get(counterOf(pack, unit.id));
  if (!byHits) fighters.set(counterOf(pack, unit.id), (byHits = []));
  return (byHits[unit.hits] ??= {
    strength: strengthOf(pack, unit),
    skill: Number(can(pack, unit, 'eagle-scout')),
    range: rangeOf(pack, unit),
    firepower: strengthOf(pack, unit) - 1.5 + (can(pack, unit, 'heavy-weapons') ? 2 : 0),
    attacked: can(pack, unit, 'decoy') ? 0.5 : 1,
    prospects: MELEE_COLUMNS.map((_, column) => prospectOn(pack, unit, column)),
  });
}

export function prospectsOf(pack: Pack, unit: Unit): readonly Prospect[] {
  return fighterOf(pack, unit).prospects;
}

export function guardOf(pack: Pack, position: Position, unit: Unit): Guard {
  const { id, at, restoring } = unit;
  return {
    id,
    fighter: fighterOf(pack, unit),
    step: space(pack, at).step,
    cover: coverAt(pack, position, at)?.by ?? 0,
    restoring,
  };
}

export function stacksOf(pack: Pack, all: readonly Foe[], road: Road): Stack[] {
  const foes = all.filter(({ at }) => space(pack, at).road === road);
  return foes
    .filter((foe) => foes.find(({ at }) => at === foe.at) === foe)
    .map((first) => {
      const here = foes.filter(({ at }) => at === first.at);
      const mob = here.slice(0, MOB_SIZE);
      const { step } = space(pack, first.at);
      const left = sumOf(mob, (piece) => stepsLeft(pack, piece));
      const turnsAway = mob.some(({ traits }) => traits.includes('fast')) ? (step - 1) / 2 : step - 1;
      return {
        step,
        strength: totalStrength(pack, mob),
        left,
        smart: Number(mob.some(({ traits }) => traits.includes('smart'))),
        menace: sumOf(here, (foe) => menace(pack, foe) + foe.traits.length),
        doom: isZed(first)
          ? WEIGHT.doom * WEIGHT.perSpace ** turnsAway * (0.6 + 0.07 * left)
          : 8 * 0.8 ** step,
      };
    });
}

const outermostFirst = (a: Guard, b: Guard): number => b.step - a.step;

export function frontOf(pack: Pack, position: Position, road: Road): Front {
  const onRoad = ({ at }: Pick<Unit, 'at'>): boolean => space(pack, at).road === road;
  return {
    guards: position.units
      .filter(onRoad)
      .map((unit) => guardOf(pack, position, unit))
      .sort(outermostFirst),
    stacks: stacksOf(pack, position.foes, road),
    refugees: position.folk
      .filter((folk) => folk.fleeing && onRoad(folk))
      .map(({ at }) => space(pack, at).step),
    chaos: position.chaos.filter((at) => onRoad({ at })).map((at) => space(pack, at).step),
    length: roadOf(pack, road).spaces.length,
    armed: position.ammo > 0,
    infection: infectionCost(position),
  };
}

/** The road without one unit, and perhaps with it somewhere new. */
export function reguarded(front: Front, { id }: Unit, added: Guard | undefined): Front {
  const guards: Guard[] = [];
  let waiting = added;
  for (const guard of front.guards) {
    if (waiting && waiting.step > guard.step) {
      guards.push(waiting);
      waiting = undefined;
    }
    if (guard.id !== id) guards.push(guard);
  }
  if (waiting) guards.push(waiting);
  return { ...front, guards };
}

/** Stands in for the Zeds that will come down even an empty road. */
function stillToCome({ length }: Front): Stack {
  return { step: length, strength: 5, left: 6, smart: 0, menace: 0, doom: 2 };
}

/** What a stack is likely to cost as it walks through the guards. `near` discounts each space of delay. */
function marchCost(front: Front, stack: Stack, near: number): number {
  let through = 1;
  let cost = stack.menace;
  for (const { fighter, step, cover } of front.guards) {
    const gap = stack.step - step;
    const column = ratioColumn(fighter.strength, stack.strength) + cover + fighter.skill - stack.smart;
    const prospect = fighter.prospects[Math.max(0, Math.min(MELEE_COLUMNS.length - 1, column))];
    if (gap <= 0 || !prospect) continue;
    let likelihood = through * fighter.attacked;
    for (let delay = 0; delay < gap; delay++) likelihood *= near;
    cost +=
      likelihood * (prospect.harm + front.infection - WEIGHT.hitDealt * Math.min(stack.left, prospect.dealt));
    if (front.armed && gap <= fighter.range && stack.step < front.length)
      cost -= WEIGHT.inRange * fighter.firepower;
    through *= prospect.lose + (1 - prospect.lose) * Math.min(1, (WEIGHT.secondTry * stack.left) / 6);
  }
  return cost + through * stack.doom;
}

function refugeeCost({ stacks, guards, length }: Front, step: number): number {
  let chaser = 2 * length;
  for (const stack of stacks) if (stack.step >= step) chaser = Math.min(chaser, stack.step);
  const guarded = guards.some((guard) => guard.step >= step && guard.step < chaser);
  return 0.35 * step + (WEIGHT.refugees * (guarded ? 0.2 : 0.6)) / Math.max(1, chaser - step);
}

/** Lower is better. */
export function frontCost(front: Front): number {
  let cost = WEIGHT.foresight * marchCost(front, stillToCome(front), 0.97);
  for (const stack of front.stacks) cost += marchCost(front, stack, WEIGHT.imminence);
  for (const step of front.refugees) cost += refugeeCost(front, step);
  for (const step of front.chaos) {
    const cleared = front.guards.some((guard) => guard.step === step && guard.restoring);
    cost += cleared ? front.infection : (WEIGHT.chaos * 3) / (step + 0.5);
  }
  return cost;
}
