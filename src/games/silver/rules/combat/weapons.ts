import type { Profile, Weapon } from '../../pack/index.ts';
import type { Player } from '../../state.ts';
import { skillOf } from '../traits.ts';
import { BITE_HITS } from './wounds.ts';
import type { Pack } from '../../pack/index.ts';

export interface Arms extends Profile {
  /** An item, or `fists` or `teeth`. */
  readonly weapon: Weapon;
  readonly sides: number;
}

const TEETH: Arms = { weapon: 'teeth', sides: 6, hit: BITE_HITS, range: 1, dry: 0 };

/** What the player would attack with, holding this weapon. An empty firearm leaves fists. */
export function armsOf(pack: Pack, player: Player, hand: Weapon | null = player.hand): Arms {
  if (player.status === 'zombie') return TEETH;
  const weapon =
    hand && (pack.profiles.get(hand).dry === 0 || player.pack.includes(pack.ammo)) ? hand : 'fists';
  const { hit, range, dry } = pack.profiles.get(weapon);
  const bonus = dry === 0 ? (skillOf(pack, player.character, 'brawl')?.bonus ?? 0) : 0;
  return { weapon, sides: 8, hit: Math.max(1, hit - bonus), range, dry };
}

export function hitChance({ hit, sides }: Arms): number {
  return (sides + 1 - hit) / sides;
}

/** The chance of a hit within so many tries, given that a spent last ammo token ends them. */
export function chanceWithin(arms: Arms, tries: number, ammo: number): number {
  if (tries === 0 || (arms.dry > 0 && ammo === 0)) return 0;
  const spent = arms.dry / arms.sides;
  const hit = hitChance(arms);
  const afterSpending = spent > 0 ? spent * chanceWithin(arms, tries - 1, ammo - 1) : 0;
  return hit + (1 - hit - spent) * chanceWithin(arms, tries - 1, ammo) + afterSpending;
}

export function ammoOf(pack: Pack, player: Player): number {
  return player.pack.filter((item) => item === pack.ammo).length;
}
