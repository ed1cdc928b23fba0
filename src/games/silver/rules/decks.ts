import { pileSize, type Referee } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { State } from '../state.ts';

/** Turns the next card for all to see and discards it. An empty deck is made anew from its discards. */
export function drawFrom(state: State, deck: 'indoor' | 'looting', { chance }: Referee<Event>): number {
  const pile = state.piles[deck];
  if (pileSize(pile) === 0) chance.reshuffle(deck, pile, state.discards[deck].splice(0));
  const card = chance.draw(pile, 'all');
  if (card === undefined) throw new RangeError(`The ${deck} deck has no cards`);
  state.discards[deck].push(card);
  return card;
}
