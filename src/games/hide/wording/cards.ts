import { counted, listOf, tally } from '../../../engine/index.ts';
import { LOOT_CARDS, LOOT_IDS, type LootId } from '../components/loot-cards.ts';
import { SURVIVOR_CARDS, type SurvivorId } from '../components/survivor-cards.ts';
import { ZOMBIE_CARDS, type ZombieId } from '../components/zombie-cards.ts';
import { starsOf } from '../rules/loot.ts';
import type { Stance } from '../rules/stance.ts';

export const KIND_NAMES = {
  hiding: 'Hiding place',
  weapon: 'Weapon',
  scavenge: 'Scavenge',
  burden: 'Burden',
};

const POWERS: Partial<Record<LootId, string>> = {
  sneakers: 'You make 1 less noise',
  'protein-bar': 'Eat it after losing a fight to flip 2 more cards',
  flashlight: 'Draw 1 extra loot in a round when you scavenge',
  crowbar: 'With no weapon you flip 2 cards, not 1',
};

export function survivorName(id: SurvivorId): string {
  return SURVIVOR_CARDS[id].name;
}

/** "hide 5", "fight 3", "loot 2" or "burden". */
export function survivorRole(id: SurvivorId): string {
  const { kind, value } = SURVIVOR_CARDS[id];
  return { hiding: `hide ${value}`, weapon: `fight ${value}`, scavenge: `loot ${value}`, burden: 'burden' }[
    kind
  ];
}

export function survivorEffect(id: SurvivorId): string {
  const { kind, value } = SURVIVOR_CARDS[id];
  return {
    hiding: `Only Seek ${value} or more finds you`,
    weapon: `Flip ${value} cards in a fight`,
    scavenge: `Draw ${value} loot after the attack`,
    burden: 'Must be played, as an extra card',
  }[kind];
}

/** "Cellar (hide 6) and Shop (loot 2)". */
export function survivorList(cards: readonly SurvivorId[]): string {
  return listOf(cards.map((id) => `${survivorName(id)} (${survivorRole(id)})`));
}

export function stanceText({ hide, flips, loot, noise }: Stance): string {
  return [
    hide > 0 ? `hide ${hide}` : 'no hiding place',
    `fight ${flips}`,
    ...(loot > 0 ? [`loot ${loot}`] : []),
    `noise ${noise}`,
  ].join(', ');
}

/** "Seek 5", "Bite 2" or "Hunter". */
export function zombieLabel(id: ZombieId): string {
  const { kind, value } = ZOMBIE_CARDS[id];
  return { seek: `Seek ${value}`, bite: `Bite ${value}`, hunter: 'Hunter' }[kind];
}

export function zombieEffect(id: ZombieId): string {
  const { kind, value } = ZOMBIE_CARDS[id];
  return {
    seek: `Finds a target who hides at ${value} or less`,
    bite: `Fights a found target with ${counted(value, 'card')}`,
    hunter: 'The next loudest is attacked too',
  }[kind];
}

export function lootPower(id: LootId): string | undefined {
  return POWERS[id];
}

export function lootLabel(id: LootId): string {
  const { name, stars } = LOOT_CARDS[id];
  return `${name} (${stars === 0 ? 'junk' : `${stars}★`})`;
}

export function gearOf(loot: readonly LootId[]): LootId[] {
  return LOOT_IDS.filter((id) => LOOT_CARDS[id].kind === 'gear' && loot.includes(id));
}

/** "7★ with Sneakers and Crowbar". */
export function wealthText(loot: readonly LootId[]): string {
  const gear = gearOf(loot).map((id) => LOOT_CARDS[id].name);
  return `${starsOf(loot)}★${gear.length > 0 ? ` with ${listOf(gear)}` : ''}`;
}

/** "Soap (2★) ×2, Rocks (junk)". */
export function countedList(labels: readonly string[]): string {
  return Object.entries(tally(labels))
    .map(([label, copies]) => (copies > 1 ? `${label} ×${copies}` : label))
    .join(', ');
}

/** "**5**, 2, 1": highest first, since only that one counts. */
export function flipsText(flips: readonly number[]): string {
  return [...flips]
    .sort((a, b) => b - a)
    .map((number, index) => (index === 0 ? `**${number}**` : number))
    .join(', ');
}
