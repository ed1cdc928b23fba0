import type { Pile } from './pile.ts';
import { pick, shuffled, type Random } from './random.ts';
import type { Audience } from './seat.ts';

/**
 * The only way to luck and to hidden things. Any use puts the move beyond undo, and each look names who
 * gets it, which is how the contract suite knows that everyone else must learn nothing.
 */
export interface Chance {
  roll(sides: number): number;
  /** An open draw of lots. */
  pick<T>(items: readonly T[]): T;
  /** A new face-down pile of these cards. */
  shuffle<Card>(cards: readonly Card[]): Pile<Card>;
  /** Shuffles a pile in place, together with any cards added to it. */
  reshuffle<Card>(pile: Pile<Card>, added?: readonly Card[]): void;
  /** Takes the top card, or nothing from an empty pile. */
  draw<Card>(pile: Pile<Card>, seenBy: Audience): Card | undefined;
  /** Takes up to `count` cards, top first. */
  drawMany<Card>(pile: Pile<Card>, count: number, seenBy: Audience): Card[];
  /** Looks at the top card and leaves it there. */
  peek<Card>(pile: Pile<Card>, seenBy: Audience): Card | undefined;
  /** Declares that a seat's secret, such as a card in hand, is now shown to others. */
  reveal(to: Audience): void;
}

/** What one move did with Chance. */
export interface Luck {
  used: boolean;
  readonly looks: Audience[];
}

export function createChance(random: Random, luck: Luck): Chance {
  const use = (): Random => {
    luck.used = true;
    return random;
  };
  const look = (seenBy: Audience): void => {
    luck.used = true;
    luck.looks.push(seenBy);
  };
  return {
    roll: (sides) => use().die(sides),
    pick: (items) => pick(use(), items),
    shuffle: (cards) => ({ faceDown: shuffled(use(), cards) }),
    reshuffle(pile, added = []) {
      pile.faceDown = shuffled(use(), [...pile.faceDown, ...added]);
    },
    draw(pile, seenBy) {
      look(seenBy);
      return pile.faceDown.pop();
    },
    drawMany(pile, count, seenBy) {
      look(seenBy);
      return pile.faceDown.splice(Math.max(0, pile.faceDown.length - count)).reverse();
    },
    peek(pile, seenBy) {
      look(seenBy);
      return pile.faceDown.at(-1);
    },
    reveal: look,
  };
}
