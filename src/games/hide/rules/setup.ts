import { at, cut, pileOf, seatsOf, type Referee, type Setup } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { LootId, Pack } from '../pack/index.ts';
import type { State } from '../state.ts';
import { drawCards, without } from './hand.ts';
import { zombieDeckSize } from './horde.ts';
import { beginRound } from './round.ts';
import { arrange, placedBy, stack } from './scenario.ts';

/** Players flip loot in turn, and the first to see a star keeps that card and goes first. */
export function flipForFirst(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position, lootDeck } = state;
  const { chance } = referee;
  const start = chance.pick('first-player', seatsOf(position.players.length));
  const junk: LootId[] = [];
  const flip = (): LootId => at(chance.drawMany(lootDeck, 1, 'all'), 0);
  let card = flip();
  for (; pack.loot.card(card).stars === 0; card = flip()) junk.push(card);
  position.first = (start + junk.length) % position.players.length;
  at(position.players, position.first).loot.push(card);
  chance.reshuffle('loot', lootDeck, junk);
  referee.tell({ kind: 'first', seat: position.first, card });
}

function deal(pack: Pack, state: State, referee: Referee<Event>): void {
  const seats = state.position.players.length;
  for (const seat of seatsOf(seats)) drawCards(state, seat, referee);
  if (seats > 1) flipForFirst(pack, state, referee);
}

export function setUp(pack: Pack, { variant, seats, options }: Setup, referee: Referee<Event>): State {
  const { chance } = referee;
  const scenario = pack.scenarios[variant];
  const start = scenario?.start;
  const placed = placedBy(start);
  const boxed = chance.shuffle('zombie', without(pack.zombie.copies, placed.zombie));
  stack(boxed, start?.zombieDeck);
  const spare = chance.shuffle('character', without(pack.characters.ids, placed.characters));
  const characters = seatsOf(seats).map(
    (seat) => start?.seats[seat]?.character ?? at(chance.drawMany(spare, 1, 'all'), 0),
  );
  const state: State = {
    position: {
      quick: options.pace === 'quick' || options.pace === 'chat',
      lastBittenLose: options['last-bitten'] === 'lose',
      ...(options.pace === 'chat' && { eatsUnasked: true }),
      ...(scenario && { scenario: variant }),
      ...(scenario?.lastTurn !== undefined && { lastRound: scenario.lastTurn }),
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
    survivorDeck: chance.shuffle('survivor', without(pack.survivor.copies, placed.survivor)),
    survivorDiscards: pileOf(),
    zombieDeck: cut(boxed, start?.zombieDeckSize ?? zombieDeckSize(pack, seats, options.pace)),
    horde: pileOf(),
    boxed,
    zombieDiscards: [],
    lootDeck: chance.shuffle('loot', without(pack.loot.copies, placed.loot)),
    lootDiscards: [],
  };
  if (start) arrange(state, start, referee);
  else deal(pack, state, referee);
  beginRound(pack, state, referee);
  return state;
}
