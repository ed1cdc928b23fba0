import { sortOf, type Find, type Sort } from '../pack/finds.ts';
import { known, type Effect, type FindId, type Supply, type Weapon } from '../pack/index.ts';
import type { Pack } from '../pack/index.ts';

export function findOf(pack: Pack, find: FindId): Find {
  return known(pack.finds.get(find), find);
}

export function effectOf(pack: Pack, find: FindId): Effect {
  return findOf(pack, find).effect;
}

export function findsOf(pack: Pack, ...sorts: Sort[]): FindId[] {
  return [...pack.finds].flatMap(([id, { effect }]) => (sorts.includes(sortOf(effect)) ? id : []));
}

export function isWeapon(pack: Pack, find: FindId): boolean {
  return effectOf(pack, find).kind === 'weapon';
}

export function isSupply(pack: Pack, find: FindId): boolean {
  return sortOf(effectOf(pack, find)) === 'supply';
}

export function isEventCard(pack: Pack, find: FindId): boolean {
  return sortOf(effectOf(pack, find)) === 'event';
}

export function asWeapon(pack: Pack, find: FindId): Weapon {
  const effect = effectOf(pack, find);
  return known(effect.kind === 'weapon' ? effect : undefined, `weapon ${find}`);
}

export function asSupply(pack: Pack, find: FindId): Supply {
  const effect = effectOf(pack, find);
  const fits = effect.kind === 'reload' || effect.kind === 'heal' || effect.kind === 'hurry';
  return known(fits ? effect : undefined, `supply ${find}`);
}

/** The pack's first card with this effect, for sentences that speak of it. */
export function cardWith(pack: Pack, kind: Effect['kind']): FindId | undefined {
  return [...pack.finds].find(([, { effect }]) => effect.kind === kind)?.[0];
}
