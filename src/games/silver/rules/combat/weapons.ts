import { WEAPONS, type Profile, type Weapon } from '../../components/items.ts';
import type { Player } from '../../state.ts';
import { BITE_HITS } from './wounds.ts';

export interface Arms extends Profile {
  readonly weapon: Weapon | 'fists' | 'teeth';
  readonly sides: number;
}

const TEETH: Arms = { weapon: 'teeth', sides: 6, hit: BITE_HITS, range: 1, dry: 0 };

/** What the player would attack with, holding this weapon. An empty firearm leaves fists. */
export function armsOf(player: Player, hand: Weapon | null = player.hand): Arms {
  if (player.status === 'zombie') return TEETH;
  const weapon = hand && (WEAPONS[hand].dry === 0 || player.pack.includes('ammo')) ? hand : 'fists';
  const { hit, range, dry } = WEAPONS[weapon];
  const bonus = player.character === 'athlete' && dry === 0 ? 1 : 0;
  return { weapon, sides: 8, hit: hit - bonus, range, dry };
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

export function ammoOf({ pack }: Player): number {
  return pack.filter((item) => item === 'ammo').length;
}
