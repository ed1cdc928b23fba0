export const WEAPON_IDS = [
  'knife',
  'bat',
  'hockey-stick',
  'axe',
  'chainsaw',
  'pistol',
  'rifle',
  'shotgun',
  'double-barrel',
  'ak-47',
] as const;
export const SUPPLY_IDS = ['ammo', 'first-aid', 'bandage', 'drink'] as const;
export const ITEM_IDS = [...WEAPON_IDS, ...SUPPLY_IDS, 'keys'] as const;
export const EVENT_CARD_IDS = ['surprise', 'stench', 'resident', 'smash', 'planks', 'eureka'] as const;
export const FIND_IDS = [...ITEM_IDS, ...EVENT_CARD_IDS] as const;

export type WeaponId = (typeof WEAPON_IDS)[number];
export type SupplyId = (typeof SUPPLY_IDS)[number];
export type ItemId = (typeof ITEM_IDS)[number];
export type EventCardId = (typeof EVENT_CARD_IDS)[number];
export type FindId = (typeof FIND_IDS)[number];

export interface Gun {
  readonly range: number;
  readonly kills: number;
  /** How many Oops results empty it. */
  readonly loads: number;
  /** Also rolls against every figure that touches the target. */
  readonly spread: boolean;
}

export interface Weapon {
  /** The least roll that kills in melee. A gun without one is no better than fists. */
  readonly melee?: number;
  readonly gun?: Gun;
  /** Its Oops wounds the wielder, in place of the usual result. */
  readonly kicksBack?: boolean;
}

export const WEAPONS: Readonly<Record<WeaponId, Weapon>> = {
  knife: { melee: 6 },
  bat: { melee: 5 },
  'hockey-stick': { melee: 5 },
  axe: { melee: 4 },
  chainsaw: { melee: 3, kicksBack: true },
  pistol: { gun: { range: 5, kills: 5, loads: 1, spread: false } },
  rifle: { melee: 5, gun: { range: 10, kills: 5, loads: 1, spread: false } },
  shotgun: { melee: 5, gun: { range: 4, kills: 5, loads: 1, spread: true } },
  'double-barrel': { melee: 5, gun: { range: 4, kills: 5, loads: 2, spread: true } },
  'ak-47': { melee: 5, gun: { range: 8, kills: 4, loads: 1, spread: false } },
};

export interface Supply {
  readonly effect:
    | { readonly kind: 'reload' }
    | { readonly kind: 'heal'; readonly lives: number }
    | { readonly kind: 'hurry'; readonly actions: number };
  /** Counts only in an edition where a find may state its own cost. */
  readonly cost?: number;
}

export const SUPPLIES: Readonly<Record<SupplyId, Supply>> = {
  ammo: { effect: { kind: 'reload' } },
  'first-aid': { effect: { kind: 'heal', lives: 3 }, cost: 2 },
  bandage: { effect: { kind: 'heal', lives: 1 } },
  drink: { effect: { kind: 'hurry', actions: 3 }, cost: 0 },
};

/** The Keys are not in it: they lie at one of the search places. */
export const DECK: readonly FindId[] = [
  ...WEAPON_IDS,
  ...EVENT_CARD_IDS,
  ...(['ammo', 'ammo', 'first-aid', 'first-aid', 'bandage', 'bandage', 'drink', 'drink'] as const),
];

export function isWeapon(find: FindId): find is WeaponId {
  return find in WEAPONS;
}

export function isSupply(find: FindId): find is SupplyId {
  return find in SUPPLIES;
}

export function isEventCard(find: FindId): find is EventCardId {
  return EVENT_CARD_IDS.some((card) => card === find);
}
