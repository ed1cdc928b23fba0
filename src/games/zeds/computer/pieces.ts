import { at } from '../../../engine/index.ts';
import { MELEE_COLUMNS, meleeResult } from '../pack/tables.ts';
import { rangeOf } from '../rules/actions/gunfire.ts';
import { chanceToLand, overRows } from '../rules/fighting/odds.ts';
import { can, isHero, stepsLeft, strengthOf, type Piece } from '../rules/pieces.ts';
import type { Mind } from './mind.ts';

/** How a unit can expect to fare on one column of the hand-to-hand table. */
interface Prospect {
  readonly lose: number;
  readonly dealt: number;
  readonly harm: number;
}

/** A player unit, as the computer rates it. */
export interface Fighter {
  readonly strength: number;
  readonly skill: number;
  readonly range: number;
  readonly firepower: number;
  /** The share of attacks on it that go ahead. */
  readonly attacked: number;
  /** Whether it can build and restore order. */
  readonly works: boolean;
  /** What its abilities add to its standing in the Centre, and on ground where it can forage. */
  readonly inCentre: number;
  readonly foraging: number;
  readonly prospects: readonly Prospect[];
}

/** A foe, as the computer rates it. */
export interface Threat {
  readonly strength: number;
  readonly left: number;
  /** What it will take to be rid of it. */
  readonly menace: number;
}

export function unitWorth({ pack, weights }: Mind, unit: Piece): number {
  const left = Math.max(0, stepsLeft(pack, unit));
  if (left === 0) return 0;
  const strength = strengthOf(pack, unit);
  if (!isHero(pack, unit))
    return weights.standing + weights.civilians * (left * 1.5 + strength * (1 + left * 0.4));
  const feats = (['tough', 'initiative', 'leadership'] as const).filter((ability) =>
    can(pack, unit, ability),
  );
  const gifts = weights.champion * feats.length + (can(pack, unit, 'science') ? weights.scientist : 0);
  return weights.hero + gifts + weights.heroStrength * strength * (0.7 + 0.4 * left);
}

function prospectOn(mind: Mind, unit: Piece, column: number): Prospect {
  const { pack } = mind;
  const worths = Array.from({ length: stepsLeft(pack, unit) + 1 }, (_, more) =>
    unitWorth(mind, { id: unit.id, hits: unit.hits + more }),
  );
  const harmFrom = (taken: number): number => {
    let harm = 0;
    for (let more = 1; more < worths.length; more++)
      harm += (at(worths, more - 1) - at(worths, more)) * chanceToLand(pack, unit, taken, more);
    return harm;
  };
  return {
    lose: overRows((row) => Number(!meleeResult(pack, column, row).won)),
    dealt: overRows((row) => meleeResult(pack, column, row).dealt),
    harm: overRows((row) => harmFrom(meleeResult(pack, column, row).taken)),
  };
}

function rateUnit(mind: Mind, unit: Piece): Fighter {
  const { pack, weights } = mind;
  const [strength, range] = [strengthOf(pack, unit), rangeOf(pack, unit)];
  const firepower = strength - 1.5 + (can(pack, unit, 'heavy-weapons') ? 2 : 0);
  return {
    strength,
    skill: Number(can(pack, unit, 'eagle-scout')),
    range,
    firepower,
    attacked: can(pack, unit, 'decoy') ? 0.5 : 1,
    works: !can(pack, unit, 'stealth'),
    inCentre:
      (can(pack, unit, 'citadel') ? weights.citadel : weights.centre) +
      weights.reserve * strength +
      (range > 1 ? weights.overwatch * firepower : 0),
    foraging: can(pack, unit, 'nose') ? 1 : weights.forage,
    prospects: MELEE_COLUMNS.map((_, column) => prospectOn(mind, unit, column)),
  };
}

function rateFoe({ pack, weights }: Mind, foe: Piece): Threat {
  const left = stepsLeft(pack, foe);
  let menace = left > 0 ? weights.kill : 0;
  for (let more = 0; more < left; more++)
    menace += weights.hit + weights.perStrength * strengthOf(pack, { id: foe.id, hits: foe.hits + more });
  return { strength: strengthOf(pack, foe), left, menace };
}

function ratingsOf<Rating>(ratings: Map<string, Rating[]>, id: string): Rating[] {
  let byHits = ratings.get(id);
  if (!byHits) ratings.set(id, (byHits = []));
  return byHits;
}

export function fighterOf(mind: Mind, unit: Piece): Fighter {
  return (ratingsOf(mind.fighters, unit.id)[unit.hits] ??= rateUnit(mind, unit));
}

export function threatOf(mind: Mind, foe: Piece): Threat {
  return (ratingsOf(mind.threats, foe.id)[foe.hits] ??= rateFoe(mind, foe));
}
