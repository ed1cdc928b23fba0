import { bestOf, sumOf } from '../../../engine/index.ts';
import type { LootId, Pack, SurvivorId } from '../pack/index.ts';
import { ofKind } from './hand.ts';
import { powerOf } from './loot.ts';

/** What a survivor's played cards and gear come to. */
export interface Stance {
  readonly hiding: SurvivorId | null;
  /** 0 with no hiding place. */
  readonly hide: number;
  readonly weapon: SurvivorId | null;
  readonly flips: number;
  readonly noise: number;
  readonly loot: number;
}

/** Of two equals the louder is used, so that the quieter is the one left as a backup. */
function better(pack: Pack, cards: readonly SurvivorId[]): SurvivorId | null {
  return bestOf(cards, (id) => pack.survivor.card(id).value * 10 + pack.survivor.card(id).noise) ?? null;
}

export function noiseOf(pack: Pack, cards: readonly SurvivorId[], gear: readonly LootId[]): number {
  return Math.max(0, sumOf(cards, (id) => pack.survivor.card(id).noise) - powerOf(pack, gear, 'quiet'));
}

export function stanceOf(pack: Pack, cards: readonly SurvivorId[], gear: readonly LootId[]): Stance {
  const hiding = better(pack, ofKind(pack, cards, 'hiding'));
  const weapon = better(pack, ofKind(pack, cards, 'weapon'));
  const scavenged = sumOf(ofKind(pack, cards, 'scavenge'), (id) => pack.survivor.card(id).value);
  return {
    hiding,
    hide: hiding ? pack.survivor.card(hiding).value : 0,
    weapon,
    flips: weapon ? pack.survivor.card(weapon).value : Math.max(1, powerOf(pack, gear, 'bareHands')),
    noise: noiseOf(pack, cards, gear),
    loot: scavenged > 0 ? scavenged + powerOf(pack, gear, 'extraLoot') : 0,
  };
}
