/** As typed in a move. */
export const HUMAN_IDS = ['ada', 'bram', 'cleo', 'dev', 'edie'] as const;
export type HumanId = (typeof HUMAN_IDS)[number];

export const FULL_LIVES = 4;

/** Up to four human players share four figures; five have one each. */
export const FEWEST_HUMANS = 4;
