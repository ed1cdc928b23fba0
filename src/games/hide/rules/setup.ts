import { cut, pileOf, seatsOf, at, type Referee, type Setup } from '../../../engine/index.ts';
import { CHARACTER_IDS } from '../components/characters.ts';
import { LOOT_CARDS, LOOT_DECK, type LootId } from '../components/loot-cards.ts';
import { SURVIVOR_DECK } from '../components/survivor-cards.ts';
import { ZOMBIE_DECK } from '../components/zombie-cards.ts';
import type { Event } from '../events.ts';
import type { State } from '../state.ts';
import { drawCards } from './hand.ts';
import { zombieDeckSize } from './horde.ts';
import { beginRound } from './round.ts';

/** Players flip loot in turn, and the first to see a star keeps that card and goes first. */
export function flipForFirst(state: State, referee: Referee<Event>): void {
  const { position, lootDeck } = state;
  const { chance } = referee;
  const start = chance.pick('first-player', seatsOf(position.players.length));
  const junk: LootId[] = [];
  const flip = (): LootId => at(chance.drawMany(lootDeck, 1, 'all'), 0);
  let card = flip();
  for (; LOOT_CARDS[card].stars === 0; card = flip()) junk.push(card);
  position.first = (start + junk.length) % position.players.length;
  at(position.players, position.first).loot.push(card);
  chance.reshuffle('loot', lootDeck, junk);
  referee.tell({ kind: 'first', seat: position.first, card });
}

export function setUp({ seats, options }: Setup, referee: Referee<Event>): State {
  const { chance } = referee;
  const quick = options.pace === 'quick';
  const boxed = chance.shuffle('zombie', ZOMBIE_DECK);
  const characters = chance.drawMany(chance.shuffle('character', CHARACTER_IDS), seats, 'all');
  const state: State = {
    position: {
      quick,
      lastBittenLose: options['last-bitten'] === 'lose',
      over: false,
      round: 0,
      threat: 0,
      cardsLeft: 0,
      first: 0,
      target: 0,
      players: characters.map((character) => ({
        character,
        bittenIn: null,
        stage: 'waiting',
        kept: [],
        played: [],
        loot: [],
      })),
      attack: null,
      unplayed: [],
    },
    secrets: characters.map(() => ({ drawn: [], chosen: [], dealt: [], laid: [] })),
    survivorDeck: chance.shuffle('survivor', SURVIVOR_DECK),
    survivorDiscards: pileOf(),
    zombieDeck: cut(boxed, zombieDeckSize(seats, quick)),
    horde: pileOf(),
    boxed,
    zombieDiscards: [],
    lootDeck: chance.shuffle('loot', LOOT_DECK),
    lootDiscards: [],
  };
  for (const seat of seatsOf(seats)) drawCards(state, seat, referee);
  if (seats > 1) flipForFirst(state, referee);
  beginRound(state, referee);
  return state;
}
