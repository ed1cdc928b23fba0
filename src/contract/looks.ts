import { isDeepStrictEqual } from 'node:util';
import type { Chance } from '../engine/chance.ts';
import { copy } from '../engine/copy.ts';
import type { Game } from '../engine/game.ts';
import type { Pile } from '../engine/pile.ts';
import { hears, type Audience, type Viewer } from '../engine/seat.ts';

/** One thing that Chance showed to someone. */
export interface Look {
  readonly kind: 'roll' | 'pick' | 'cards' | 'reveal';
  readonly seenBy: Audience;
  readonly seen: readonly unknown[];
}

function withChance(game: Game, wrap: (chance: Chance) => Chance): Game {
  return {
    ...game,
    setup: (setup, referee) => game.setup(setup, { ...referee, chance: wrap(referee.chance) }),
    verbs: game.verbs.map((verb) => ({
      ...verb,
      apply: (state, seat, choice, referee) =>
        verb.apply(state, seat, choice, { ...referee, chance: wrap(referee.chance) }),
    })),
  };
}

/** The same game, which adds each look that it takes to `looks`. */
export function recording(game: Game, looks: Look[]): Game {
  const note = <T>(
    kind: Look['kind'],
    seenBy: Audience,
    result: T,
    seen: readonly unknown[] = [result],
  ): T => {
    looks.push({ kind, seenBy, seen: copy(seen) });
    return result;
  };
  const noteCard = <Card>(seenBy: Audience, card: Card | undefined): Card | undefined =>
    note('cards', seenBy, card, card === undefined ? [] : [card]);
  return withChance(game, (chance) => ({
    ...chance,
    roll: (name, sides, seenBy) => note('roll', seenBy, chance.roll(name, sides, seenBy)),
    pick: (name, items) => note('pick', 'all', chance.pick(name, items)),
    draw: (pile, seenBy) => noteCard(seenBy, chance.draw(pile, seenBy)),
    peek: (pile, seenBy) => noteCard(seenBy, chance.peek(pile, seenBy)),
    drawMany(pile, count, seenBy) {
      const cards = chance.drawMany(pile, count, seenBy);
      return note('cards', seenBy, cards, cards);
    },
    reveal(shown, to) {
      chance.reveal(shown, to);
      note('reveal', to, shown);
    },
  }));
}

/** Brings these cards to the top, and says whether the pile had them all. One that it lacks is forged. */
function stack({ faceDown }: Pile<unknown>, cards: readonly unknown[]): boolean {
  let genuine = true;
  for (const [depth, card] of cards.slice(0, faceDown.length).entries()) {
    const place = faceDown.length - 1 - depth;
    const found = faceDown.findLastIndex((other, index) => index <= place && isDeepStrictEqual(other, card));
    if (found < 0) genuine = false;
    else faceDown[found] = faceDown[place];
    faceDown[place] = copy(card);
  }
  return genuine;
}

interface Repeat {
  readonly game: Game;
  /** Whether Chance showed the viewer the same as before. */
  agreed(): boolean;
  /** Whether that took a card which the pile did not hold. */
  forged(): boolean;
}

/**
 * The same game for one move or set-up, in which each roll, pick and card that the viewer sees comes out as
 * in `looks`, and all other luck falls afresh. A reveal cannot be arranged, only compared afterwards.
 */
export function repeating(game: Game, looks: readonly Look[], viewer: Viewer): Repeat {
  const seenIn = (all: readonly Look[]): Look[] => all.filter(({ seenBy }) => hears(viewer, seenBy));
  const revealsIn = (all: readonly Look[]): unknown[] =>
    seenIn(all).flatMap(({ kind, seen }) => (kind === 'reveal' ? seen : []));
  const taken: Look[] = [];
  // Once a reveal has come out otherwise the move may take another course, with other piles.
  const onCourse = (): boolean =>
    revealsIn(taken).every((shown, index) => isDeepStrictEqual(shown, revealsIn(looks)[index]));
  const due = seenIn(looks).filter(({ kind }) => kind !== 'reveal');
  const next = (kind: Look['kind'], seenBy: Audience): Look['seen'] | undefined =>
    hears(viewer, seenBy) && due[0]?.kind === kind && onCourse() ? due.shift()?.seen : undefined;
  let forged = false;
  let pickMissing = false;
  const stacked = <Card>(pile: Pile<Card>, seenBy: Audience): Pile<Card> => {
    if (!stack(pile, next('cards', seenBy) ?? [])) forged = true;
    return pile;
  };
  return {
    game: withChance(recording(game, taken), (chance) => ({
      ...chance,
      roll(name, sides, seenBy) {
        const fresh = chance.roll(name, sides, seenBy);
        return Number(next('roll', seenBy)?.[0] ?? fresh);
      },
      pick(name, items) {
        const seen = next('pick', 'all');
        const same = items.filter((item) => !seen || isDeepStrictEqual(item, seen[0]));
        if (same.length === 0) pickMissing = true;
        return chance.pick(name, same.length > 0 ? same : items);
      },
      draw: (pile, seenBy) => chance.draw(stacked(pile, seenBy), seenBy),
      peek: (pile, seenBy) => chance.peek(stacked(pile, seenBy), seenBy),
      drawMany: (pile, count, seenBy) => chance.drawMany(stacked(pile, seenBy), count, seenBy),
    })),
    agreed: () => !pickMissing && isDeepStrictEqual(revealsIn(taken), revealsIn(looks)),
    forged: () => forged,
  };
}
