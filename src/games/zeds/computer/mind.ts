import type { FoeId, UnitId } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import type { Fighter, Threat } from './pieces.ts';
import { BEST_WEIGHTS, NORMAL_WEIGHTS, type Weights } from './weights.ts';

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
  /** What hangs only on a counter and its hits is worked out once. */
  readonly fighters: Map<UnitId, Fighter[]>;
  readonly threats: Map<FoeId, Threat[]>;
}

function normalMind(pack: Pack): Mind {
  return {
    pack,
    weights: NORMAL_WEIGHTS,
    samples: 3,
    drawsFate: false,
    variesHero: false,
    fighters: new Map(),
    threats: new Map(),
  };
}

export function bestMind(pack: Pack, weights = BEST_WEIGHTS): Mind {
  return {
    pack,
    weights,
    samples: 6,
    drawsFate: true,
    variesHero: true,
    fighters: new Map(),
    threats: new Map(),
  };
}

const known = new WeakMap<Pack, Record<'normal' | 'best', Mind>>();

export function mindsOf(pack: Pack): Record<'normal' | 'best', Mind> {
  const minds = known.get(pack) ?? { normal: normalMind(pack), best: bestMind(pack) };
  known.set(pack, minds);
  return minds;
}
