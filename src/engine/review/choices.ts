import type { Game } from '../game.ts';
import { legalMoves, moveFrom } from '../moves.ts';
import { quickRandom } from '../random.ts';
import type { Seat } from '../seat.ts';
import type { Replayed } from './replay.ts';
import type { Reviewer } from './reviewer.ts';

const CHOICES_EACH = 3;

/** More than any ordinary game has. Past it, moves are weighed at even intervals, which bounds the time. */
const MOST_WEIGHED = 1000;

/** A point at which the best computer would have done otherwise. */
export interface Choice<State = unknown> {
  readonly by: number;
  readonly seat: Seat;
  readonly round: number;
  /** Before the move. */
  readonly state: State;
  readonly played: string;
  readonly better: string;
}

interface Weighed<State> {
  readonly choice: Choice<State>;
  readonly index: number;
  readonly margin: number;
}

function weigh<S, V, E>(
  game: Game<S, V, E>,
  reviewer: Reviewer<S, V, E>,
  all: readonly Replayed<S, E>[],
  index: number,
): Weighed<S> | undefined {
  const [past, ...later] = all.slice(index);
  if (typeof past?.by !== 'number') return undefined;
  const { seat, by, before: state, move } = past;
  const next = later.find((other) => other.seat === seat);
  if (next && reviewer.retracts?.(next.move)) return undefined;

  const view = game.view(state, seat);
  const steps = reviewer.stepsOf(view, move).map(moveFrom);
  const advice = reviewer.advise({ view, moves: legalMoves(game, state, seat), steps }, quickRandom(index));
  if (!advice || advice.margin < 1) return undefined;
  // Making the same moves in another order is no different choice.
  const round = reviewer.roundOf(state);
  const made = [past, ...later]
    .filter((other) => other.seat === seat && reviewer.roundOf(other.before) === round)
    .flatMap((own) => reviewer.stepsOf(game.view(own.before, seat), own.move));
  if (made.includes(advice.move)) return undefined;
  const choice = { by, seat, round, state, played: move.text, better: advice.move };
  return { choice, index, margin: advice.margin };
}

/** For each person, the widest margins, in the order of play. No two share a round or the computer's move. */
export function choicesIn<S, V, E>(
  game: Game<S, V, E>,
  reviewer: Reviewer<S, V, E>,
  moves: readonly Replayed<S, E>[],
): Choice<S>[] {
  const chosen = moves.flatMap(({ by }, index) => (by === null ? [] : [index]));
  const interval = Math.ceil(chosen.length / MOST_WEIGHED);
  const weighed = chosen
    .filter((_, place) => place % interval === 0)
    .flatMap((index) => weigh(game, reviewer, moves, index) ?? []);
  const kept: Weighed<S>[] = [];
  for (const one of weighed.sort((a, b) => b.margin - a.margin)) {
    const { by, round, better } = one.choice;
    const theirs = kept.map(({ choice }) => choice).filter((choice) => choice.by === by);
    const repeats = theirs.some((choice) => choice.round === round || choice.better === better);
    if (theirs.length < CHOICES_EACH && !repeats) kept.push(one);
  }
  return kept.sort((a, b) => a.index - b.index).map(({ choice }) => choice);
}
