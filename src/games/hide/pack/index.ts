import { sumOf, type Text } from '../../../engine/index.ts';
import type {
  Character,
  CharacterId,
  FightCard,
  LootId,
  Power,
  WrittenLootCard,
  WrittenSurvivorCard,
  WrittenZombieCard,
} from './cards.ts';
import { deckOf, type Deck } from './deck.ts';
import type { Components } from './schema.ts';

export type { Character, CharacterId, Look, LootId, SurvivorId, ZombieId } from './cards.ts';

/** `value` is the hide number, the Fight cards flipped or the loot drawn. A burden's is 0. */
export type SurvivorCard = WrittenSurvivorCard & { readonly value: number };
/** `value` is the best hiding place that it finds, or the Fight cards that it flips. A Hunter's is 0. */
export type ZombieCard = WrittenZombieCard & { readonly value: number };
export type LootCard = WrittenLootCard & { readonly kind: 'junk' | 'gear' | 'valuable' };
export type SurvivorKind = SurvivorCard['kind'];
export type ZombieKind = ZombieCard['kind'];
export type PowerKind = Power['kind'];

export interface Gear {
  readonly id: LootId;
  readonly name: Text;
  readonly power: PowerKind;
  /** The noise taken off, or the cards flipped or drawn. */
  readonly amount: number;
}

export interface Pack extends Pick<Components, 'maxPlayers' | 'drawAhead' | 'zombieDeck' | 'scenarios'> {
  readonly survivor: Deck<SurvivorCard>;
  readonly zombie: Deck<ZombieCard>;
  readonly loot: Deck<LootCard>;
  readonly characters: Deck<Character>;
  /** From the lowest number up. */
  readonly fightCards: readonly FightCard[];
  /** The number on every Fight card. */
  readonly fightDeck: readonly number[];
  readonly gear: readonly Gear[];
  /** The one piece of gear that can be eaten after a lost fight. */
  readonly rescue: Gear | undefined;
  /** The numbers on the Bite cards, from the lowest up. */
  readonly bites: readonly number[];
  /** How many of the zombie cards are Hunters. */
  readonly hunters: number;
  /** What a loot card is worth on average. */
  readonly starsPerCard: number;
  /** The chances of a bite that have been worked out. */
  readonly odds: Map<number, number>;
}

function survivorValue(card: WrittenSurvivorCard): number {
  switch (card.kind) {
    case 'hiding':
      return card.hide;
    case 'weapon':
      return card.flips;
    case 'scavenge':
      return card.noise;
    case 'burden':
      return 0;
  }
}

function zombieValue(card: WrittenZombieCard): number {
  if (card.kind === 'hunter') return 0;
  return card.kind === 'seek' ? card.seek : card.flips;
}

function lootKind({ power, stars }: WrittenLootCard): LootCard['kind'] {
  if (power) return 'gear';
  return stars === 0 ? 'junk' : 'valuable';
}

function amountOf(power: Power): number {
  if (power.kind === 'quiet') return power.noise;
  return power.kind === 'extraLoot' ? power.cards : power.flips;
}

const oneOfEach = (characters: Components['characters']): Record<CharacterId, Character & { copies: 1 }> =>
  Object.fromEntries(Object.entries(characters).map(([id, each]) => [id, { ...each, copies: 1 }]));

export function packOf(components: Components): Pack {
  const { maxPlayers, drawAhead, zombieDeck, scenarios } = components;
  const zombie = deckOf(components.zombieCards, (card) => ({ value: zombieValue(card) }));
  const loot = deckOf(components.lootCards, (card) => ({ kind: lootKind(card) }));
  const fightCards = Object.values(components.fightCards)
    .filter(({ copies }) => copies > 0)
    .sort((a, b) => a.number - b.number);
  const gear = loot.ids.flatMap((id): Gear[] => {
    const { name, power } = loot.card(id);
    return power ? [{ id, name, power: power.kind, amount: amountOf(power) }] : [];
  });
  return {
    maxPlayers,
    drawAhead,
    zombieDeck,
    scenarios,
    survivor: deckOf(components.survivorCards, (card) => ({ value: survivorValue(card) })),
    zombie,
    loot,
    characters: deckOf(oneOfEach(components.characters), () => ({})),
    fightCards,
    fightDeck: fightCards.flatMap(({ number, copies }) => Array.from({ length: copies }, () => number)),
    gear,
    rescue: gear.find(({ power }) => power === 'rescue'),
    bites: zombie.cards.flatMap((card) => (card.kind === 'bite' ? [card.value] : [])).sort((a, b) => a - b),
    hunters: zombie.copies.filter((id) => zombie.card(id).kind === 'hunter').length,
    starsPerCard: sumOf(loot.cards, ({ stars, copies }) => stars * copies) / Math.max(1, loot.copies.length),
    odds: new Map(),
  };
}
