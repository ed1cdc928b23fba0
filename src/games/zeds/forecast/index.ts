import { pick, type Random } from '../../../engine/index.ts';
import { createReferee } from '../../../engine/play.ts';
import { quickRandom } from '../../../engine/random.ts';
import type { Pack } from '../pack/index.ts';
import { answersTo } from '../rules/turn/agenda.ts';
import type { Position, Stride } from '../state.ts';
import { remembered } from './remembered.ts';
import { afterOrders, breachIn, comingStep, readyFates, silentReferee, trialOf } from './trial.ts';
import { nextEvents } from './unseen.ts';
import { worstCase } from './worst-case.ts';

const SAMPLES = 100;

/** What may happen between now and the next orders, if no more are given this turn. */
export interface Forecast {
  /** The share of fair trials that were lost. */
  readonly chance: number;
  /** How each of those ended, or else one way in that takes very bad luck. Empty when none was found. */
  readonly breaches: readonly Stride[];
}

function drawEvent(pack: Pack, position: Position, random: Random): string {
  const slots = nextEvents(pack, position).flatMap(({ ids, left }) =>
    Array.from({ length: left }, () => ids),
  );
  return pick(random, pick(random, slots));
}

/** One trial with fair cards and dice. It takes the first answer to each question, and so plays any card that helps. */
function sample(pack: Pack, position: Position, random: Random): Stride | undefined {
  const referee = silentReferee(createReferee(random).referee.chance);
  for (let step = comingStep(pack, position); step; step = comingStep(pack, position)) {
    const breach = breachIn(step);
    if (breach) return breach;
    const fates = readyFates(pack, position, step);
    const fate = fates.length > 0 ? pick(random, fates) : undefined;
    const card = step.kind === 'turn' ? drawEvent(pack, position, random) : fate;
    position.agenda.pop();
    answersTo(pack, position, step)[0]?.act(trialOf(position, referee, card));
  }
  return undefined;
}

function foresee(pack: Pack, position: Position): Forecast {
  const worst = worstCase(pack, afterOrders(position));
  if (!worst) return { chance: 0, breaches: [] };
  const random = quickRandom(0);
  const lost = Array.from(
    { length: SAMPLES },
    () => sample(pack, afterOrders(position), random) ?? [],
  ).flat();
  return { chance: lost.length / SAMPLES, breaches: lost.length > 0 ? lost : [worst] };
}

/** From public facts and its own dice, so it is the same at every look and gives no card away. */
export const forecast = remembered(foresee);
