export const WEAPON_IDS = ['rifle', 'shotgun', 'gun', 'axe', 'bat'] as const;
export const ITEM_IDS = [...WEAPON_IDS, 'medkit', 'barricade', 'ammo'] as const;
export type Weapon = (typeof WEAPON_IDS)[number];
export type Item = (typeof ITEM_IDS)[number];

export interface ItemToken {
  /** Its footprint in a pack, in cells. It may be turned. */
  readonly width: number;
  readonly height: number;
  /** How many are in play. */
  readonly stock: number;
}

/** The counts are printed; the shapes are ours. */
export const ITEMS: Readonly<Record<Item, ItemToken>> = {
  rifle: { width: 4, height: 1, stock: 2 },
  shotgun: { width: 3, height: 1, stock: 4 },
  gun: { width: 2, height: 1, stock: 4 },
  axe: { width: 3, height: 1, stock: 3 },
  bat: { width: 3, height: 1, stock: 4 },
  medkit: { width: 2, height: 2, stock: 8 },
  barricade: { width: 2, height: 1, stock: 24 },
  ammo: { width: 1, height: 1, stock: 16 },
};

/** With the option that puts the whole box in play. */
export const FULL_ARSENAL = { rifle: 4, axe: 4 };

export interface Profile {
  /** The least roll of a d8 that hits. */
  readonly hit: number;
  readonly range: number;
  /** A roll this low or lower spends an ammo token. 0 for a weapon that needs none. */
  readonly dry: number;
}

export const WEAPONS: Readonly<Record<Weapon | 'fists', Profile>> = {
  rifle: { hit: 3, range: 6, dry: 2 },
  shotgun: { hit: 3, range: 2, dry: 1 },
  gun: { hit: 4, range: 3, dry: 1 },
  axe: { hit: 3, range: 1, dry: 0 },
  bat: { hit: 4, range: 1, dry: 0 },
  fists: { hit: 7, range: 1, dry: 0 },
};

export function isWeapon(item: string): item is Weapon {
  return WEAPON_IDS.some((weapon) => weapon === item);
}

export function isFirearm(item: Item): boolean {
  return isWeapon(item) && WEAPONS[item].dry > 0;
}
