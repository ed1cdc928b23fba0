import { sumOf } from '../../../engine/index.ts';
import { space, START_STEP, type Road } from '../components/map.ts';
import { MELEE_COLUMNS, meleeResult } from '../components/tables.ts';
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
  readonly armed: boolean;
  readonly infection: number;
}

function prospectOn(unit: Unit, column: number): Prospect {
  const worthAfter = (more: number): number => unitWorth({ id: unit.id, hits: unit.hits + more });
  const harmFrom = (taken: number): number => {
    let harm = 0;
    for (let more = 1; more <= stepsLeft(unit); more++) {
      harm += (worthAfter(more - 1) - worthAfter(more)) * chanceToLand(unit, taken, more);
    }
    return harm;
  };
  return {
    lose: overRows((row) => Number(!meleeResult(column, row).won)),
    dealt: overRows((row) => meleeResult(column, row).dealt),
    harm: overRows((row) => harmFrom(meleeResult(column, row).taken)),
  };
}

const fighters = new Map<Unit['id'], Fighter[]>();

/** It hangs only on the counter and its hits, so it is worked out once. */
function fighterOf(unit: Unit): Fighter {
  let byHits = fighters.get(unit.id);
  if (!byHits) fighters.set(unit.id, (byHits = []));
  return (byHits[unit.hits] ??= {
    strength: strengthOf(unit),
    skill: Number(can(unit, 'eagle-scout')),
    range: rangeOf(unit),
    firepower: strengthOf(unit) - 1.5 + (can(unit, 'heavy-weapons') ? 2 : 0),
    attacked: can(unit, 'decoy') ? 0.5 : 1,
    prospects: MELEE_COLUMNS.map((_, column) => prospectOn(unit, column)),
  });
}

export function prospectsOf(unit: Unit): readonly Prospect[] {
  return fighterOf(unit).prospects;
}

export function guardOf(position: Position, unit: Unit): Guard {
  const { id, at, restoring } = unit;
  return {
    id,
    fighter: fighterOf(unit),
    step: space(at).step,
    cover: coverAt(position, at)?.by ?? 0,
    restoring,
  };
}

export function stacksOf(all: readonly Foe[], road: Road): Stack[] {
  const foes = all.filter(({ at }) => space(at).road === road);
  return foes
    .filter((foe) => foes.find(({ at }) => at === foe.at) === foe)
    .map((first) => {
      const here = foes.filter(({ at }) => at === first.at);
      const mob = here.slice(0, MOB_SIZE);
      const { step } = space(first.at);
      const left = sumOf(mob, stepsLeft);
      const turnsAway = mob.some(({ traits }) => traits.includes('fast')) ? (step - 1) / 2 : step - 1;
      return {
        step,
        strength: totalStrength(mob),
        left,
        smart: Number(mob.some(({ traits }) => traits.includes('smart'))),
        menace: sumOf(here, (foe) => menace(foe) + foe.traits.length),
        doom: isZed(first)
          ? WEIGHT.doom * WEIGHT.perSpace ** turnsAway * (0.6 + 0.07 * left)
          : 8 * 0.8 ** step,
      };
    });
}

const outermostFirst = (a: Guard, b: Guard): number => b.step - a.step;

export function frontOf(position: Position, road: Road): Front {
  const onRoad = ({ at }: Pick<Unit, 'at'>): boolean => space(at).road === road;
  return {
    guards: position.units
      .filter(onRoad)
      .map((unit) => guardOf(position, unit))
      .sort(outermostFirst),
    stacks: stacksOf(position.foes, road),
    refugees: position.folk.filter((folk) => folk.fleeing && onRoad(folk)).map(({ at }) => space(at).step),
    chaos: position.chaos.filter((at) => onRoad({ at })).map((at) => space(at).step),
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
const STILL_TO_COME: Stack = { step: START_STEP, strength: 5, left: 6, smart: 0, menace: 0, doom: 2 };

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
    if (front.armed && gap <= fighter.range && stack.step < START_STEP)
      cost -= WEIGHT.inRange * fighter.firepower;
    through *= prospect.lose + (1 - prospect.lose) * Math.min(1, (WEIGHT.secondTry * stack.left) / 6);
  }
  return cost + through * stack.doom;
}

function refugeeCost({ stacks, guards }: Front, step: number): number {
  let chaser = 2 * START_STEP;
  for (const stack of stacks) if (stack.step >= step) chaser = Math.min(chaser, stack.step);
  const guarded = guards.some((guard) => guard.step >= step && guard.step < chaser);
  return 0.35 * step + (WEIGHT.refugees * (guarded ? 0.2 : 0.6)) / Math.max(1, chaser - step);
}

/** Lower is better. */
export function frontCost(front: Front): number {
  let cost = WEIGHT.foresight * marchCost(front, STILL_TO_COME, 0.97);
  for (const stack of front.stacks) cost += marchCost(front, stack, WEIGHT.imminence);
  for (const step of front.refugees) cost += refugeeCost(front, step);
  for (const step of front.chaos) {
    const cleared = front.guards.some((guard) => guard.step === step && guard.restoring);
    cost += cleared ? front.infection : (WEIGHT.chaos * 3) / (step + 0.5);
  }
  return cost;
}
