import { pileSize } from '../../engine/index.ts';
import type { State, Table } from './state.ts';

/** The same for everyone: only the order of the two decks is hidden. */
export interface View {
  readonly table: Table;
  readonly eventsLeft: number;
  readonly fatesLeft: number;
}

export function viewOf({ table, eventDeck, fateDeck }: State): View {
  return { table, eventsLeft: pileSize(eventDeck), fatesLeft: pileSize(fateDeck) };
}
