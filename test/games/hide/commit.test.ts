import { describe, expect, it } from 'vitest';
import { pileOf } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { playout } from '../../../src/engine/playout.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { position } from '../../support/position.ts';
import { hide } from './first-edition.ts';
import { edited, gameOf, scenario } from './other-packs.ts';

const start = {
  seats: [{ hand: ['knife', 'car'] }, { hand: ['cellar', 'axe'] }, { hand: ['bunker', 'dog'] }],
  survivorDeck: ['sneeze', 'sneeze', 'shop', 'phone', 'baby', 'bat'],
  zombieDeck: ['seek-3', 'seek-4'],
};
const game = gameOf(edited({ drawAhead: true, scenarios: { trial: scenario({ start }) } }));
const table = (options = {}) => position(game, { variant: 'trial', players: 3, options });
const awaited = (match) => match.waiting().map(({ seat }) => seat);

describe('drawing ahead', () => {
  it.each([2, 4, 6])('leaves the game of %i just as it is when all draw in turn', (players) => {
    const [ahead, inTurn] = [game, hide].map((each) =>
      playout(each, setupFor(each, 'standard', players), players, () => 'random'),
    );
    const told = ({ events }) => events.filter(({ kind }) => kind !== 'drew');
    expect(told(ahead)).toEqual(told(inTurn));
    expect(ahead.state).toEqual(inTurn.state);
  });

  it('stops at someone whose draw needs a reshuffle', () => {
    const match = table();
    match.state.survivorDeck = pileOf(['car', 'car', 'car']);
    for (const seat of [0, 1, 2]) match.play(seat, match.moves(seat)[0]);
    expect([1, 2, 0].map((seat) => match.view(seat).own.drawn.length)).toEqual([2, 0, 0]);
    expect(match.moves(2)).toEqual([]);
  });

  it('is explained with the cards', () => {
    const match = table();
    expect(game.wording.dm(match.view(1), match.events(1), seatNumbers)).toContain('commit your cards');
    expect(game.wording.dm(match.view(0), match.events(0), seatNumbers)).not.toContain('commit');
  });
});

describe('a committed hand', () => {
  it('is played with its burdens when its turn comes, and its owner is never awaited', () => {
    const match = table();
    match.play(1, 'play shop cellar');
    match.play(0, 'play knife car');
    expect(match.events().at(-1)).toMatchObject({ seat: 1, cards: ['cellar', 'shop', 'phone'] });
    expect(awaited(match)).toEqual([2]);
  });

  it('shows nobody else anything', () => {
    const match = table();
    const seen = () =>
      JSON.stringify([match.waiting(), [0, 2, 'spectator'].map((viewer) => match.view(viewer))]);
    const before = seen();
    expect(match.play(1, 'commit cellar axe')).toMatchObject({ events: [], turnEnded: false });
    expect(seen()).toBe(before);
  });

  it('can be changed', () => {
    const match = table();
    match.play(1, 'commit cellar axe');
    match.play(1, 'commit axe shop');
    match.play(0, 'play knife car');
    expect(match.state.position.players[1].played).toEqual(['axe', 'shop', 'phone']);
  });

  it('can be taken back', () => {
    const match = table();
    match.play(1, 'commit cellar axe');
    match.play(1, 'commit later');
    match.play(0, 'play knife car');
    expect(awaited(match)).toEqual([1]);
  });

  it('must be in the hand', () => {
    expect(table().refusal(2, 'commit cellar axe')).toContain('`commit bunker bat`');
  });

  it('has no place when all choose at once', () => {
    expect(table({ pace: 'chat' }).moves(2)).toEqual(['play bunker bat']);
  });
});
