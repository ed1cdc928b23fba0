import { copy, pick, type Random } from '../../../engine/index.ts';
import { createReferee } from '../../../engine/play.ts';
import { quickRandom } from '../../../engine/random.ts';
import { space } from '../components/map.ts';
import { actionsLeft } from '../rules/actions/action.ts';
import { attack, move, type Route } from '../rules/actions/move.ts';
import { unitOf, zedsOn } from '../rules/pieces.ts';
import { answersTo, inActionPhase } from '../rules/turn/agenda.ts';
import type { Position, Stride, Unit } from '../state.ts';
import type { View } from '../view.ts';
import { afterOrders, breachIn, comingStep, readyFates, silentReferee, trialOf } from './trial.ts';
import { nextEvents } from './unseen.ts';
import { BAD_LUCK, worstCase } from './worst-case.ts';

const SAMPLES = 100;

/** Only a unit this near the Centre can be all that keeps the Zeds out for a turn. */
const GUARD_POSTS = 3;

/** What may happen between now and the next orders, if no more are given this turn. */
export interface Forecast {
  /** The share of trials that were lost. */
  readonly chance: number;
  /** How each of those ended. */
  readonly breaches: readonly Stride[];
}

function drawEvent(position: Position, random: Random): string {
  const slots = nextEvents(position).flatMap(({ ids, left }) => Array.from({ length: left }, () => ids));
  return pick(random, pick(random, slots));
}

/** One trial with fair cards and dice. It takes the first answer to each question, and so plays any card that helps. */
function sample(position: Position, random: Random): Stride | undefined {
  const referee = silentReferee(createReferee(random).referee.chance);
  for (let step = comingStep(position); step; step = comingStep(position)) {
    const breach = breachIn(step);
    if (breach) return breach;
    const fates = readyFates(position, step);
    const fate = fates.length > 0 ? pick(random, fates) : undefined;
    const card = step.kind === 'turn' ? drawEvent(position, random) : fate;
    position.agenda.pop();
    answersTo(position, step)[0]?.act(trialOf(position, referee, card));
  }
  return undefined;
}

const forecasts = new WeakMap<View, Forecast>();

/** From public facts and its own dice, so it is the same at every look and gives no card away. */
export function forecast(view: View): Forecast {
  const known = forecasts.get(view);
  if (known) return known;
  const random = quickRandom(0);
  const breaches = Array.from(
    { length: SAMPLES },
    () => sample(afterOrders(view.position), random) ?? [],
  ).flat();
  const made = { chance: breaches.length / SAMPLES, breaches };
  forecasts.set(view, made);
  return made;
}

/** A way in that is too unlikely to turn up in a forecast's trials. */
export function longShot(position: Position): Stride | undefined {
  return worstCase(afterOrders(position));
}

function opensTheWay(position: Position, action: typeof move, route: Route): boolean {
  const trial = copy(position);
  const unit = unitOf(trial, route.unit.id);
  if (unit) action.carryOut(trialOf(trial, BAD_LUCK), { ...route, unit });
  return worstCase(trial, false) !== undefined;
}

/** A unit that keeps the town safe, and that a last Action could take away just as the turn ends by itself. */
export function vitalGuard(position: Position): Unit | undefined {
  if (!inActionPhase(position) || actionsLeft(position) > 1) return undefined;
  const options = [move, attack].map((action) => ({ action, routes: action.options(position) }));
  return position.units.find((unit) => {
    const { road, step } = space(unit.at);
    if (!road || step > GUARD_POSTS || zedsOn(position, road).length === 0) return false;
    return options.some(({ action, routes }) => {
      const own = routes.filter((route) => route.unit === unit);
      const route = own.find(({ throughCentre }) => throughCentre) ?? own[0];
      return route !== undefined && opensTheWay(position, action, route);
    });
  });
}
