import { createChance } from '../../../engine/chance.ts';
import { at, bestOf, copy, type Referee } from '../../../engine/index.ts';
import { quickRandom } from '../../../engine/random.ts';
import type { Event } from '../events.ts';
import { eventCard, type EventCard } from '../pack/cards.ts';
import type { Pack } from '../pack/index.ts';
import { meleeResult, ROWS } from '../pack/tables.ts';
import { stepsLeft, strengthOf, unitOf } from '../rules/pieces.ts';
import { answersTo } from '../rules/turn/agenda.ts';
import type { Position, Step, Stride } from '../state.ts';
import { withinReach } from './reach.ts';
import { breachIn, comingStep, readyFates, silentReferee, trialOf } from './trial.ts';
import { nextEvents } from './unseen.ts';

/** A pack may chain cards and Fate draws further than any search could follow. */
const MOST_FORKS = 10_000;

function menace(pack: Pack, lot: unknown): number {
  const id = pack.zedIds.find((each) => each === lot);
  return id ? strengthOf(pack, { id, hits: 0 }) : 0;
}

/** A referee whose every roll and lot goes against the town. */
export function badLuck(pack: Pack): Referee<Event> {
  const chance = createChance(() => quickRandom(0), { used: false, looks: [] });
  chance.roll = (name, sides) => (name === 'stench' ? sides : 1);
  chance.pick = (_, lots) => bestOf(lots, (lot) => menace(pack, lot)) ?? at(lots, 0);
  return silentReferee(chance);
}

/** One way in which a step can go. The last answer, which is the default, keeps any card that could be played. */
interface Fork {
  readonly step: Step;
  readonly card?: string;
  readonly answer?: number;
}

/** Cards with no Actions follow one another, so copies of one are tried only once. */
function rulesOf({ refugees, outbreak, eat, moves, movesTwice, arrivals, when, effects }: EventCard): string {
  return JSON.stringify([refugees, outbreak, eat, moves, movesTwice, arrivals, when, effects]);
}

function forksOf(pack: Pack, position: Position, step: Step, asked: boolean): Fork[] {
  if (step.kind === 'turn') {
    const cards = nextEvents(pack, position).flatMap(({ ids }) => ids);
    const dangerous = cards
      .map((card) => eventCard(pack, card))
      .filter((card) => withinReach(pack, position, card));
    const unlike = new Map(dangerous.map((card) => [card.actions === 0 ? rulesOf(card) : card.id, card.id]));
    return [...unlike.values()].map((card) => ({ step, card }));
  }
  const fates = readyFates(pack, position, step);
  if (fates.length > 0) return fates.map((card) => ({ step, card }));
  if (asked && answersTo(pack, position, step).length > 1)
    return answersTo(pack, position, step).map((_, answer) => ({ step, answer }));
  if (step.kind !== 'result' || !position.conditions.includes('frenzy')) return [{ step }];
  // A defender who survives defeat gives frenzied Zeds another fight to win, and so another step.
  const unit = unitOf(position, step.unit);
  const survived = ROWS.findIndex((_, row) => {
    const { won, taken } = meleeResult(pack, step.column, row);
    return !won && unit !== undefined && taken < stepsLeft(pack, unit);
  });
  return survived > step.row && !asked ? [{ step }, { step: { ...step, row: survived } }] : [{ step }];
}

function follow(pack: Pack, position: Position, { step, card, answer = -1 }: Fork): Position {
  position.agenda.pop();
  answersTo(pack, position, step)
    .at(answer)
    ?.act(trialOf(position, badLuck(pack), card));
  return position;
}

/**
 * A way in for the Zeds before the next orders, found by trying every card that could be drawn with the worst
 * dice, and every answer to the question now `asked`. It plays on the position that it is given.
 */
export function worstCase(
  pack: Pack,
  position: Position,
  asked = true,
  budget = { forks: MOST_FORKS },
): Stride | undefined {
  for (
    let step = comingStep(pack, position), first = asked;
    step;
    step = comingStep(pack, position), first = false
  ) {
    const breach = breachIn(step);
    if (breach) return breach;
    const [own, ...others] = forksOf(pack, position, step, first);
    if (!own) return undefined;
    for (const fork of others) {
      if (budget.forks-- <= 0) return undefined;
      const found = worstCase(pack, follow(pack, copy(position), fork), false, budget);
      if (found) return found;
    }
    follow(pack, position, own);
  }
  return undefined;
}
