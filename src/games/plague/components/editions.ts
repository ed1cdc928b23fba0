import { readEstate, type Estate } from './estate.ts';
import { HEX_PLAN, SQUARE_PLAN } from './maps.ts';

export const EDITION_IDS = ['square', 'hex'] as const;
export type EditionId = (typeof EDITION_IDS)[number];

/** Everything in which the two editions differ. */
export interface Edition {
  readonly estate: Estate;
  readonly actions: number;
  /** Cells moved for one action. */
  readonly stride: number;
  /** The least roll that kills an unconscious human, or `outright` for no roll. */
  readonly finishOn: number | 'outright';
  readonly meleeOopsEndsTurn: boolean;
  readonly findsStateTheirCost: boolean;
  readonly needsKeys: boolean;
  readonly firstZombies: number;
  readonly spawnsPerTurn: number;
  /** The limit on zombies from the edge, for each human in the game. */
  readonly zombiesPerHuman: number;
}

export const EDITIONS: Readonly<Record<EditionId, Edition>> = {
  square: {
    estate: readEstate('square', SQUARE_PLAN),
    actions: 2,
    stride: 2,
    finishOn: 'outright',
    meleeOopsEndsTurn: true,
    findsStateTheirCost: false,
    needsKeys: false,
    firstZombies: 7,
    spawnsPerTurn: 1,
    zombiesPerHuman: 4,
  },
  hex: {
    estate: readEstate('hex', HEX_PLAN),
    actions: 4,
    stride: 1,
    finishOn: 5,
    meleeOopsEndsTurn: false,
    findsStateTheirCost: true,
    needsKeys: true,
    firstZombies: 14,
    spawnsPerTurn: 2,
    zombiesPerHuman: 6,
  },
};

export const ZOMBIE_ACTIONS = 2;
export const WOUNDS_ON = 5;
export const CROWD_TO_BREAK = 4;
export const LAST_ROUND = 40;
