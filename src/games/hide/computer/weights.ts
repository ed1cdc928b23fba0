/** Tuned by scripts/tune-hide.ts, but for `life`. */
export const WEIGHTS = {
  /** The noise to expect of someone who has yet to show their cards. */
  noise: 2.02,
  /** How much more for each point of noise on the cards that they kept. */
  keptNoise: 0.0922,
  /** Bites to expect in each later round, for each zombie card in it. */
  hazard: 0.0432,
  /** The same once this player is choosing zombie cards too. */
  hordeHazard: 0.0607,
  /** For how many later attacks the cards in hand are this player's defence. */
  ownCards: 0.78,
  /** The same for a rival. */
  rivalCards: 0.222,
  /** The loot to expect this round of someone who has yet to show their cards. */
  rivalLoot: 1.3,
  /** How far a lead may swing, in stars, for the root of the rounds of looting that are left. */
  swing: 2.72,
  /** The share of a later bite that each loot card wards off, by being gear. */
  gear: 0.0806,
  /** What being alive is worth beside winning, since it ranks higher. Without it, all who trail rush to be bitten. */
  life: 0.4,
};

export type Weights = typeof WEIGHTS;
