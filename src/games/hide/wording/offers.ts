import { capitalised, percent, type Offer } from '../../../engine/index.ts';
import type { SurvivorId } from '../components/survivor-cards.ts';
import { withBurdens } from '../rules/hand.ts';
import { takesTarget } from '../rules/noise.ts';
import { bittenChance } from '../rules/odds.ts';
import { survivorsOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import { seated, type View } from '../view.ts';
import { stanceText, survivorName } from './cards.ts';

export function playOffer(view: View, pick: readonly SurvivorId[]): Offer {
  const { table } = view;
  const { seat, hand, player } = seated(view);
  const stance = stanceOf(withBurdens(pick, hand), player.loot);
  const risk = percent(bittenChance({ ...stance, unknown: table.threat }));
  const loot = Math.min(stance.loot, view.lootLeft);
  const alone = survivorsOf(table).length === 1;
  const takes = !table.quick && seat !== table.target && takesTarget(table, seat, stance.noise);
  return {
    label: pick.length > 0 ? pick.map(survivorName).join(' + ') : 'Play your burdens',
    detail: `${capitalised(stanceText({ ...stance, loot }))}${takes ? ' (takes the Target)' : ''}. Bite risk ${risk}${alone ? '' : ' if attacked'}`,
    rank: 0,
  };
}
