import { at, capitalised, percent, type Offer, type Seat } from '../../../engine/index.ts';
import type { SurvivorId } from '../components/survivor-cards.ts';
import { picksOf, withBurdens } from '../rules/hand.ts';
import { HORDE_CARDS } from '../rules/horde.ts';
import { huntersToReach, takesTarget } from '../rules/noise.ts';
import { bittenChance, flipsWithBar } from '../rules/odds.ts';
import { survivorsOf } from '../rules/seating.ts';
import { stanceOf, type Stance } from '../rules/stance.ts';
import type { Position } from '../state.ts';
import { seated, type View } from '../view.ts';
import { stanceText, survivorName } from './cards.ts';

/**
 * Alone, a forced hand is no question. It still takes a tap, or rounds would go by unseen and a game could
 * be lost as it was dealt.
 */
export function onlyToWatch(view: View): boolean {
  return view.position.players.length === 1 && picksOf(seated(view).hand).length === 1;
}

/** Whether any of this round's zombie cards is a player's pick, which the odds cannot allow for. */
export function facesPicks(position: Position): boolean {
  return position.threat > HORDE_CARDS;
}

/** The chance of being bitten this round if nobody still to play is louder. */
function riskText(position: Position, seat: Seat, { hide, flips, noise }: Stance): string {
  const hunters = huntersToReach(position, noise);
  const { loot } = at(position.players, seat);
  const chance = bittenChance({ hide, flips: flipsWithBar(flips, loot), unknown: position.threat, hunters });
  if (chance === 0) return 'Bite risk 0%';
  const risk = `Bite risk ${facesPicks(position) ? 'about ' : ''}${percent(chance)}`;
  if (hunters > 0) return `${risk}, from ${hunters === 1 ? 'a Hunter' : 'Hunters'}`;
  const survivors = survivorsOf(position);
  const settled = position.quick ? survivors.length === 1 : survivors.at(-1) === seat;
  return settled ? risk : `${risk} if loudest`;
}

export function playOffer(view: View, pick: readonly SurvivorId[]): Offer {
  const { position } = view;
  const { seat, hand, player } = seated(view);
  const stance = stanceOf(withBurdens(pick, hand), player.loot);
  const loot = Math.min(stance.loot, view.lootLeft);
  const takes = !position.quick && seat !== position.target && takesTarget(position, seat, stance.noise);
  return {
    label: onlyToWatch(view) ? 'Face the zombies' : pick.map(survivorName).join(' + ') || 'Play your burdens',
    detail: `${capitalised(stanceText({ ...stance, loot }))}${takes ? ' (takes the Target)' : ''}. ${riskText(position, seat, stance)}`,
    rank: 0,
  };
}
