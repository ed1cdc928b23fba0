import { at, byImportance, type Names, type News, type Seat } from '../../engine/index.ts';
import type { Cell } from '../../grid/index.ts';
import type { Event } from './events.ts';
import type { Infection } from './state.ts';
import type { Hands } from './view.ts';
import { news } from './wording/news.ts';
import type { Pack } from './pack/index.ts';

// What the poster tells, from every event of a finished game.

/** An Infection card, under the seat that held it last. A card that was never shown is revealed at the end. */
export interface CardLife {
  readonly seat: Seat;
  readonly card: Infection;
  readonly dealt: number;
  readonly revealed: number;
}

const TURNING_POINTS = 3;

function byRound(events: readonly Event[]): Event[][] {
  const rounds: Event[][] = [[]];
  for (const event of events) {
    if (event.kind === 'round') rounds.push([]);
    rounds.at(-1)?.push(event);
  }
  return rounds;
}

function revealsIn(event: Event): { seat: Seat; card: Infection }[] {
  if (event.kind === 'cards-shown') return event.shown;
  if (event.kind === 'turned' && event.willing) return [{ seat: event.seat, card: 'infected' }];
  return event.kind === 'died' ? (event.cards ?? []).map((card) => ({ seat: event.seat, card })) : [];
}

export function cardLives(events: readonly Event[], hands: Hands): CardLife[] {
  const held: { seat: Seat; card: Infection; dealt: number }[] = [];
  const lives: CardLife[] = [];
  const reveal = (seat: Seat, card: Infection, revealed: number): void => {
    const index = held.findIndex((one) => one.seat === seat && one.card === card);
    // With a fever the first cards are in hand before any event.
    const dealt = index < 0 ? 0 : at(held.splice(index, 1), 0).dealt;
    lives.push({ seat, card, dealt, revealed });
  };
  const rounds = byRound(events);
  rounds.forEach((some, round) => {
    some.forEach((event, index) => {
      for (const { seat, card } of revealsIn(event)) reveal(seat, card, round);
      const seen = some[index + 1];
      if (event.kind !== 'cards-taken' || seen?.kind !== 'card-seen') return;
      if (event.from === null)
        held.push(...seen.cards.map((card) => ({ seat: event.seat, card, dealt: round })));
      else for (const one of held) if (one.seat === event.from) one.seat = event.seat;
    });
  });
  hands.forEach((cards, seat) => {
    for (const card of cards) reveal(seat, card, rounds.length - 1);
  });
  return lives.sort((a, b) => a.dealt - b.dealt);
}

/** Every cell that a seat's figure stood on, in order. */
export function routeTaken(events: readonly Event[], seat: Seat): Cell[] {
  return events.flatMap((event) => {
    if (event.kind === 'pushed' && event.other === seat) return [event.from, event.to];
    return event.kind === 'walked' && event.seat === seat ? event.path : [];
  });
}

/**
 * A check at which everyone showed clean turned nothing, and one that turned a player is told by the turning.
 * Escapes are told beside the map.
 */
const UNTOLD: readonly Event['kind'][] = [
  'briefed',
  'card-seen',
  'heliport-seen',
  'cards-called',
  'cards-shown',
  'fled',
];

/** The most important events, in the order of happening. Among equals, the first and then the last are kept. */
export function turningPoints(
  pack: Pack,
  events: readonly Event[],
  names: Names,
): (News & { round: number })[] {
  const lines = byRound(events.filter(({ kind }) => !UNTOLD.includes(kind))).flatMap((some, round) =>
    news(pack, some, names, 'spectator').map((line) => ({ ...line, round })),
  );
  const ranked = new Set([...byImportance(lines).slice(0, 1), ...byImportance(lines.toReversed())]);
  const chosen = [...ranked].slice(0, TURNING_POINTS);
  return lines.filter((line) => chosen.includes(line));
}
