import type { Pack } from '../pack/index.ts';
import { gearOf } from '../rules/gear/backpack.ts';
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
