import type { Message, Text } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import { findName, findTitle } from '../names.ts';
import type { FindId, Weapon } from '../pack/index.ts';
import { isEmpty } from '../rules/combat/weapons.ts';
import { ZOMBIE_ACTIONS } from '../rules/editions.ts';
import { effectOf, isWeapon } from '../rules/finds.ts';
import type { Position } from '../state.ts';
import type { Pack } from '../pack/index.ts';

export function sentences(...all: readonly Message[]): Message {
  return all.reduce((first, second) => message('two-sentences', { first, second }));
}

function weaponText({ melee, gun, kicksBack }: Weapon): Message {
  if (!gun)
    return sentences(
      message('card-melee', { roll: melee ?? 6 }),
      ...(kicksBack ? [message('card-kicks-back')] : []),
    );
  return sentences(
    message('card-gun', { range: gun.range, roll: gun.kills }),
    ...(gun.spread ? [message('card-spread')] : []),
    ...(gun.loads > 1 ? [message('card-loads', { loads: gun.loads })] : []),
    melee ? message('card-club', { roll: melee }) : message('card-no-club'),
  );
}

export function cardText(pack: Pack, find: FindId): Message {
  const effect = effectOf(pack, find);
  switch (effect.kind) {
    case 'weapon':
      return weaponText(effect);
    case 'heal':
      return message('card-heal', { lives: effect.lives });
    case 'hurry':
      return message('card-hurry', { actions: effect.actions });
    case 'frenzy':
      return message('card-frenzy', { actions: ZOMBIE_ACTIONS + effect.actions });
    case 'draw':
      return message('card-draw', { finds: effect.finds });
    default:
      return message(`card-${effect.kind}`);
  }
}

/** What a waiting event says once the zombies' turn has come. */
export function cardTextNow(pack: Pack, find: FindId): Message {
  const effect = effectOf(pack, find);
  if (effect.kind === 'frenzy')
    return message('card-frenzy.now', { actions: ZOMBIE_ACTIONS + effect.actions });
  return effect.kind === 'raise' || effect.kind === 'smash'
    ? message(`card-${effect.kind}.now`)
    : cardText(pack, find);
}

export function itemName(pack: Pack, position: Position, item: FindId): Text {
  return isWeapon(pack, item) && isEmpty(pack, position, item)
    ? message('empty-gun', { gun: findName(pack, item) })
    : findName(pack, item);
}

export function itemTitle(pack: Pack, position: Position, item: FindId): Text {
  return isWeapon(pack, item) && isEmpty(pack, position, item)
    ? message('empty-gun.title', { gun: findName(pack, item) })
    : findTitle(pack, item);
}
