import { describe, expect, it } from 'vitest';
import { pileOf, pileSize } from '../../../src/engine/index.ts';
import { createReferee } from '../../../src/engine/play.ts';
import { flipForFirst } from '../../../src/games/hide/rules/setup.ts';
import { stanceOf } from '../../../src/games/hide/rules/stance.ts';
import { position } from '../../support/position.ts';
import { arrange, played, player, strikes } from './arrange.ts';
import { hide, pack } from './first-edition.ts';

describe('setting up', () => {
  it('uses decks of 60, 60, 60 and 24', () => {
    expect(
      [pack.survivor.copies, pack.zombie.copies, pack.loot.copies, pack.fightDeck].map((deck) => deck.length),
    ).toEqual([60, 60, 60, 24]);
  });

  it.each([1, 4, 6])('counts out ten zombie cards for each of %i, and lays two face down', (players) => {
    const { state } = position(hide, { players });
    expect([pileSize(state.horde), pileSize(state.zombieDeck)]).toEqual([2, players * 10 - 2]);
  });

  it('deals two cards each, and two more only when a turn begins', () => {
    const match = position(hide, { players: 3 });
    const { first } = match.state.position;
    expect([0, 1, 2].map((seat) => match.view(seat).own.hand.length)).toEqual(
      [0, 1, 2].map((seat) => (seat === first ? 4 : 2)),
    );
  });

  it('flips loot from seat to seat until a star, which its finder keeps; the junk goes back', () => {
    const { state } = arrange({
      hands: [[], [], []],
      lootDeck: ['rocks', 'cans', 'glass', 'rocks', 'crowbar', 'radio'],
    });
    flipForFirst(pack, state, createReferee({ below: () => 0, die: () => 1 }).referee);
    expect(state.position.first).toBe(1);
    expect(state.position.players.map(({ loot }) => loot)).toEqual([[], ['crowbar'], []]);
    expect(pileSize(state.lootDeck)).toBe(5);
  });

  it('has no flip in a solo game', () => {
    expect(position(hide).view(0).lootLeft).toBe(60);
  });
});

describe('a survivor’s turn', () => {
  it('offers each different pair as one tap', () => {
    const match = arrange({ hands: [['car', 'axe', 'car', 'cellar'], []] });
    expect(match.moves(0)).toEqual(['play cellar axe', 'play cellar car', 'play axe car', 'play car car']);
    expect(match.offers(0).every(({ rank, confirm }) => rank === 0 && confirm === undefined)).toBe(true);
  });

  it('takes typed cards in either order', () => {
    const match = arrange({ hands: [['cellar', 'axe', 'car'], []] });
    match.play(0, 'play car cellar');
    expect(player(match, 0).played).toEqual(['cellar', 'car']);
  });

  it('discards what is not played', () => {
    const match = arrange({ hands: [['cellar', 'axe', 'bat', 'car'], []] });
    match.state.survivorDeck = pileOf(['shop', 'shop']);
    match.play(0, 'play cellar axe');
    expect(match.view(0).own.hand).toEqual([]);
    expect(match.state.survivorDiscards.faceDown).toEqual(['bat', 'car']);
  });

  it('plays burdens on top of two cards, counts their noise and then discards them', () => {
    const match = played({ hands: [['cellar', 'bat', 'dog', 'baby']] });
    expect(match.events()[0]).toMatchObject({ cards: ['cellar', 'bat', 'baby', 'dog'], noise: 7 });
    expect(player(match, 0).kept).toEqual(['cellar', 'bat']);
  });

  it.each([
    [['car', 'dog', 'dog', 'baby'], 'play car'],
    [['sneeze', 'dog', 'dog', 'baby'], 'play'],
  ])('still asks the owner of %j, who has no choice', (hand, move) => {
    expect(arrange({ hands: [hand, []] }).moves(0)).toEqual([move]);
  });

  it('shuffles the discards into a new deck in the middle of a draw', () => {
    const match = arrange({ hands: [['cellar', 'axe', 'bat'], []] });
    match.state.survivorDeck = pileOf(['shop']);
    match.play(0, 'play cellar axe');
    expect(match.view(1).own.hand).toEqual(['bat', 'shop']);
  });

  it.each([
    ['play cellar shotgun', { id: 'play-card-not-held', word: 'shotgun' }],
    ['play constructor axe', { id: 'play-card-not-held', word: 'constructor' }],
    ['play cellar', { id: 'play-wrong-count', wanted: 2 }],
    ['play cellar dog', { id: 'play-burden-named' }],
    ['play axe axe', { id: 'play-card-twice', card: { en: 'Axe' } }],
    ['keep bite-2', { id: 'asked-to-play' }],
    ['eat', { id: 'asked-to-play' }],
  ])('refuses "%s"', (text, reason) => {
    expect(arrange({ hands: [['cellar', 'axe', 'car', 'dog'], []] }).refused(0, text)).toMatchObject(reason);
  });
});

describe('played cards', () => {
  it('use the better of two, and of two equals the louder', () => {
    expect(stanceOf(pack, ['knife', 'axe'], [])).toMatchObject({ weapon: 'axe', flips: 4 });
    expect(stanceOf(pack, ['treehouse', 'locker'], [])).toMatchObject({ hiding: 'locker', hide: 5 });
  });

  it('count a backup’s noise', () => {
    expect(stanceOf(pack, ['shotgun', 'axe'], []).noise).toBe(5);
  });
});

describe('noise', () => {
  const hands = [['shop'], ['market'], ['market'], ['shop']];

  it.each([
    [0, [1]],
    [1, [1, 2]],
    [2, [1, 2, 0]],
    [5, [1, 2, 0, 3]],
  ])('of 2, 3, 3 and 2 with %i Hunters makes targets of %j', (hunters, targets) => {
    const match = played({ hands, horde: ['seek-3', ...Array(hunters).fill('hunter')] });
    expect(strikes(match).map(({ seat }) => seat)).toEqual(targets);
  });

  it('must be higher to take the Target card', () => {
    const match = arrange({ hands });
    const holders = [0, 1, 2].map((seat) => match.play(seat, match.moves(seat)[0]).state.position.target);
    expect(holders).toEqual([0, 1, 1]);
  });

  it('leaves the first player the target when all are silent, even against Sneakers', () => {
    const match = played({ hands: [['cupboard'], ['cupboard']], loot: [['sneakers'], []] });
    expect(strikes(match)).toMatchObject([{ seat: 0 }]);
  });
});

describe('loot', () => {
  it('is drawn for both scavenge cards, whatever Sneakers do to their noise', () => {
    const match = played({ hands: [['shop', 'car']], loot: [['sneakers', 'sneakers']] });
    expect(match.events()[0].noise).toBe(2);
    expect(player(match, 0)).toMatchObject({
      kept: [],
      loot: ['sneakers', 'sneakers', 'soap', 'soap', 'soap'],
    });
  });

  it('is one more a round with Flashlights, and only when scavenging', () => {
    const gear = ['flashlight', 'flashlight'];
    expect([
      stanceOf(pack, ['shop', 'car'], gear).loot,
      stanceOf(pack, ['cellar', 'axe'], gear).loot,
    ]).toEqual([4, 0]);
  });

  it('has no power in the round that it is found', () => {
    expect(player(played({ hands: [['car']], lootDeck: ['flashlight', 'soap'] }), 0).loot).toEqual([
      'flashlight',
    ]);
  });

  it('goes in order of play when it runs short', () => {
    const match = played({ hands: [['shop'], ['shop'], ['shop']], lootDeck: ['soap', 'soap', 'radio'] });
    expect(match.state.position.players.map(({ loot }) => loot)).toEqual([['soap', 'soap'], ['radio'], []]);
    expect(match.events()).toContainEqual({ kind: 'looted', seat: 2, cards: [], short: true });
  });
});
