import { describe, expect, test } from 'vitest';
import { playout } from '../../../src/engine/playout.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { silver as ruleset } from '../../../src/games/silver/index.ts';
import { position } from '../../support/position.ts';
import { begun, components, pack, silver } from './city.ts';
import { village } from './village.ts';

const game = ruleset.make(village, 'village');

describe('a pack with every id renamed', () => {
  const kinds = [
    'buildings',
    'streets',
    'tokens',
    'characters',
    'items',
    'indoor',
    'looting',
    'events',
    'missions',
    'specials',
  ];
  const ids = [...kinds.flatMap((kind) => Object.keys(components[kind])), ...pack.exitCards.ids];
  const alias = (id) => (ids.includes(id) ? `id-${ids.indexOf(id)}` : id);
  /** These hold words of the rules or of the language, some of which are also ids. */
  const KEPT = ['kind', 'en', 'icon'];
  const renamed = (value, key = '') => {
    if (typeof value === 'string') return KEPT.includes(key) ? value : alias(value);
    if (Array.isArray(value)) return value.map((one) => renamed(one));
    if (value === null || typeof value !== 'object') return value;
    return Object.fromEntries(Object.entries(value).map(([name, one]) => [alias(name), renamed(one, name)]));
  };
  const other = ruleset.make(renamed(components), 'renamed');

  test('has no faults', () => expect(ruleset.faults(renamed(components))).toEqual([]));

  test.each(silver.variants)('plays the same game of $id', ({ id, players }) => {
    const ended = (one, variant) =>
      playout(
        one,
        setupFor(one, variant, Math.max(players.min, Math.min(2, players.max))),
        5,
        () => 'computer',
      ).state;
    expect(ended(other, alias(id))).toEqual(renamed(ended(silver, id)));
  });

  test('refuses the saves of the first', () => {
    expect(other.saves.schema.safeParse(begun(['pilot']).state).success).toBe(false);
  });
});

describe('figures come from the pack', () => {
  function party(...cast) {
    const match = position(game, { players: cast.length });
    match.state.position.first = 0;
    cast.forEach((character, seat) => match.play(seat, `pick ${character}`));
    return match;
  }

  test('a healer treats a neighbour by their own figure', () => {
    const match = party('nurse', 'smith');
    match.state.position.players[1].health = 1;
    match.play(0, 'heal smith');
    expect(match.state.position.players[1].health).toBe(5);
  });

  test('a cheer adds its stamina', () => expect(party('nurse', 'vicar').state.position.turn.stamina).toBe(5));

  test('a skill is worded from its figures, and counts in the odds', () => {
    const hand = game.wording.hand(party('smith').view(0));
    expect(hand).toContain('Adds 2 to rolls with fists or hammer');
    expect(hand).toContain('Using hammer: 4+ on a d8');
  });
});

describe('a scenario', () => {
  const dash = () => position(game, { variant: 'dash' });

  test('begins from its position, with nothing to pick', () => {
    const { position: now } = dash().state;
    expect(now).toMatchObject({
      round: 4,
      level: 2,
      players: [{ character: 'smith', health: 2, hand: null, pack: ['herb'] }],
    });
    expect(now.buildings.map(({ explored }) => explored)).toEqual([false, false, true, false]);
    expect(now.zombies).toHaveLength(1);
  });

  test('is scored by its tallies', () => {
    const match = dash();
    match.play(0, 'move b10');
    match.play(0, 'end');
    expect(game.outcome(match.state)).toMatchObject({ winners: [0], score: 112 });
  });

  test('ends with its last turn', () => {
    const match = dash();
    match.state.position.players[0].health = 9;
    match.play(0, 'end');
    match.play(0, 'end');
    expect(match.state.position).toMatchObject({ round: 5, ending: 'bombed' });
    expect(game.outcome(match.state)).toMatchObject({ winners: [], score: 0 });
  });
});
