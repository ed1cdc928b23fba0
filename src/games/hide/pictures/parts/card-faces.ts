import { word } from '../../../../engine/index.ts';
import { COLOUR, type CardBack, type CardFace } from '../../../../render/index.ts';
import { LOOT_CARDS, type LootId } from '../../components/loot-cards.ts';
import { SURVIVOR_CARDS, type SurvivorId } from '../../components/survivor-cards.ts';
import { ZOMBIE_CARDS, type ZombieId } from '../../components/zombie-cards.ts';
import { t } from '../../locales/index.ts';
import { lootName, survivorEffect, survivorName, zombieEffect, zombieLabel } from '../../wording/cards.ts';

export const ICON = {
  hiding: 'sight-disabled',
  weapon: 'fist',
  scavenge: 'swap-bag',
  noise: 'speaker',
  star: 'round-star',
  horde: 'shambling-zombie',
} as const;

export const ZOMBIE_BACK: CardBack = { icon: 'raise-zombie', colour: COLOUR.bile };

const SURVIVOR_INK = {
  hiding: COLOUR.steel,
  weapon: COLOUR.rust,
  scavenge: COLOUR.amber,
  burden: COLOUR.bruise,
};
const ZOMBIE_INK = { seek: COLOUR.bile, bite: COLOUR.blood, hunter: COLOUR.bruise };
const LOOT_INK = { junk: COLOUR.smoke, gear: COLOUR.steel, valuable: COLOUR.amber };

export function survivorFace(id: SurvivorId): CardFace {
  const { kind, icon, value, noise } = SURVIVOR_CARDS[id];
  const role = kind === 'burden' ? [] : [{ icon: ICON[kind], value: String(value) }];
  return {
    icon,
    colour: SURVIVOR_INK[kind],
    title: word(survivorName(id)),
    text: word(survivorEffect(id)),
    stats: [...role, { icon: ICON.noise, value: String(noise) }],
  };
}

export function zombieFace(id: ZombieId): CardFace {
  const { kind, icon } = ZOMBIE_CARDS[id];
  return { icon, colour: ZOMBIE_INK[kind], title: word(zombieLabel(id)), text: word(zombieEffect(id)) };
}

export function lootFace(id: LootId, copies: number): CardFace {
  const { kind, icon, stars } = LOOT_CARDS[id];
  return {
    icon,
    colour: LOOT_INK[kind],
    title: kind === 'junk' ? t('picture-junk') : word(lootName(id)),
    stats: [{ icon: ICON.star, value: String(stars) }],
    ...(copies > 1 && { value: `×${copies}` }),
  };
}
