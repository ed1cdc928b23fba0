import { scenarioScore, type Outcome } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { STANDARD } from '../pack/schema.ts';
import type { Position } from '../state.ts';
import { talliesOf } from './scenario.ts';
import { placingsOf, winnersOf } from './winning.ts';

/** A scenario's own score, or else for a solo player a point for each round lived through and each star kept. */
export function scoreOf(pack: Pack, position: Position): number | undefined {
  const tallies = talliesOf(pack, position);
  const solo = position.players.length === 1 ? tallies.rounds + tallies.stars : undefined;
  return scenarioScore(pack.scenarios[position.scenario ?? STANDARD], tallies) ?? solo;
}

export function outcomeOf(pack: Pack, position: Position): Outcome | undefined {
  if (!position.over) return undefined;
  const score = scoreOf(pack, position);
  return {
    winners: winnersOf(pack, position),
    ...(position.players.length > 1 && { placings: placingsOf(pack, position) }),
    ...(score !== undefined && { score }),
  };
}
