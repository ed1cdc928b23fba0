export const DIFFICULTY_IDS = ['standard', 'easy', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_IDS)[number];

export interface Handicap {
  readonly heroes: number;
  /** Added to both Supplies and Ammo at the start. */
  readonly stores: number;
  readonly infection: number;
}

export const DIFFICULTIES: Record<Difficulty, Handicap> = {
  standard: { heroes: 4, stores: 0, infection: 0 },
  easy: { heroes: 6, stores: 5, infection: 0 },
  hard: { heroes: 3, stores: 0, infection: 4 },
};
