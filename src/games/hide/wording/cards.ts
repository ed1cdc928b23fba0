import { word, type Message, type Synonym, type Value } from '../../../engine/index.ts';
import { LOOT_CARDS, type GearId, type LootId } from '../components/loot-cards.ts';
import { SURVIVOR_CARDS, SURVIVOR_IDS, type SurvivorId } from '../components/survivor-cards.ts';
import { ZOMBIE_CARDS, ZOMBIE_IDS, type ZombieId } from '../components/zombie-cards.ts';
import { message } from '../locales/index.ts';
import { gearOf, starsOf } from '../rules/loot.ts';
import { isZombie } from '../rules/seating.ts';
import type { Stance } from '../rules/stance.ts';
import type { Player } from '../state.ts';

export function characterName(player: Player): Message {
  return message(isZombie(player) ? `character-${player.character}.zombie` : `character-${player.character}`);
}

export function survivorName(id: SurvivorId): Message {
  return message(`survivor-${id}`);
}

/** "Cellar + Shop". */
export function cardsPlayed(cards: readonly SurvivorId[], plus = ' + '): string {
  return cards.map((id) => word(survivorName(id))).join(plus);
}

/** "Cellar (hide 6)". */
export function survivorLabel(id: SurvivorId): Message {
  const { kind, value } = SURVIVOR_CARDS[id];
  return message('survivor-label', { card: survivorName(id), kind, value });
}

export function survivorEffect(id: SurvivorId): Message {
  const { kind, value } = SURVIVOR_CARDS[id];
  return message('survivor-effect', { kind, value });
}

/** The values of any message that includes `stance`. */
export function stanceValues({ hide, flips, loot, noise }: Stance): Omit<Stance, 'hiding' | 'weapon'> {
  return { hide, flips, loot, noise };
}

/** "Seek 5", "Bite 2" or "Hunter". */
export function zombieLabel(id: ZombieId): Message {
  const { kind, value } = ZOMBIE_CARDS[id];
  return message('zombie-label', { kind, value });
}

export function zombieEffect(id: ZombieId): Message {
  const { kind, value } = ZOMBIE_CARDS[id];
  return message('zombie-effect', { kind, value });
}

export function survivorSynonyms(): Synonym[] {
  return SURVIVOR_IDS.flatMap((arg) =>
    [survivorName(arg), survivorLabel(arg)].map((name) => ({ arg, name })),
  );
}

export function zombieSynonyms(): Synonym[] {
  return ZOMBIE_IDS.map((arg) => ({ arg, name: zombieLabel(arg) }));
}

export function lootName(id: LootId): Message {
  return message(`loot-${id}`);
}

/** "Soap (2★)". */
export function lootLabel(id: LootId): Message {
  return message('loot-label', { card: lootName(id), stars: LOOT_CARDS[id].stars });
}

export function gearPower(id: GearId): Message {
  return message(`loot-${id}.power`);
}

/** The values of any message that includes `wealth`. */
export function wealthValues(loot: readonly LootId[]): { stars: number; pieces: number; gear: Value } {
  const gear = gearOf(loot);
  return { stars: starsOf(loot), pieces: gear.length, gear: { and: gear.map(lootName) } };
}

/** "Soap (2★) ×2, Rocks (junk)". */
export function withCopies<Id>(cards: readonly Id[], label: (id: Id) => Message): Value {
  return {
    commas: [...new Set(cards)].map((id) =>
      message('copies', { card: label(id), copies: cards.filter((card) => card === id).length }),
    ),
  };
}

/** "**5**, 2, 1": highest first, since only that one counts. */
export function flipList(flips: readonly number[]): Value {
  return {
    commas: flips
      .toSorted((a, b) => b - a)
      .map((number, index) => (index === 0 ? message('best-flip', { number }) : number)),
  };
}
