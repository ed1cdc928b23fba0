/** Everything is weighed in steps towards the goal. */
const PLAIN = {
  /** An expected wound, and what that gains as health runs out. */
  wound: 0.5,
  lastWound: 2.5,
  /** A kill, for each action that the zombie would get in a round, and more if it is in the way. */
  kill: 0.5,
  blocker: 1,
  /** An armed player deals with a zombie this near before thinking of anything else. */
  easyRange: 3,
  /** Ending a turn by an unwatched side street. */
  blindCorner: 0.6,
  /** The detour that boxes are worth, counting the cost of breaking in. */
  detourUnarmed: 9,
  detourWanting: 5,
  detourIdle: 2,
  /** How much each living companion shortens those detours, since each brings more zombies a round. */
  haste: 0,
  /** Roughly the walk from one exit to another, which is what a bad guess costs. */
  wastedTrip: 35,
  /** The helipad's building has to be broken into, but its boxes, its walls and the early look repay that. */
  shelter: 7,
  /** Each zombie that waits at an exit. */
  guard: 0,
};

export type Weights = Readonly<typeof PLAIN>;

export interface Style {
  readonly weights: Weights;
  /** It also checks and bars doors, trades, pushes, and keeps its secrets. */
  readonly seasoned: boolean;
  readonly loots: boolean;
}

export const NORMAL: Style = { weights: PLAIN, seasoned: false, loots: true };

export const EASY: Style = {
  ...NORMAL,
  weights: {
    ...PLAIN,
    wound: 0,
    lastWound: 0.5,
    blindCorner: 0,
    detourUnarmed: 5,
    detourWanting: 0,
    detourIdle: 0,
  },
};

export const BEST: Style = {
  seasoned: true,
  loots: true,
  // Begun with scripts/tune-silver.ts, and finished by trial.
  weights: {
    wound: 0.5,
    lastWound: 2.5,
    kill: 0.35,
    blocker: 0.9,
    easyRange: 2.5,
    blindCorner: 0.6,
    detourUnarmed: 13.4,
    detourWanting: 9.35,
    detourIdle: 4,
    haste: 0.1,
    wastedTrip: 28.4,
    shelter: 9,
    guard: 0.355,
  },
};
