import { removeOne } from '../../../../engine/index.ts';
import { fateCard } from '../../components/cards.ts';
import type { Rescue } from '../../components/fate.ts';
import type { Position } from '../../state.ts';
import { simply, type Answer, type Play } from '../play.ts';

export function heldFor(position: Position, moment: Rescue): string | undefined {
  return position.held.find((card) => fateCard(card).timing === moment);
}

export function discardHeld(position: Position, card: string): void {
  removeOne(position.held, card);
  position.fateDiscards.push(card);
}

/** Asks whether to spend the card for this moment, if it is held. */
export function offerRescue(
  position: Position,
  moment: Rescue,
  rescued: (play: Play) => void,
  otherwise: (play: Play) => void,
): Answer[] {
  const card = heldFor(position, moment);
  if (card === undefined) return simply(otherwise);
  const spend = (play: Play): void => {
    discardHeld(position, card);
    play.referee.tell({ kind: 'rescued', card });
    rescued(play);
  };
  return [
    { pick: { kind: 'card', card, play: true }, act: spend },
    { pick: { kind: 'card', card, play: false }, act: otherwise },
  ];
}
