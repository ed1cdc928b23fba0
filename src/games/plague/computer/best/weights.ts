import type { Shape } from '../../../../grid/index.ts';

/** `scripts/tune-plague.ts` can tune these by self-play. */
export const HUMAN_WEIGHTS = {
  // In steps of progress.
  life: 0.5,
  /** How much worse a loss is for being a large share of the lives left. */
  knockout: 3,
  /** For each zombie that is a turn short of attacking. */
  pressure: 0.02,
  kill: 0.7,
  /** For killing a zombie at a car door, or where someone must stand to search. */
  blocker: 2,
  arriving: 4,
  /** For each step that a barricade adds to a nearby zombie's way. */
  delay: 0.15,
  // Factors.
  keyHolder: 1.5,
  /** Of the way back to the car, for one who does not hold the Keys. */
  homeward: 0.4,
  /** Of the steps that fighting through a zombie is expected to take. */
  toll: 0.5,
  // In steps.
  /** How far a human who can be spared goes for a weapon. */
  forage: 12,
  /** How far any other goes. */
  detour: 0.5,
  /** How near to the shut car one waits. */
  loiter: 3,
  // In rounds.
  /** The horde only grows, so caution is worth little by this round. */
  reckless: 40,
};

export type HumanWeights = typeof HUMAN_WEIGHTS;

export interface HordeWeights {
  // Shares of the horde.
  readonly carGuards: number;
  /** Once at most one place is left to search. */
  readonly openCarGuards: number;
  readonly siteGuards: number;
  // In steps.
  /** A zombie this near to a conscious human gives chase before any guards are posted. */
  readonly scent: number;
  /** How much nearer the holder of the Keys counts. */
  readonly keyHolder: number;
  /** How much nearer a place counts for each cell fewer that must be blocked. */
  readonly narrowness: number;
  /** How many of a human's steps one of a zombie's counts for. */
  readonly race: number;
}

/** A few zombies can shut a place off on squares. On hexes there are more ways round, and chasing pays better. */
export const HORDE_WEIGHTS: Record<Shape, HordeWeights> = {
  square: {
    carGuards: 0.3,
    openCarGuards: 0.6,
    siteGuards: 0.5,
    scent: 3,
    keyHolder: 0,
    narrowness: 2,
    race: 0.7,
  },
  hex: {
    carGuards: 0.01,
    openCarGuards: 0.01,
    siteGuards: 0.01,
    scent: 4,
    keyHolder: 10,
    narrowness: 2,
    race: 0.7,
  },
};
