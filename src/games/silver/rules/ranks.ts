/** The order of the panel's buttons. */
export const RANK = {
  escape: 0,
  equip: 10,
  attack: 20,
  loot: 30,
  door: 40,
  heal: 50,
  errand: 60,
  exit: 70,
  building: 80,
  end: 99,
} as const;

/** Spread into an offer that earns a button only sometimes. */
export function rankIf(earned: boolean, rank: number): { rank?: number } {
  return earned ? { rank } : {};
}
