import { at, sumOf } from '../../../engine/index.ts';
import type { Pack, ZombieId } from '../pack/index.ts';
import { bittenChance } from '../rules/odds.ts';
import { survivorsOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import type { View } from '../view.ts';
import { hunterShare } from './targets.ts';

/** The bites to expect with this card, if the survivors play again what they kept from last round. */
export function worthOfCard(pack: Pack, { position }: View, card: ZombieId): number {
  const survivors = survivorsOf(position);
  const unknown = position.threat - 1;
  const risks = sumOf(survivors, (seat) => {
    const { kept, loot } = at(position.players, seat);
    return bittenChance(pack, { ...stanceOf(pack, kept, loot), unknown, known: pack.zombie.card(card) });
  });
  const targets = 1 + unknown * hunterShare(pack) + Number(pack.zombie.card(card).kind === 'hunter');
  return risks * Math.min(1, targets / survivors.length);
}
