import { pileSize } from '../../engine/index.ts';
import type { Position, State } from './state.ts';

/** The same for everyone: only the order of the two decks is hidden. */
export interface View {
  readonly position: Position;
  readonly eventsLeft: number;
  readonly fatesLeft: number;
}

export function viewOf({ position, eventDeck, fateDeck }: State): View {
  return { position, eventsLeft: pileSize(eventDeck), fatesLeft: pileSize(fateDeck) };
}
