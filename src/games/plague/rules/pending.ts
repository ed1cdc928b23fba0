import { removeOne } from '../../../engine/index.ts';
import type { FindId, Waiting } from '../pack/index.ts';
import type { Position } from '../state.ts';
import { effectOf } from './finds.ts';
import type { Pack } from '../pack/index.ts';

/** The first waiting event card with this effect. */
export function pendingCard(pack: Pack, { pending }: Position, kind: Waiting): FindId | undefined {
  return pending.find((card) => effectOf(pack, card).kind === kind);
}

export function isPending(pack: Pack, position: Position, kind: Waiting): boolean {
  return pendingCard(pack, position, kind) !== undefined;
}

/** The waiting event cards that are the zombie player's. */
export function hordesCards(pack: Pack, { pending }: Position): FindId[] {
  return pending.filter((card) => effectOf(pack, card).kind !== 'barricade');
}

/** Spends one waiting event card with this effect, if there is one. */
export function discardPending(pack: Pack, position: Position, kind: Waiting): void {
  const card = pendingCard(pack, position, kind);
  if (card === undefined) return;
  removeOne(position.pending, card);
  position.discards.push(card);
}
