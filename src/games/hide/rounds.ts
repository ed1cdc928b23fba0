import type { Seat } from '../../engine/index.ts';
import type { Event } from './events.ts';
import type { LootId } from './pack/index.ts';

export type EventOf<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>;

export function only<Kind extends Event['kind']>(events: readonly Event[], kind: Kind): EventOf<Kind>[] {
  return events.filter((event): event is EventOf<Kind> => event.kind === kind);
}

/** A run of events, cut where each round begins. The first part is whatever came before, and may be empty. */
export function byRound(events: readonly Event[]): Event[][] {
  const rounds: Event[][] = [[]];
  for (const event of events) {
    if (event.kind === 'round') rounds.push([]);
    rounds.at(-1)?.push(event);
  }
  return rounds;
}

export function lootDrawn(events: readonly Event[], seat: Seat): LootId[] {
  return only(events, 'looted').flatMap((event) => (event.seat === seat ? event.cards : []));
}
