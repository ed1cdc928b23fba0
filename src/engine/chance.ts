import type { Pile } from './pile.ts';
import { pick, shuffled, type Random } from './random.ts';
import type { Audience } from './seat.ts';

/**
 * The only way to luck and to hidden things. Any use puts the move beyond undo, and each look names who
 * gets it, which is how the contract suite knows that everyone else must learn nothing.
 *
 * A `name` is a kebab-case id for the deck, or for the kind of roll or pick, such as `loot` or `bite`.
 */
export interface Chance {
  roll(name: string, sides: number, seenBy: Audience): number;
  /** A draw of lots that everyone sees. For a secret one, shuffle and draw. */
  pick<T>(name: string, items: readonly T[]): T;
  /** A new face-down pile of these cards. */
  shuffle<Card>(name: string, cards: readonly Card[]): Pile<Card>;
  /** Shuffles a pile in place, together with any cards added to it. */
  reshuffle<Card>(name: string, pile: Pile<Card>, added?: readonly Card[]): void;
  /** Takes the top card, or nothing from an empty pile. */
  draw<Card>(pile: Pile<Card>, seenBy: Audience): Card | undefined;
  /** Takes up to `count` cards, top first. */
  drawMany<Card>(pile: Pile<Card>, count: number, seenBy: Audience): Card[];
  /** Looks at the top card and leaves it there. */
  peek<Card>(pile: Pile<Card>, seenBy: Audience): Card | undefined;
  /** Declares that a seat's secret, such as a card in hand, is shown to others. They may learn no more than `shown`. */
  reveal(shown: unknown, to: Audience): void;
}

/** What one move did with Chance. */
export interface Luck {
  used: boolean;
  /** Who got to see each hidden thing. An open roll or pick hides nothing, and is not here. */
  readonly looks: Audience[];
}

/** `randomFor` gives the generator that serves a name. */
export function createChance(randomFor: (name: string) => Random, luck: Luck): Chance {
  const use = (name: string): Random => {
    luck.used = true;
    return randomFor(name);
  };
  const look = (seenBy: Audience): void => {
    luck.used = true;
    luck.looks.push(seenBy);
  };
  return {
    roll(name, sides, seenBy) {
      if (seenBy !== 'all') look(seenBy);
      return use(name).die(sides);
    },
    pick: (name, items) => pick(use(name), items),
    shuffle: (name, cards) => ({ faceDown: shuffled(use(name), cards) }),
    reshuffle(name, pile, added = []) {
      pile.faceDown = shuffled(use(name), [...pile.faceDown, ...added]);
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
    reveal: (_shown, to) => look(to),
  };
}
