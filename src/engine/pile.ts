import { z } from 'zod';

/**
 * Cards or tokens that nobody can see, top last. A face-down token is a pile of one. Rules open a pile
 * only through Chance; the linter keeps `faceDown` out of every game file but `audit.ts` and `review/luck.ts`.
 */
export interface Pile<Card> {
  faceDown: Card[];
}

export function pileSchema<Card>(card: z.ZodType<Card>): z.ZodType<Pile<Card>> {
  return z.object({ faceDown: z.array(card) });
}

/** Lays cards face down in a known order, the first on top. */
export function pileOf<Card>(cards: readonly Card[] = []): Pile<Card> {
  return { faceDown: cards.toReversed() };
}

export function pileSize(pile: Pile<unknown>): number {
  return pile.faceDown.length;
}

export function putOnTop<Card>(pile: Pile<Card>, card: Card): void {
  pile.faceDown.push(card);
}

export function putUnder<Card>(pile: Pile<Card>, card: Card): void {
  pile.faceDown.unshift(card);
}

/** Lifts up to `count` cards off the top, unseen, as a pile of their own. */
export function cut<Card>(pile: Pile<Card>, count: number): Pile<Card> {
  return { faceDown: pile.faceDown.splice(Math.max(0, pile.faceDown.length - count)) };
}

/** Moves all of `top` onto `pile`, unseen. */
export function stackOn<Card>(pile: Pile<Card>, top: Pile<Card>): void {
  pile.faceDown.push(...top.faceDown.splice(0));
}
