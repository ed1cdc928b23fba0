import type { Position } from '../state.ts';

/** Spends a waiting event card, if it is there. */
export function discardPending(position: Position, card: Position['pending'][number]): void {
  const index = position.pending.indexOf(card);
  if (index >= 0) position.discards.push(...position.pending.splice(index, 1));
}
