import { at, sumOf, type Referee, type Seat } from '../../../engine/index.ts';
import { GEAR_IDS, LOOT_CARDS, type GearId, type LootId } from '../components/loot-cards.ts';
import type { Event } from '../events.ts';
import type { State } from '../state.ts';

export function starsOf(loot: readonly LootId[]): number {
  return sumOf(loot, (id) => LOOT_CARDS[id].stars);
}

export function gearOf(loot: readonly LootId[]): GearId[] {
  return GEAR_IDS.filter((id) => loot.includes(id));
}

/** Discarded loot never comes back, so the deck can run dry. */
export function scavenge(state: State, seat: Seat, count: number, referee: Referee<Event>): void {
  if (count === 0) return;
  const cards = referee.chance.drawMany(state.lootDeck, count, 'all');
  at(state.position.players, seat).loot.push(...cards);
  referee.tell({ kind: 'looted', seat, cards, short: cards.length < count });
}
