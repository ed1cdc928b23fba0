import type { Item, Pack } from '../pack/index.ts';
import { carrying, gearOf } from '../rules/gear/backpack.ts';
import { isFirearm, isWeapon } from '../rules/traits.ts';
import type { Player, Ware } from '../state.ts';

/** What an item is worth to someone who carries this gear. */
export function worthOf(pack: Pack, player: Player, ware: Ware): number {
  const gear = gearOf(player);
  if (ware === 'special') return 4;
  if (ware === pack.ammo) return gear.some((item) => isFirearm(pack, item)) ? 5 : 2;
  if (!isWeapon(pack, ware)) return ware === pack.medkit ? 6 : 0;
  const { hit } = pack.profiles.get(ware);
  const outclassed = gear.some(
    (other) =>
      isWeapon(pack, other) &&
      isFirearm(pack, other) === isFirearm(pack, ware) &&
      pack.profiles.get(other).hit < hit,
  );
  const twice = gear.filter((other) => other === ware).length > 1;
  return outclassed || twice || (isFirearm(pack, ware) && !gear.includes(pack.ammo)) ? 1 : 12 - hit;
}

/** What to leave when finds do not fit: the least of all that has no room once the better things are packed. */
export function leastWanted(pack: Pack, player: Player, found: readonly Item[]): Item | undefined {
  const all = [...gearOf(player), ...found];
  const worth = (item: Item): number => worthOf(pack, { ...player, hand: null, pack: all }, item);
  const kept: Item[] = [];
  const spare: Item[] = [];
  for (const item of all.toSorted((a, b) => worth(b) - worth(a)))
    (carrying(pack, player, [...kept, item]) ? kept : spare).push(item);
  return spare.at(-1) ?? found[0];
}
