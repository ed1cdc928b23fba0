import type { FoeId, UnitId } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import type { Ground } from '../pack/map.ts';
import { findsOn, FORAGE_GROUNDS } from '../pack/tables.ts';
import type { Fighter, Threat } from './pieces.ts';
import { BEST_WEIGHTS, NORMAL_WEIGHTS, type Weights } from './weights.ts';
import { richness } from './worth.ts';

/** One level of computer player, for one pack. */
export interface Mind {
  readonly pack: Pack;
  readonly weights: Weights;
  /** How often a decision with luck in it is tried. */
  readonly samples: number;
  /** Whether its trials draw from the Fate cards that could be in the deck, or leave Fate out. */
  readonly drawsFate: boolean;
  /** Whether it opens with any recommended Hero, or always with the pack's first. */
  readonly variesHero: boolean;
  /** The `richness` of each ground where a unit can forage. */
  readonly riches: ReadonlyMap<Ground, number>;
  /** What hangs only on a counter and its hits is worked out once. */
  readonly fighters: Map<UnitId, Fighter[]>;
  readonly threats: Map<FoeId, Threat[]>;
}

function memoryFor(pack: Pack): Pick<Mind, 'riches' | 'fighters' | 'threats'> {
  const grounds = FORAGE_GROUNDS.filter((ground) => findsOn(pack, ground));
  return {
    riches: new Map(grounds.map((ground) => [ground, richness(pack, ground)])),
    fighters: new Map(),
    threats: new Map(),
  };
}

function normalMind(pack: Pack): Mind {
  return {
    pack,
    weights: NORMAL_WEIGHTS,
    samples: 3,
    drawsFate: false,
    variesHero: false,
    ...memoryFor(pack),
  };
}

export function bestMind(pack: Pack, weights = BEST_WEIGHTS): Mind {
  return { pack, weights, samples: 6, drawsFate: true, variesHero: true, ...memoryFor(pack) };
}

const known = new WeakMap<Pack, Record<'normal' | 'best', Mind>>();

export function mindsOf(pack: Pack): Record<'normal' | 'best', Mind> {
  const minds = known.get(pack) ?? { normal: normalMind(pack), best: bestMind(pack) };
  known.set(pack, minds);
  return minds;
}
