import { at, type Seat } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import type { Position } from '../state.ts';
import { survivorsOf } from './seating.ts';
import { noiseOf } from './stance.ts';

export function noiseAt(pack: Pack, position: Position, seat: Seat): number {
  const { played, loot } = at(position.players, seat);
  return noiseOf(pack, played, loot);
}

/** The first player starts with the Target card, and a tie does not take it. */
export function takesTarget(pack: Pack, position: Position, seat: Seat, noise: number): boolean {
  return seat === position.target || noise > noiseAt(pack, position, position.target);
}

/** Nobody has it until the survivors start to play, or when all choose at once until their cards are shown. */
export function holdsTarget(position: Position, seat: Seat): boolean {
  const { stage, played } = at(position.players, seat);
  return seat === position.target && (played.length > 0 || (!position.quick && stage === 'choosing'));
}

/** For a survivor about to play: one for each who has played at least as loudly. Later plays can only add to it. */
export function huntersToReach(pack: Pack, position: Position, noise: number): number {
  return survivorsOf(position).filter(
    (seat) => at(position.players, seat).played.length > 0 && noiseAt(pack, position, seat) >= noise,
  ).length;
}

/** The holder of the Target card, then one more for each Hunter. Ties go to whoever played first. */
export function targetsOf(pack: Pack, position: Position, hunters: number): Seat[] {
  return survivorsOf(position)
    .sort((a, b) => noiseAt(pack, position, b) - noiseAt(pack, position, a))
    .slice(0, 1 + hunters);
}
