import { percent, word, type Offer } from '../../../../engine/index.ts';
import { t } from '../../locales/index.ts';
import type { Pack, SurvivorId, ZombieId } from '../../pack/index.ts';
import { zombieBest } from '../../rules/fights.ts';
import { picksOf } from '../../rules/hand.ts';
import { rescueOf, starsOf } from '../../rules/loot.ts';
import { takesTarget } from '../../rules/noise.ts';
import { rescueChance } from '../../rules/odds.ts';
import { shownRisk, stanceAfter } from '../../rules/risk.ts';
import { survivorsOf } from '../../rules/seating.ts';
import type { Stance } from '../../rules/stance.ts';
import { biteLoses } from '../../rules/winning.ts';
import type { Fight } from '../../state.ts';
import { seated, type View } from '../../view.ts';
import { cardsPlayed, stanceValues, zombieEffect, zombieLabel } from '../cards.ts';

/**
 * Alone, a forced hand is no question. It still takes a tap, or rounds would go by unseen and a game could
 * be lost as it was dealt.
 */
export function forcedAlone(pack: Pack, view: View): boolean {
  return view.position.players.length === 1 && picksOf(pack, seated(view).hand).length === 1;
}

/** Whether someone whose cards are not yet seen may turn out louder. */
export function othersToPlay(view: View): boolean {
  const survivors = survivorsOf(view.position);
  return view.position.quick ? survivors.length > 1 : survivors.at(-1) !== seated(view).seat;
}

function biteRisk(pack: Pack, view: View, stance: Stance): string {
  return percent(shownRisk(pack, view, stance));
}

function playName(pack: Pack, pick: readonly SurvivorId[]): string {
  return pick.length > 0 ? cardsPlayed(pack, pick) : t('offer-burdens');
}

/** The most that a phone's line holds beside the button for the other pairs. */
export const BRIEF_LENGTH = 20;

export function briefPlayLabel(pack: Pack, view: View, pick: readonly SurvivorId[]): string {
  const chance = biteRisk(pack, view, stanceAfter(pack, view, pick));
  const label = t('offer-play.brief', { cards: cardsPlayed(pack, pick), chance });
  return label.length <= BRIEF_LENGTH
    ? label
    : t('offer-play.tight', { cards: cardsPlayed(pack, pick, '+'), chance });
}

export function playOffer(pack: Pack, view: View, pick: readonly SurvivorId[]): Offer {
  const { position } = view;
  const { seat } = seated(view);
  const stance = stanceAfter(pack, view, pick);
  return {
    label: t('offer-play', { cards: playName(pack, pick), chance: biteRisk(pack, view, stance) }),
    detail: t('offer-play.detail', {
      ...stanceValues(stance),
      loot: Math.min(stance.loot, view.lootLeft),
      takesTarget:
        !position.quick && seat !== position.target && takesTarget(pack, position, seat, stance.noise),
    }),
    rank: 0,
  };
}

export function commitOffer(pack: Pack, view: View, pick: readonly SurvivorId[]): Offer {
  const { label } = playOffer(pack, view, pick);
  const stance = stanceAfter(pack, view, pick);
  const values = { ...stanceValues(stance), loot: Math.min(stance.loot, view.lootLeft) };
  return { label, detail: t('offer-commit', values), rank: 0 };
}

export function laterOffer(): Offer {
  return { label: t('offer-later'), detail: t('offer-later.detail'), rank: 1 };
}

export function keepOffer(pack: Pack, card: ZombieId): Offer {
  return {
    label: t('offer-keep', { card: zombieLabel(pack, card) }),
    detail: word(zombieEffect(pack, card)),
    rank: 0,
  };
}

export function eatOffer(pack: Pack, fight: Fight): Offer {
  const { id, name, amount } = rescueOf(pack);
  return {
    label: t('offer-eat', { rescue: name, chance: percent(rescueChance(pack, fight)) }),
    detail: t('offer-eat.detail', {
      flips: amount,
      stars: starsOf(pack, [id]),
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
