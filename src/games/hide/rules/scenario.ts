import { at, pileOf, stackOn, type Pile, type Referee } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack } from '../pack/index.ts';
import type { Start, Tally } from '../pack/schema.ts';
import type { Position, State } from '../state.ts';
import { drawCards } from './hand.ts';
import { survivorsOf, zombiesOf } from './seating.ts';
import { bestSurvivors, starsAt, winnersOf } from './winning.ts';

/** The cards that a starting position takes out of each deck before it is shuffled. */
export function placedBy(
  start: Start | undefined,
): Record<'survivor' | 'zombie' | 'loot' | 'characters', string[]> {
  const { seats = [], survivorDeck = [], zombieDeck = [], lootDeck = [] } = start ?? {};
  return {
    survivor: [...seats.flatMap(({ hand }) => hand), ...survivorDeck],
    zombie: zombieDeck,
    loot: [...seats.flatMap(({ loot }) => loot), ...lootDeck],
    characters: seats.flatMap(({ character }) => character ?? []),
  };
}

export function stack(pile: Pile<string>, top: readonly string[] = []): void {
  stackOn(pile, pileOf(top));
}

/** Takes the place of the deal and of the flip for first player. The decks are stacked after the deal. */
export function arrange(state: State, start: Start, referee: Referee<Event>): void {
  const { position } = state;
  position.players.forEach((player, seat) => {
    const { zombie = false, hand = [], loot = [] } = start.seats[seat] ?? {};
    if (zombie) player.bittenIn = 0;
    else if (hand.length === 0) drawCards(state, seat, referee);
    at(state.secrets, seat).drawn.push(...hand);
    player.loot.push(...loot);
    if (hand.length > 0) referee.tell({ kind: 'drew', seat, cards: [...hand] }, [seat]);
    if (loot.length > 0) referee.tell({ kind: 'looted', seat, cards: [...loot], short: false });
  });
  position.first = start.first === undefined ? at(survivorsOf(position), 0) : start.first - 1;
  stack(state.survivorDeck, start.survivorDeck);
  stack(state.lootDeck, start.lootDeck);
}

/** Of a finished game, for the first seat. */
export function talliesOf(pack: Pack, position: Position): Record<Tally, number> {
  const { bittenIn } = at(position.players, 0);
  const stars = starsAt(pack, position, 0);
  const rivals = survivorsOf(position).filter((seat) => seat !== 0);
  return {
    stars,
    survived: Number(bittenIn === null),
    won: Number(winnersOf(pack, position).includes(0)),
    richest: Number(bestSurvivors(pack, position).includes(0)),
    rounds: bittenIn === null ? position.round : Math.max(0, bittenIn - 1),
    lead: stars - Math.max(0, ...rivals.map((seat) => starsAt(pack, position, seat))),
    bitten: zombiesOf(position).filter((seat) => seat !== 0 && at(position.players, seat).bittenIn !== 0)
      .length,
  };
}
