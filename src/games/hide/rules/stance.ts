import { bestOf, sumOf } from '../../../engine/index.ts';
import type { LootId } from '../components/loot-cards.ts';
import { SURVIVOR_CARDS, type SurvivorId } from '../components/survivor-cards.ts';
import { ofKind } from './hand.ts';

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
function better(cards: readonly SurvivorId[]): SurvivorId | null {
  return bestOf(cards, (id) => SURVIVOR_CARDS[id].value * 10 + SURVIVOR_CARDS[id].noise) ?? null;
}

/** Gear of one kind does not stack, so only whether it is held counts. */
export function noiseOf(cards: readonly SurvivorId[], gear: readonly LootId[]): number {
  return Math.max(0, sumOf(cards, (id) => SURVIVOR_CARDS[id].noise) - Number(gear.includes('sneakers')));
}

export function stanceOf(cards: readonly SurvivorId[], gear: readonly LootId[]): Stance {
  const hiding = better(ofKind(cards, 'hiding'));
  const weapon = better(ofKind(cards, 'weapon'));
  const scavenged = sumOf(ofKind(cards, 'scavenge'), (id) => SURVIVOR_CARDS[id].value);
  const bareHands = gear.includes('crowbar') ? 2 : 1;
  return {
    hiding,
    hide: hiding ? SURVIVOR_CARDS[hiding].value : 0,
    weapon,
    flips: weapon ? SURVIVOR_CARDS[weapon].value : bareHands,
    noise: noiseOf(cards, gear),
    loot: scavenged + Number(scavenged > 0 && gear.includes('flashlight')),
  };
}
