export const HUMAN_IDS = ['ada', 'bram', 'cleo', 'dev', 'edie'] as const;
export type HumanId = (typeof HUMAN_IDS)[number];

/** A name starts with its id, which is what a move is typed with, and none is a sandbox player's. */
export const HUMAN_NAMES: Readonly<Record<HumanId, string>> = {
  ada: 'Ada',
  bram: 'Bram',
  cleo: 'Cleo',
  dev: 'Devlin',
  edie: 'Edie',
};

export const FULL_LIVES = 4;

/** Up to four human players share four figures; five have one each. */
export const FEWEST_HUMANS = 4;
