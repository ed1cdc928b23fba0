import { describe, expect, it } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { simulate } from '../../../src/engine/simulate.ts';
import { position } from '../../support/position.ts';
import { arrange, playedTo } from './arrange.ts';
import { hide } from './first-edition.ts';
import { newest } from './newest-edition.ts';

const choice = (match, seat) => hide.computer(match.view(seat), legalMoves(hide, match.state, seat)).text;

describe('the computer', () => {
  it('defends itself when it is sure to be attacked', () => {
    expect(choice(arrange({ hands: [['cellar', 'axe', 'market', 'shop']] }), 0)).toBe('play cellar axe');
  });

  it('scavenges when it is behind and someone else is far louder', () => {
    const match = arrange({
      hands: [
        ['warehouse', 'market', 'baby'],
        ['curtains', 'knife', 'market', 'shop'],
      ],
      loot: [['radio', 'radio']],
      zombieDeck: [],
    });
    match.play(0, 'play warehouse market');
    expect(choice(match, 1)).toBe('play market shop');
  });

  it.each([
    ['succumb', Array(6).fill('radio')],
    ['eat', ['soap']],
  ])('chooses to %s when cornered, if its last rival holds %j', (move, riches) => {
    const scene = { hands: [['market'], ['cellar']], horde: ['bite-4'], loot: [['protein-bar'], riches] };
    expect(choice(playedTo(['cornered'], scene), 0)).toBe(move);
  });

  it('as a zombie keeps a Seek that beats the hiding place it has seen', () => {
    const zombieDeck = ['hunter', 'hunter', 'seek-3', 'seek-6'];
    expect(
      choice(playedTo(['bitten'], { hands: [['market'], ['cellar']], horde: ['bite-4'], zombieDeck }), 0),
    ).toBe('keep seek-6');
  });
});

describe('the balance', () => {
  const run = (players, games, options = {}, playerAt = () => 'computer') =>
    simulate(newest, {
      setup: setupFor(newest, 'standard', players, options),
      games,
      firstSeed: 2_000_000,
      playerAt,
    });

  it('has solo won 20-45% of the time', () => {
    const { rate } = run(1, 1500).winsBySeat[0];
    expect(rate).toBeGreaterThan(0.2);
    expect(rate).toBeLessThan(0.45);
  });

  it('has the horde beat four players 10-35% of the time', () => {
    const { rate } = run(4, 300).rates['horde wins'];
    expect(rate).toBeGreaterThan(0.1);
    expect(rate).toBeLessThan(0.35);
  });

  it('rewards skill: the computer is best survivor half as often again as any random player', () => {
    const { rates } = run(4, 600, {}, (seat) => (seat === 0 ? 'computer' : 'random'));
    const [skilled, ...random] = [0, 1, 2, 3].map((seat) => rates[`seat ${seat} is best survivor`].rate);
    expect(skilled).toBeGreaterThan(1.5 * Math.max(...random));
  });

  it.each([
    [4, 15],
    [6, 20],
  ])('lets %i finish at chat pace within %i waits', (players, waits) => {
    expect(run(players, 60, { pace: 'chat' }).spreads.waits.median).toBeLessThanOrEqual(waits);
  });

  it.each([
    ['chat', 15],
    ['printed', 20],
  ])('gives two players at %s pace %i zombie cards', (pace, cards) => {
    const { threat, cardsLeft } = position(newest, { players: 2, options: { pace } }).state.position;
    expect(threat + cardsLeft).toBe(cards);
  });

  it('lets five finish the quick pace within 12 waits', () => {
    expect(run(5, 100, { pace: 'quick' }).spreads.waits.median).toBeLessThanOrEqual(12);
  });
});
