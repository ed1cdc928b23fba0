import { at, sumOf } from '../../../engine/index.ts';
import { ZOMBIE_CARDS, type ZombieId } from '../components/zombie-cards.ts';
import { bittenChance } from '../rules/odds.ts';
import { survivorsOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import type { View } from '../view.ts';
import { HUNTER_SHARE } from './survivor.ts';

/** The bites to expect with this card, if the survivors play again what they kept from last round. */
export function worthOfCard({ position }: View, card: ZombieId): number {
  const survivors = survivorsOf(position);
  const unknown = position.threat - 1;
  const risks = sumOf(survivors, (seat) => {
    const { kept, loot } = at(position.players, seat);
    return bittenChance({ ...stanceOf(kept, loot), unknown, known: ZOMBIE_CARDS[card] });
  });
  const targets = 1 + unknown * HUNTER_SHARE + Number(card === 'hunter');
  return risks * Math.min(1, targets / survivors.length);
}
