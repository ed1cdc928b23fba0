import { word } from '../../../../engine/index.ts';
import { COLOUR, type CardBack, type CardFace } from '../../../../render/index.ts';
import { t } from '../../locales/index.ts';
import type { LootId, Pack, SurvivorId, ZombieId } from '../../pack/index.ts';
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
export const ZOMBIE_INK = { seek: COLOUR.bile, bite: COLOUR.blood, hunter: COLOUR.bruise };
const LOOT_INK = { junk: COLOUR.smoke, gear: COLOUR.steel, valuable: COLOUR.amber };

export function survivorFace(pack: Pack, id: SurvivorId): CardFace {
  const { kind, icon, picture, value, noise } = pack.survivor.card(id);
  const role = kind === 'burden' ? [] : [{ icon: ICON[kind], value: String(value) }];
  return {
    icon,
    picture,
    colour: SURVIVOR_INK[kind],
    title: word(survivorName(pack, id)),
    text: word(survivorEffect(pack, id)),
    stats: [...role, { icon: ICON.noise, value: String(noise) }],
  };
}

export function zombieFace(pack: Pack, id: ZombieId): CardFace {
  const { kind, icon, picture } = pack.zombie.card(id);
  return {
    icon,
    picture,
    colour: ZOMBIE_INK[kind],
    title: word(zombieLabel(pack, id)),
    text: word(zombieEffect(pack, id)),
  };
}

export function lootFace(pack: Pack, id: LootId, copies: number): CardFace {
  const { kind, icon, picture, stars } = pack.loot.card(id);
  return {
    icon,
    picture,
    colour: LOOT_INK[kind],
    title: kind === 'junk' ? t('picture-junk') : word(lootName(pack, id)),
    stats: [{ icon: ICON.star, value: String(stars) }],
    ...(copies > 1 && { value: `×${copies}` }),
  };
}
