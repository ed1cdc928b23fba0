import { describe, expect, it } from 'vitest';
import { pileSize } from '../../../src/engine/index.ts';
import { position } from '../../support/position.ts';
import { arrange, played, playedTo, player, playRound } from './arrange.ts';
import { hide } from './first-edition.ts';

/** Round 2 begins with seats 0 and 1 newly bitten and seat 2 alive. */
const twoZombies = (zombieDeck, options = {}) =>
  playedTo(['bitten', 'bitten'], {
    hands: [['market'], ['shop'], ['cupboard']],
    horde: ['bite-4', 'hunter'],
    zombieDeck,
    options,
  });
const HORDE = ['seek-3', 'seek-3'];
const questions = (match) => match.waiting().map(({ seat, question }) => `${seat} ${question}`);

describe('zombie players', () => {
  const deck = [...HORDE, 'bite-1', 'bite-2', 'hunter', 'seek-5', 'seek-7'];

  it('pick at the same time, before any survivor plays', () => {
    const match = twoZombies(deck);
    expect(questions(match)).toEqual(['0 keep', '1 keep']);
    expect([match.moves(0), match.moves(1), match.moves(2)]).toEqual([
      ['keep bite-1', 'keep bite-2'],
      ['keep hunter', 'keep seek-5'],
      [],
    ]);
  });

  it('are refused a card that they did not draw, and a survivor’s move', () => {
    const match = twoZombies(deck);
    expect(match.refused(0, 'keep hunter')).toMatchObject({
      id: 'keep-card-not-held',
      choices: { or: [{ values: { move: 'keep bite-1' } }, { values: { move: 'keep bite-2' } }] },
    });
    expect(match.refused(0, 'play shop')).toEqual({ id: 'asked-to-keep' });
  });

  it('show their cards to nobody, other zombies included', () => {
    const match = twoZombies(deck);
    match.play(0, 'keep bite-1');
    for (const viewer of [1, 2, 'spectator']) {
      expect(JSON.stringify([match.view(viewer), match.events(viewer)])).not.toMatch(/bite-[12]/);
    }
  });

  it('put their rejects under the deck in drawing order, whoever answers first', () => {
    const match = twoZombies(deck);
    match.play(1, 'keep hunter');
    match.play(0, 'keep bite-1');
    expect(match.state.zombieDeck.faceDown.toReversed()).toEqual(['seek-7', 'bite-2', 'seek-5']);
    expect(playRound(match).state.position.attack.cards.map(({ card }) => card)).toEqual([
      ...HORDE,
      'bite-1',
      'hunter',
    ]);
  });

  it('are asked even when their two cards are alike', () => {
    expect(twoZombies([...HORDE, ...Array(4).fill('hunter')]).moves(0)).toEqual(['keep hunter']);
  });

  it('wait their turn to draw another’s reject from the last of the deck', () => {
    const match = twoZombies([...HORDE, 'bite-1', 'bite-2', 'hunter']);
    expect(questions(match)).toEqual(['0 keep']);
    match.play(0, 'keep bite-1');
    expect(match.moves(1)).toEqual(['keep hunter', 'keep bite-2']);
  });

  it('lay the last card unasked, or nothing when there is none', () => {
    const match = twoZombies([...HORDE, 'bite-1']);
    expect(questions(match)).toEqual(['2 play']);
    expect(match.state.secrets.map(({ laid }) => laid)).toEqual([['bite-1'], [], []]);
  });

  it('do not end the game by drawing a last card that they put back', () => {
    const match = twoZombies([...HORDE, 'seek-3', 'seek-3', 'seek-3']);
    match.play(0, 'keep seek-3');
    match.play(1, 'keep seek-3');
    expect(playRound(match).state.position).toMatchObject({ over: false, round: 3, threat: 1 });
  });
});

describe('the First card', () => {
  it('passes clockwise to the next survivor', () => {
    const match = playedTo(['bitten'], {
      hands: [['cupboard'], ['market'], ['cupboard']],
      horde: ['bite-4'],
    });
    expect(match.state.position).toMatchObject({ first: 2, target: 2 });
  });
});

describe('the end', () => {
  it('comes with the round that empties the deck, whose loot counts', () => {
    expect(played({ hands: [['cupboard'], ['shop']], loot: [['radio']], zombieDeck: [] }).outcome()).toEqual({
      winners: [1],
      placings: [2, 1],
    });
  });

  it('is shared between equals, and a second piece of gear scores', () => {
    const match = played({
      hands: [['knife'], ['knife'], ['knife']],
      loot: [['soap'], ['rocks'], ['crowbar', 'crowbar']],
      zombieDeck: [],
    });
    expect(match.outcome()).toEqual({ winners: [0, 2], placings: [1, 3, 1] });
  });

  it('goes to a survivor with no stars over any zombie', () => {
    const match = playedTo(['bitten'], {
      hands: [['market'], ['cupboard']],
      horde: ['bite-4'],
      zombieDeck: [],
    });
    expect(match.outcome()).toEqual({ winners: [1], placings: [2, 1] });
  });

  it.each([
    ['win', [0, 1]],
    ['lose', [1]],
  ])('comes early when all are bitten; with the last bitten to %s, the winners are %j', (choice, winners) => {
    const games = [1, 2, 3, 4, 5].map((seed) => {
      const match = arrange({
        hands: [['car'], []],
        horde: ['bite-4'],
        options: { 'last-bitten': choice },
        seed,
      });
      Object.assign(player(match, 1), { bittenIn: 0, stage: 'done' });
      return playRound(match);
    });
    expect(games.find((match) => player(match, 0).bittenIn === 1).outcome().winners).toEqual(winners);
  });

  it('of a solo game is a win alive and a loss bitten', () => {
    expect(played({ hands: [['cupboard']], zombieDeck: [] }).outcome()).toEqual({ winners: [0], score: 1 });
    expect(playedTo(['bitten'], { hands: [['car']], horde: ['bite-4'] }).outcome()).toEqual({
      winners: [],
      score: 0,
    });
  });
});

describe('the quick pace', () => {
  const options = { pace: 'quick' };

  it('has a shorter deck and asks everyone at once', () => {
    const match = position(hide, { players: 5, options });
    expect([pileSize(match.state.zombieDeck) + 2, match.waiting().length]).toEqual([24, 5]);
  });

  it('asks zombies and survivors together', () => {
    expect(questions(twoZombies(Array(8).fill('hunter'), options))).toEqual(['0 keep', '1 keep', '2 play']);
  });

  it('hides each choice until the last, then shows them in order of play', () => {
    const match = arrange({ hands: [['shop'], ['shop']], options });
    match.play(1, 'play shop');
    expect(JSON.stringify([match.view('spectator'), match.events(0)])).not.toContain('shop');
    match.play(0, 'play shop');
    expect(match.events().slice(0, 3)).toMatchObject([
      { seat: 0, target: true },
      { seat: 1, target: false },
      { targets: [0] },
    ]);
  });
});
