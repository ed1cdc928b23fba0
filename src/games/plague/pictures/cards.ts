import { word } from '../../../engine/index.ts';
import { COLOUR, type CardFace } from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import { findTitle } from '../names.ts';
import { KEYS, type FindId } from '../pack/index.ts';
import { isEmpty } from '../rules/combat/weapons.ts';
import { asWeapon, findOf, isEventCard, isWeapon } from '../rules/finds.ts';
import type { Position } from '../state.ts';
import type { Pack } from '../pack/index.ts';

export function faceOf(pack: Pack, find: FindId, empty = false): CardFace {
  const { icon, picture } = findOf(pack, find);
  const face = { icon, picture, title: word(findTitle(pack, find)) };
  if (!isWeapon(pack, find))
    return {
      ...face,
      colour: isEventCard(pack, find) ? COLOUR.bile : find === KEYS ? COLOUR.amber : COLOUR.steel,
    };
  const { melee, gun } = asWeapon(pack, find);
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

export function cardOf(pack: Pack, position: Position, find: FindId): CardFace {
  return faceOf(pack, find, isWeapon(pack, find) && isEmpty(pack, position, find));
}
