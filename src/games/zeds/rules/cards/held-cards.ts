import { removeOne } from '../../../../engine/index.ts';
import { fateCard, type Rescue } from '../../pack/cards.ts';
import type { Pack } from '../../pack/index.ts';
import type { Position } from '../../state.ts';
import { simply, type Answer, type Play } from '../play.ts';

export function heldFor(pack: Pack, position: Position, moment: Rescue): string | undefined {
  return position.held.find((card) => fateCard(pack, card).timing === moment);
}

/** The cards in the Fate deck. When there are none, the discards are about to be shuffled. */
export function fateDeckOf(pack: Pack, { held, drawn, fateDiscards }: Position): string[] {
  return [...pack.fates.keys()].filter(
    (id) => !held.includes(id) && !drawn.includes(id) && !fateDiscards.includes(id),
  );
}

export function discardHeld(position: Position, card: string): void {
  removeOne(position.held, card);
  position.fateDiscards.push(card);
}

/** Asks whether to spend the card for this moment, if it is held. */
export function offerRescue(
  pack: Pack,
  position: Position,
  moment: Rescue,
  rescued: (play: Play) => void,
  otherwise: (play: Play) => void,
): Answer[] {
  const card = heldFor(pack, position, moment);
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
