import type { Message } from '../../language/index.ts';
import { removeOne } from '../lists.ts';
import type { Random } from '../random.ts';
import type { Seat } from '../seat.ts';
import type { Move } from '../verb.ts';

/** One roll or draw, which went a seat's way or did not. */
export interface Gamble<Kind extends string = string> {
  readonly seat: Seat;
  readonly kind: Kind;
  /** Of going their way, from the same function as any odds that they were shown. */
  readonly chance: number;
  readonly won: boolean;
}

export interface Tally {
  readonly won: number;
  readonly tries: number;
  /** To one decimal place. */
  readonly expected: number;
}

export interface GambleKind {
  readonly icon: string;
  /** "Won 3 fights of 9; 5.2 were expected". */
  readonly tally: (tally: Tally) => Message;
}

/** A move of a game that is over, so nothing in it is secret. */
export interface PastMove<State, Event> {
  readonly seat: Seat;
  readonly move: Move;
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
}

/** What a seat knew and could do, and what it did. */
export interface Decision<View> {
  readonly view: View;
  /** Without the shortcuts. */
  readonly moves: readonly Move[];
  /** From `stepsOf`. */
  readonly steps: readonly Move[];
}

export interface Advice {
  /** The text of the best computer's move. */
  readonly move: string;
  /** How much higher it rates that move, where 1 is the least worth telling. It is no chance of winning. */
  readonly margin: number;
}

/** What is particular to one game in a review. */
export interface Reviewer<State, View, Event> {
  /** In the order in which they are told. */
  readonly kinds: Readonly<Record<string, GambleKind>>;
  roundOf(state: State): number;
  /** "Round 3". */
  roundName(round: number): Message;
  gambles(past: PastMove<State, Event>): readonly Gamble[];
  /** The texts of the moves that a shortcut stands for, as the computer would make them. Any other move is its own. */
  stepsOf(view: View, move: Move): readonly string[];
  /** Whether this move takes back its seat's last one. */
  retracts?(move: Move): boolean;
  /** Nothing where the computer has no rating of both moves. */
  advise(decision: Decision<View>, random: Random): Advice | undefined;
}

/** Follows the cards that leave a deck. Each call gives the odds of a good card as they stood, and whether it was one. */
export function drawsFrom<Card>(
  deck: readonly Card[],
  isGood: (card: Card) => boolean,
): (card: Card) => Pick<Gamble, 'chance' | 'won'> {
  const left = [...deck];
  return (card) => {
    const chance = left.filter(isGood).length / left.length;
    const won = isGood(card);
    removeOne(left, card);
    return { chance, won };
  };
}
