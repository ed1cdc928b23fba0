import type { Pack, SurvivorId } from '../pack/index.ts';
import { seated, type View } from '../view.ts';
import { withBurdens } from './hand.ts';
import { huntersToReach } from './noise.ts';
import { bittenChance, flipsWithRescue } from './odds.ts';
import { stanceOf, type Stance } from './stance.ts';

export function stanceAfter(pack: Pack, view: View, pick: readonly SurvivorId[]): Stance {
  const { hand, player } = seated(view);
  return stanceOf(pack, withBurdens(pack, pick, hand), player.loot);
}

/** The figure on a button: the chance of being bitten this round if nobody still to play is louder. */
export function shownRisk(pack: Pack, view: View, { hide, flips, noise }: Stance): number {
  const { position } = view;
  return bittenChance(pack, {
    hide,
    flips: flipsWithRescue(pack, flips, seated(view).player.loot),
    unknown: position.threat,
    hunters: huntersToReach(pack, position, noise),
  });
}
