import type { Shape } from '../../../grid/index.ts';

/** Every printed rule in which the two editions differ. */
export interface Edition {
  /** Cells moved for one action. */
  readonly stride: number;
  /** The least roll that kills an unconscious human, or `outright` for no roll. */
  readonly finishOn: number | 'outright';
  readonly meleeOopsEndsTurn: boolean;
  readonly findsStateTheirCost: boolean;
  readonly needsKeys: boolean;
}

export const EDITIONS: Readonly<Record<Shape, Edition>> = {
  square: {
    stride: 2,
    finishOn: 'outright',
    meleeOopsEndsTurn: true,
    findsStateTheirCost: false,
    needsKeys: false,
  },
  hex: { stride: 1, finishOn: 5, meleeOopsEndsTurn: false, findsStateTheirCost: true, needsKeys: true },
};

export const FULL_LIVES = 4;
export const ZOMBIE_ACTIONS = 2;
export const CROWD_TO_BREAK = 4;

/** Up to four human players share four figures; five have one each. */
export const FEWEST_HUMANS = 4;
export const MOST_HUMANS = 5;
