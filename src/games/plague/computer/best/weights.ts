import type { Shape } from '../../../../grid/index.ts';

export interface HumanWeights {
  // In steps of progress.
  readonly life: number;
  /** How much worse a loss is for being a large share of the lives left. */
  readonly knockout: number;
  /** For each zombie that is a turn short of attacking. */
  readonly pressure: number;
  /** For each zombie next to a cell on the way, so that a way round a crowd can be the shorter. */
  readonly crowd: number;
  readonly kill: number;
  /** For killing a zombie at a car door, or where someone must stand to search. */
  readonly blocker: number;
  readonly arriving: number;
  /** For each step that a barricade adds to a nearby zombie's way. */
  readonly delay: number;
  // Factors.
  readonly keyHolder: number;
  /** Of the way back to the car, for one who does not hold the Keys. */
  readonly homeward: number;
  /** Of the steps that fighting through a zombie is expected to take. */
  readonly toll: number;
  /** Of that toll, for a place that zombies can block before the searcher gets there. */
  readonly contest: number;
  // In steps.
  /** How far a human who can be spared goes for a weapon. */
  readonly forage: number;
  /** How far one goes whose way is blocked. */
  readonly quest: number;
  /** How far any other goes. */
  readonly detour: number;
  /** How far one who can be spared goes to help a fallen friend. */
  readonly rescue: number;
  /** How near to the shut car one waits. */
  readonly loiter: number;
  // In rounds.
  /** The horde only grows, so caution is worth little by this round. */
  readonly reckless: number;
}

/** From self-play, by `scripts/tune-plague.ts`. */
export const HUMAN_WEIGHTS: Record<Shape, HumanWeights> = {
  square: {
    life: 1.21,
    knockout: 3.39,
    pressure: 0.0252,
    crowd: 0.666,
    kill: 1.64,
    blocker: 3.52,
    arriving: 5.26,
    delay: 0.0828,
    keyHolder: 1,
    homeward: 0.283,
    toll: 0.474,
    contest: 0.222,
    forage: 11.4,
    quest: 6.04,
    detour: 1.56,
    rescue: 5.32,
    loiter: 4.89,
    reckless: 42.6,
  },
  hex: {
    life: 0.573,
    knockout: 2.39,
    pressure: 0.0424,
    crowd: 1.07,
    kill: 0.748,
    blocker: 3.28,
    arriving: 2.61,
    delay: 0.0472,
    keyHolder: 1.97,
    homeward: 0.373,
    toll: 0.811,
    contest: 0.0955,
    forage: 15,
    quest: 7.87,
    detour: 0.604,
    rescue: 2.37,
    loiter: 1.55,
    reckless: 65.8,
  },
};

export interface HordeWeights {
  // Shares of the horde.
  readonly carGuards: number;
  /** Once at most one place is left to search. */
  readonly openCarGuards: number;
  // In steps.
  /** A zombie this near to a conscious human gives chase before any guards are posted. */
  readonly scent: number;
  /** How much nearer the holder of the Keys counts. */
  readonly keyHolder: number;
}

/** On hexes the Keys start the car, so most of the horde does better to chase their holder. */
export const HORDE_WEIGHTS: Record<Shape, HordeWeights> = {
  square: { carGuards: 0.6, openCarGuards: 0.6, scent: 2, keyHolder: 0 },
  hex: { carGuards: 0.01, openCarGuards: 0.22, scent: 4, keyHolder: 10 },
};
