import { word } from '../../../engine/index.ts';
import { COLOUR, type CardFace } from '../../../render/index.ts';
import type { SiteId } from '../components/estate.ts';
import { isEventCard, isWeapon, WEAPONS, type FindId } from '../components/finds.ts';
import type { HumanId } from '../components/humans.ts';
import { t } from '../locales/index.ts';
import { findTitle } from '../names.ts';
import { isEmpty } from '../rules/combat/weapons.ts';
import type { Position } from '../state.ts';

export const PORTRAITS: Record<HumanId, string> = {
  ada: 'bandana',
  bram: 'beard',
  cleo: 'headphones',
  dev: 'billed-cap',
  edie: 'spectacles',
};

export const FIND_ICONS: Record<FindId, string> = {
  knife: 'kitchen-knives',
  bat: 'baseball-bat',
  'hockey-stick': 'hockey',
  axe: 'wood-axe',
  chainsaw: 'chainsaw',
  pistol: 'pistol-gun',
  rifle: 'lee-enfield',
  shotgun: 'winchester-rifle',
  'double-barrel': 'sawed-off-shotgun',
  'ak-47': 'ak47',
  ammo: 'bullets',
  'first-aid': 'first-aid-kit',
  bandage: 'bandage-roll',
  drink: 'soda-can',
  keys: 'car-key',
  surprise: 'surprised-skull',
  stench: 'nose-side',
  resident: 'raise-zombie',
  smash: 'punch-blast',
  planks: 'planks',
  eureka: 'light-bulb',
};

export const SITE_ICONS: Record<SiteId, string> = {
  boot: 'suitcase',
  workbench: 'toolbox',
  wardrobe: 'hanger',
  dresser: 'bookshelf',
  larder: 'canned-fish',
  desk: 'desk',
};

export function cardOf(position: Position, find: FindId): CardFace {
  const face = { icon: FIND_ICONS[find], title: word(findTitle(find)) };
  if (!isWeapon(find))
    return {
      ...face,
      colour: isEventCard(find) ? COLOUR.bile : find === 'keys' ? COLOUR.amber : COLOUR.steel,
    };
  const { melee, gun } = WEAPONS[find];
  const empty = isEmpty(position, find);
  const stats = [
    ...(gun && !empty ? [{ icon: 'crosshair', value: t('or-more', { roll: gun.kills }) }] : []),
    ...(melee ? [{ icon: 'fist', value: t('or-more', { roll: melee }) }] : []),
  ];
  return {
    ...face,
    stats,
    colour: empty ? COLOUR.smoke : COLOUR.rust,
    ...(empty && { title: t('label-empty-gun') }),
  };
}
