import { at, sumOf, type Referee, type Seat } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Gear, LootId, Pack, PowerKind } from '../pack/index.ts';
import type { State } from '../state.ts';

export function starsOf(pack: Pack, loot: readonly LootId[]): number {
  return sumOf(loot, (id) => pack.loot.card(id).stars);
}

export function gearOf(pack: Pack, loot: readonly LootId[]): Gear[] {
  return pack.gear.filter(({ id }) => loot.includes(id));
}

/** Gear of one kind does not stack, so only the strongest counts. 0 for someone who has none. */
export function powerOf(pack: Pack, loot: readonly LootId[], kind: PowerKind): number {
  let strongest = 0;
  for (const { id, power, amount } of pack.gear)
    if (power === kind && amount > strongest && loot.includes(id)) strongest = amount;
  return strongest;
}

/** For what happens only to someone who holds it. */
export function rescueOf(pack: Pack): Gear {
  if (!pack.rescue) throw new Error('This pack has nothing to eat.');
  return pack.rescue;
}

/** Discarded loot never comes back, so the deck can run dry. */
export function scavenge(state: State, seat: Seat, count: number, referee: Referee<Event>): void {
  if (count === 0) return;
  const cards = referee.chance.drawMany(state.lootDeck, count, 'all');
  at(state.position.players, seat).loot.push(...cards);
  referee.tell({ kind: 'looted', seat, cards, short: cards.length < count });
}
