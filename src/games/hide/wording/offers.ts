import { percent, word, type Message, type Offer } from '../../../engine/index.ts';
import type { SurvivorId } from '../components/survivor-cards.ts';
import type { ZombieId } from '../components/zombie-cards.ts';
import { message, t } from '../locales/index.ts';
import { BAR_FLIPS, zombieBest } from '../rules/fights.ts';
import { picksOf, withBurdens } from '../rules/hand.ts';
import { facesPicks } from '../rules/horde.ts';
import { huntersToReach, takesTarget } from '../rules/noise.ts';
import { bittenChance, flipsWithBar, rescueChance } from '../rules/odds.ts';
import { survivorsOf } from '../rules/seating.ts';
import { stanceOf, type Stance } from '../rules/stance.ts';
import { biteLoses } from '../rules/winning.ts';
import type { Fight } from '../state.ts';
import { seated, type View } from '../view.ts';
import { stanceValues, survivorName, zombieEffect, zombieLabel } from './cards.ts';

/**
 * Alone, a forced hand is no question. It still takes a tap, or rounds would go by unseen and a game could
 * be lost as it was dealt.
 */
export function onlyToWatch(view: View): boolean {
  return view.position.players.length === 1 && picksOf(seated(view).hand).length === 1;
}

/** The chance of being bitten this round if nobody still to play is louder. */
function biteRisk(view: View, { hide, flips, noise }: Stance): Message {
  const { position } = view;
  const { seat, player } = seated(view);
  const hunters = huntersToReach(position, noise);
  const chance = bittenChance({
    hide,
    flips: flipsWithBar(flips, player.loot),
    unknown: position.threat,
    hunters,
  });
  if (chance === 0) return message('risk-none');
  const risk = { chance: percent(chance), rough: facesPicks(position) };
  if (hunters > 0) return message('risk-from-hunters', { ...risk, hunters });
  const survivors = survivorsOf(position);
  const settled = position.quick ? survivors.length === 1 : survivors.at(-1) === seat;
  return message(settled ? 'risk' : 'risk-if-loudest', risk);
}

function playLabel(view: View, pick: readonly SurvivorId[]): string {
  if (onlyToWatch(view)) return t('offer-watch');
  return pick.length > 0 ? pick.map((id) => word(survivorName(id))).join(' + ') : t('offer-burdens');
}

export function playOffer(view: View, pick: readonly SurvivorId[]): Offer {
  const { position } = view;
  const { seat, hand, player } = seated(view);
  const stance = stanceOf(withBurdens(pick, hand), player.loot);
  return {
    label: playLabel(view, pick),
    detail: t('offer-play-detail', {
      ...stanceValues(stance),
      loot: Math.min(stance.loot, view.lootLeft),
      takesTarget: !position.quick && seat !== position.target && takesTarget(position, seat, stance.noise),
      risk: biteRisk(view, stance),
    }),
    rank: 0,
  };
}

export function keepOffer(card: ZombieId): Offer {
  return { label: t('offer-keep', { card: zombieLabel(card) }), detail: word(zombieEffect(card)), rank: 0 };
}

export function eatOffer(fight: Fight): Offer {
  return {
    label: t('offer-eat'),
    detail: t('offer-eat.detail', {
      flips: BAR_FLIPS,
      chance: percent(rescueChance(fight)),
      best: zombieBest(fight),
    }),
    rank: 0,
  };
}

export function succumbOffer({ position }: View): Offer {
  const loses = biteLoses(position);
  return {
    label: t('offer-succumb'),
    detail: t('offer-succumb.detail', { loses }),
    rank: 1,
    confirm: t('offer-succumb.confirm', { loses }),
  };
}
