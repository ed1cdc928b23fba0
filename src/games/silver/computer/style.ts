import { livingPlayers } from '../rules/figures.ts';
import type { Position } from '../state.ts';

/** Everything is weighed in steps towards the goal. */
const PLAIN = {
  /** An expected wound, and what that gains as health runs out. */
  wound: 0.5,
  lastWound: 2.5,
  /** A kill, and what it gains if the zombie is in the way. Below the best level, for each action of a zombie's round. */
  kill: 0.5,
  blocker: 1,
  /** Ending a turn by an unwatched side street. */
  blindCorner: 0.6,
  /** A seat in a vehicle that cannot leave yet. */
  aboard: 8,
  /** The detour that boxes are worth, counting the cost of breaking in. */
  detourUnarmed: 9,
  detourWanting: 5,
  detourIdle: 2,
  /** There are no detours unless the stamina of the rounds that are left is this many times the walk. */
  margin: 2,
  /** Roughly the walk from one exit to another, which is what a bad guess costs. */
  wastedTrip: 35,
  /** The helipad's building has to be broken into, but its boxes, its walls and the early look repay that. */
  shelter: 7,
  /** Each zombie that waits at an exit, and each in a building that has boxes. */
  guard: 0,
  occupant: 0,
  // Only the best level reads the rest.
  /** Each zombie that will be next to the player when their next turn begins. */
  crowding: 0,
  /** The attacks that it is worth going round to save, for each that a zombie in the way would take. */
  toll: 0,
  /** With fewer rounds than this to spare, wounds count for less. */
  leisure: 0,
  /** Each stamina in hand at a door that is in the way. */
  door: 0,
  /** The stamina to have in hand when opening a door. */
  doorStamina: 2,
};

export type Weights = Readonly<typeof PLAIN>;

export interface Style {
  readonly weights: Weights;
  /** It plans whole turns, checks and bars doors, trades, pushes, and keeps its secrets. */
  readonly seasoned: boolean;
  readonly loots: boolean;
}

/** Zombies act once for each living player, so the last one alive faces a far slower horde than a party does. */
export interface Level extends Omit<Style, 'weights'> {
  readonly alone: Weights;
  readonly together: Weights;
}

export function styleOf({ seasoned, loots, alone, together }: Level, position: Position): Style {
  return { seasoned, loots, weights: livingPlayers(position).length > 1 ? together : alone };
}

export const NORMAL: Level = { alone: PLAIN, together: PLAIN, seasoned: false, loots: true };

const CARELESS = {
  ...PLAIN,
  wound: 0,
  lastWound: 0.5,
  blindCorner: 0,
  detourUnarmed: 5,
  detourWanting: 0,
  detourIdle: 0,
};

export const EASY: Level = { ...NORMAL, alone: CARELESS, together: CARELESS };

/** Set by trial. scripts/tune-silver.ts goes on from these, given some thousands of pairs. */
export const BEST: Level = {
  seasoned: true,
  loots: true,
  alone: {
    wound: 2,
    lastWound: 10,
    kill: 0.6,
    blocker: 1,
    toll: 1,
    blindCorner: 1,
    aboard: 12,
    detourUnarmed: 11,
    detourWanting: 7,
    detourIdle: 3,
    margin: 2,
    wastedTrip: 28,
    shelter: 7,
    guard: 0.4,
    occupant: 0.4,
    crowding: 0.2,
    leisure: 8,
    door: 0.9,
    doorStamina: 2,
  },
  together: {
    wound: 1.3,
    lastWound: 4.5,
    kill: 1.8,
    blocker: 1,
    toll: 1,
    blindCorner: 1.5,
    aboard: 10,
    detourUnarmed: 11,
    detourWanting: 6,
    detourIdle: 2,
    margin: 2,
    wastedTrip: 28,
    shelter: 9,
    guard: 0.4,
    occupant: 0.4,
    crowding: 0.2,
    leisure: 6,
    door: 0.9,
    doorStamina: 2,
  },
};
