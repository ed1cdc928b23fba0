import { at } from '../../../engine/index.ts';
import type { UnitId } from '../pack/counters.ts';
import { roadOf, space, type Road, type Space } from '../pack/map.ts';
import { MELEE_COLUMNS } from '../pack/tables.ts';
import { coverAt, ratioColumn } from '../rules/fighting/odds.ts';
import { isZed, MOB_SIZE } from '../rules/pieces.ts';
import type { Foe, Position, Unit } from '../state.ts';
import type { Mind } from './mind.ts';
import { fighterOf, threatOf, type Fighter } from './pieces.ts';
import type { Weights } from './weights.ts';
import { biteCost, lateness } from './worth.ts';

export interface Guard {
  readonly id: UnitId;
  readonly fighter: Fighter;
  readonly step: number;
  readonly cover: number;
  readonly restoring: boolean;
}

export interface Stack {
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
  readonly weights: Weights;
  /** Outermost first. */
  readonly guards: readonly Guard[];
  readonly stacks: readonly Stack[];
  /** Stands in for the Zeds that will come down even an empty road. Its step is the Start's. */
  readonly unseen: Stack;
  readonly refugees: readonly number[];
  /** Each space in Chaos, with what it costs to leave it so. */
  readonly chaos: readonly { readonly step: number; readonly cost: number }[];
  readonly armed: boolean;
  readonly infection: number;
  readonly urgency: number;
}

export function guardOf(mind: Mind, position: Position, unit: Unit): Guard {
  const { pack } = mind;
  const { id, at, restoring } = unit;
  const cover = coverAt(pack, position, at)?.by ?? 0;
  return { id, fighter: fighterOf(mind, unit), step: space(pack, at).step, cover, restoring };
}

function stackOf(mind: Mind, first: Foe, foes: readonly Foe[]): Stack {
  const { pack, weights } = mind;
  const { step } = space(pack, first.at);
  let [count, strength, left, menace, fast, smart] = [0, 0, 0, 0, false, false];
  for (const foe of foes) {
    if (foe.at !== first.at) continue;
    const threat = threatOf(mind, foe);
    menace += threat.menace + weights.trait * foe.traits.length;
    if (++count > MOB_SIZE) continue;
    strength += threat.strength;
    left += threat.left;
    fast ||= foe.traits.includes('fast');
    smart ||= foe.traits.includes('smart');
  }
  const turnsAway = fast ? (step - 1) / 2 : step - 1;
  const doom = isZed(first)
    ? (weights.doom * weights.perSpace ** turnsAway + weights.farDoom * 0.8 ** turnsAway) *
      (0.6 + 0.07 * left)
    : 8 * 0.8 ** step;
  if (count > 1) menace += weights.mob * strength;
  return { step, strength, left, smart: Number(smart), menace, doom };
}

/** `foes` are all on one road. */
export function stacksOf(mind: Mind, foes: readonly Foe[]): Stack[] {
  return foes
    .filter((foe) => foes.find(({ at }) => at === foe.at) === foe)
    .map((first) => stackOf(mind, first, foes));
}

/** At this Infection most Events bring an Outbreak. */
const FEVERISH = 9;

function chaosCost(mind: Mind, position: Position, { id, step, ground }: Space): number {
  const { pack, weights, riches } = mind;
  const asking = pack.askingAbout.get(id)?.filter((card) => !position.events.includes(card)).length ?? 0;
  const breakout = step === 1 ? weights.breakout * Math.min(1, position.infection / FEVERISH) : 0;
  return (
    (weights.chaos * 3) / (step + 0.5) +
    breakout +
    weights.landmark * asking +
    weights.larder * (riches.get(ground) ?? 0)
  );
}

export function frontOf(mind: Mind, position: Position, road: Road): Front {
  const { pack, weights } = mind;
  const onRoad = ({ at }: Pick<Unit, 'at'>): boolean => space(pack, at).road === road;
  const start = roadOf(pack, road).spaces.length;
  return {
    weights,
    guards: position.units
      .filter(onRoad)
      .map((unit) => guardOf(mind, position, unit))
      .sort((a, b) => b.step - a.step),
    stacks: stacksOf(mind, position.foes.filter(onRoad)),
    unseen: { step: start, strength: 5, left: 6, smart: 0, menace: 0, doom: weights.unseenDoom },
    refugees: position.folk
      .filter((folk) => folk.fleeing && onRoad(folk))
      .map(({ at }) => space(pack, at).step),
    chaos: position.chaos
      .filter((at) => onRoad({ at }))
      .map((at) => ({ step: space(pack, at).step, cost: chaosCost(mind, position, space(pack, at)) })),
    armed: position.ammo > 0,
    infection: biteCost(mind, position),
    urgency: 1 + weights.lastStand * lateness(mind, position),
  };
}

/** The guards without one unit, and perhaps with another or the same somewhere new. */
export function reguarded(before: readonly Guard[], gone: UnitId, added?: Guard): Guard[] {
  const guards: Guard[] = [];
  let waiting = added;
  for (const guard of before) {
    if (waiting && waiting.step > guard.step) {
      guards.push(waiting);
      waiting = undefined;
    }
    if (guard.id !== gone) guards.push(guard);
  }
  if (waiting) guards.push(waiting);
  return guards;
}

/** What a stack is likely to cost as it walks through the guards. `near` discounts each space of delay. */
function marchCost(front: Front, guards: readonly Guard[], stack: Stack, near: number): number {
  const { weights } = front;
  let through = 1;
  let cost = stack.menace;
  for (const { fighter, step, cover } of guards) {
    const gap = stack.step - step;
    if (gap <= 0) continue;
    const column = ratioColumn(fighter.strength, stack.strength) + cover + fighter.skill - stack.smart;
    const { lose, harm, dealt } = at(
      fighter.prospects,
      Math.max(0, Math.min(MELEE_COLUMNS.length - 1, column)),
    );
    let likelihood = through * fighter.attacked;
    for (let delay = 0; delay < gap; delay++) likelihood *= near;
    cost += likelihood * (harm + front.infection - weights.hitDealt * Math.min(stack.left, dealt));
    if (front.armed && fighter.range > 0 && gap <= fighter.range + 1 && stack.step < front.unseen.step)
      cost -= (gap <= fighter.range ? weights.inRange : weights.nearlyInRange) * fighter.firepower;
    through *= lose + (1 - lose) * Math.min(1, (weights.secondTry * stack.left) / 6);
  }
  return cost + through * stack.doom * front.urgency;
}

function refugeeCost(
  { weights, unseen }: Front,
  guards: readonly Guard[],
  stacks: readonly Stack[],
  step: number,
): number {
  let chaser = 2 * unseen.step;
  for (const stack of stacks) if (stack.step >= step) chaser = Math.min(chaser, stack.step);
  const guarded = guards.some((guard) => guard.step >= step && guard.step < chaser);
  return weights.refugeeStep * step + (weights.refugees * (guarded ? 0.2 : 0.6)) / Math.max(1, chaser - step);
}

/** Lower is better. Other guards or stacks may be tried in place of the road's own. */
export function frontCost(front: Front, guards = front.guards, stacks = front.stacks): number {
  const { weights } = front;
  let cost = weights.foresight * marchCost(front, guards, front.unseen, 0.97);
  for (const stack of stacks) cost += marchCost(front, guards, stack, weights.imminence);
  for (const step of front.refugees) cost += refugeeCost(front, guards, stacks, step);
  for (const chaos of front.chaos) {
    const cleared = guards.some((guard) => guard.step === chaos.step && guard.restoring);
    cost += cleared ? front.infection : chaos.cost;
  }
  return cost;
}
