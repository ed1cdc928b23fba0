import type { Text } from '../language/index.ts';
import type { Game, Setup } from './game.ts';
import { begin } from './play.ts';
import { quickRandom, type Random } from './random.ts';
import type { Seat } from './seat.ts';
import { setupFor } from './setup.ts';

export const LEARNER: Seat = 0;

/** The id of the scenario in a lesson's pack. */
const SCENARIO = 'lesson';

export interface ScriptedMove {
  readonly seat: Seat;
  readonly move: string;
  /** The faces of the dice that it rolls, in order. */
  readonly dice?: readonly number[];
}

/** One idea, and the one move that shows it. */
export interface LessonStep extends Omit<ScriptedMove, 'seat'> {
  /** A word or two. */
  readonly title: Text;
  /** About four lines on a phone. It names no button, since the panel points to the right one. */
  readonly text: Text;
  /** Makes the step a question. The move is pointed to, with this, only after a wrong answer or a hint. */
  readonly answer?: Text;
  /** What the other seats do before the next step. */
  readonly replies?: readonly ScriptedMove[];
}

/** A short game in which every move and all the luck are laid down. Its last move ends the game. */
export interface Lesson {
  /** A built-in pack of its own, so that no new edition can spoil it. */
  readonly pack: string;
  readonly players: number;
  /** For shuffles and lots. */
  readonly seed: number;
  readonly steps: readonly LessonStep[];
  /** What a real game has that the lesson left out. */
  readonly closing: Text;
}

/** `game` is made from the lesson's pack. */
export function lessonStart(game: Game, { players, seed }: Lesson): { setup: Setup; position: unknown } {
  const setup = setupFor(game, SCENARIO, players);
  return { setup, position: begin(game, setup, quickRandom(seed)).state };
}

/** Every seat's moves, in order. */
export function scriptOf({ steps }: Lesson): ScriptedMove[] {
  return steps.flatMap(({ move, dice, replies = [] }) => [{ seat: LEARNER, move, dice }, ...replies]);
}

export function scriptedLuck({ seed }: Lesson, { dice = [] }: ScriptedMove): Random {
  const [random, faces] = [quickRandom(seed), [...dice]];
  return { below: (bound) => random.below(bound), die: (sides) => faces.shift() ?? random.die(sides) };
}
