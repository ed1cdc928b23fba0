import {
  at,
  pileSize,
  putOnTop,
  removeOne,
  stackOn,
  type Referee,
  type Seat,
} from '../../../engine/index.ts';
import {
  SURVIVOR_CARDS,
  SURVIVOR_IDS,
  type SurvivorId,
  type SurvivorKind,
} from '../components/survivor-cards.ts';
import type { Event } from '../events.ts';
import type { State } from '../state.ts';

const CARDS_DRAWN = 2;
const CARDS_PLAYED = 2;

function inOrder(cards: readonly SurvivorId[]): SurvivorId[] {
  return cards.toSorted((a, b) => SURVIVOR_IDS.indexOf(a) - SURVIVOR_IDS.indexOf(b));
}

export function handOf(state: State, seat: Seat): SurvivorId[] {
  return inOrder([...at(state.position.players, seat).kept, ...at(state.secrets, seat).drawn]);
}

export function ofKind(cards: readonly SurvivorId[], kind: SurvivorKind): SurvivorId[] {
  return cards.filter((id) => SURVIVOR_CARDS[id].kind === kind);
}

/** Each different pair that a hand can pick beside its burdens, or all that it has when that is no more. */
export function picksOf(hand: readonly SurvivorId[]): SurvivorId[][] {
  const free = hand.filter((id) => SURVIVOR_CARDS[id].kind !== 'burden');
  if (free.length <= CARDS_PLAYED) return [free];
  const picks: SurvivorId[][] = [];
  free.forEach((one, index) => {
    for (const other of free.slice(index + 1)) {
      if (!picks.some(([a, b]) => a === one && b === other)) picks.push([one, other]);
    }
  });
  return picks;
}

export function withBurdens(pick: readonly SurvivorId[], hand: readonly SurvivorId[]): SurvivorId[] {
  return [...pick, ...ofKind(hand, 'burden')];
}

export function without(cards: readonly SurvivorId[], taken: readonly SurvivorId[]): SurvivorId[] {
  const rest = [...cards];
  for (const card of taken) removeOne(rest, card);
  return rest;
}

export function discard(state: State, cards: readonly SurvivorId[]): void {
  for (const card of cards) putOnTop(state.survivorDiscards, card);
}

/** The discards are shuffled into a new deck when a draw needs them. */
export function drawCards(state: State, seat: Seat, referee: Referee<Event>): void {
  const { chance } = referee;
  const cards = chance.drawMany(state.survivorDeck, CARDS_DRAWN, [seat]);
  if (cards.length < CARDS_DRAWN && pileSize(state.survivorDiscards) > 0) {
    stackOn(state.survivorDeck, state.survivorDiscards);
    chance.reshuffle('survivor', state.survivorDeck);
    cards.push(...chance.drawMany(state.survivorDeck, CARDS_DRAWN - cards.length, [seat]));
  }
  at(state.secrets, seat).drawn.push(...cards);
  referee.tell({ kind: 'drew', seat, cards }, [seat]);
}
