import { sumOf } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import type { Ground } from '../pack/map.ts';
import { siegeOf } from '../pack/sieges.ts';
import { findsOn, RESEARCH, STORE_LIMIT, type Find } from '../pack/tables.ts';
import { hasAntidote } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { Mind } from './mind.ts';

/** So many turns before the Guard can come, the future starts to count for less. */
const HOME_STRAIGHT = 12;

/** From 0 for most of the siege to 1 once the Guard may come. */
export function lateness({ pack }: Mind, position: Position): number {
  const toGo = siegeOf(pack, position).due.from - position.events.length;
  return Math.max(0, Math.min(1, 1 - toGo / HOME_STRAIGHT));
}

export function infectionWorth({ weights }: Mind, position: Position): number {
  return weights.infection / (1 + weights.emptyCup * Math.max(0, 3 - position.cup.length));
}

/** What one hand-to-hand fight adds. */
export function biteCost(mind: Mind, position: Position): number {
  return hasAntidote(position) ? 0 : infectionWorth(mind, position);
}

/** The first few of a store matter most. */
export function storesWorth({ weights }: Mind, supplies: number, ammo: number): number {
  const pile = (count: number, fade: number): number => 9 * (1 - (1 - fade) ** Math.min(STORE_LIMIT, count));
  return weights.supply * pile(supplies, weights.supplyFade) + weights.ammo * pile(ammo, weights.ammoFade);
}

export function researchWorth({ weights }: Mind, position: Position): number {
  return position.research < RESEARCH.superWeapon
    ? weights.research
    : weights.research * weights.lateResearch;
}

/** What one try at foraging finds here on average, beyond what it finds in the Centre. */
export function richness(pack: Pack, ground: Ground): number {
  const mean = (finds: readonly Find[] = []): number =>
    sumOf(finds, ({ supplies, ammo }) => supplies + ammo) / 6;
  return Math.max(0, mean(findsOn(pack, ground)) - mean(findsOn(pack, 'centre')));
}
