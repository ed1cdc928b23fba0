import { at, bestOf, copy, type Referee } from '../../../engine/index.ts';
import { createChance } from '../../../engine/chance.ts';
import { quickRandom } from '../../../engine/random.ts';
import { eventCard } from '../components/cards.ts';
import { ZED_IDS } from '../components/counters.ts';
import { BRAINS } from '../components/events-special.ts';
import { meleeResult, ROWS } from '../components/tables.ts';
import type { Event } from '../events.ts';
import { stepsLeft, strengthOf, unitOf } from '../rules/pieces.ts';
import { answersTo } from '../rules/turn/agenda.ts';
import type { Position, Step, Stride } from '../state.ts';
import { withinReach } from './reach.ts';
import { breachIn, comingStep, readyFates, silentReferee, trialOf } from './trial.ts';
import { nextEvents } from './unseen.ts';

function menace(lot: unknown): number {
  const id = ZED_IDS.find((each) => each === lot);
  return id ? strengthOf({ id, hits: 0 }) : 0;
}

/** A referee whose every roll and lot goes against the town. */
export function badLuck(): Referee<Event> {
  const chance = createChance(() => quickRandom(0), { used: false, looks: [] });
  chance.roll = (name, sides) => (name === 'stench' ? sides : 1);
  chance.pick = (_, lots) => bestOf(lots, menace) ?? at(lots, 0);
  return silentReferee(chance);
}

/** One way in which a step can go. The last answer, which is the default, keeps any card that could be played. */
interface Fork {
  readonly step: Step;
  readonly card?: string;
  readonly answer?: number;
}

function forksOf(position: Position, step: Step, asked: boolean): Fork[] {
  if (step.kind === 'turn') {
    const cards = nextEvents(position).flatMap(({ ids }) => ids);
    const [, ...spareBrains] = cards.filter((card) => BRAINS.some(({ id }) => id === card));
    return cards
      .filter((card) => !spareBrains.includes(card) && withinReach(position, eventCard(card)))
      .map((card) => ({ step, card }));
  }
  const fates = readyFates(position, step);
  if (fates.length > 0) return fates.map((card) => ({ step, card }));
  if (asked && answersTo(position, step).length > 1)
    return answersTo(position, step).map((_, answer) => ({ step, answer }));
  if (step.kind !== 'result' || !position.conditions.includes('frenzy')) return [{ step }];
  // A defender who survives defeat gives frenzied Zeds another fight to win, and so another step.
  const unit = unitOf(position, step.unit);
  const survived = ROWS.findIndex((_, row) => {
    const { won, taken } = meleeResult(step.column, row);
    return !won && unit !== undefined && taken < stepsLeft(unit);
  });
  return survived > step.row && !asked ? [{ step }, { step: { ...step, row: survived } }] : [{ step }];
}

function follow(position: Position, { step, card, answer = -1 }: Fork): Position {
  position.agenda.pop();
  answersTo(position, step)
    .at(answer)
    ?.act(trialOf(position, badLuck(), card));
  return position;
}

/**
 * A way in for the Zeds before the next orders, found by trying every card that could be drawn with the worst
 * dice, and every answer to the question now `asked`. It plays on the position that it is given.
 */
export function worstCase(position: Position, asked = true): Stride | undefined {
  for (let step = comingStep(position), first = asked; step; step = comingStep(position), first = false) {
    const breach = breachIn(step);
    if (breach) return breach;
    const [own, ...others] = forksOf(position, step, first);
    if (!own) return undefined;
    for (const fork of others) {
      const found = worstCase(follow(copy(position), fork), false);
      if (found) return found;
    }
    follow(position, own);
  }
  return undefined;
}
