import { removeOne } from '../../../engine/index.ts';
import { fateCard } from '../components/cards.ts';
import type { Rescue } from '../components/fate.ts';
import type { Table } from '../state.ts';
import { simply, type Answer, type Play } from './play.ts';

export function heldFor(table: Table, moment: Rescue): string | undefined {
  return table.held.find((card) => fateCard(card).timing === moment);
}

export function discardHeld(table: Table, card: string): void {
  removeOne(table.held, card);
  table.fateDiscards.push(card);
}

/** Asks whether to spend the card for this moment, if it is held. */
export function offerRescue(
  table: Table,
  moment: Rescue,
  rescued: (play: Play) => void,
  otherwise: (play: Play) => void,
): Answer[] {
  const card = heldFor(table, moment);
  if (card === undefined) return simply(otherwise);
  const spend = (play: Play): void => {
    discardHeld(table, card);
    play.tell({ kind: 'rescued', card });
    rescued(play);
  };
  return [
    { pick: { kind: 'card', card, play: true }, act: spend },
    { pick: { kind: 'card', card, play: false }, act: otherwise },
  ];
}
