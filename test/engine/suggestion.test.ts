import { expect, test } from 'vitest';
import { suggestionFor } from '../../src/engine/suggestion.ts';
import { games } from '../../src/games/index.ts';

const gameOf = (id: string) => games.find((game) => game.id === id);

test.each([
  ['silver', { won: true }, { variant: 'daughter' }],
  ['silver', { variant: 'vip', won: true }, { variant: 'keep-running' }],
  ['silver', { variant: 'daughter', players: 4, won: true }, { variant: 'watch-your-back' }],
  ['silver', { variant: 'freedom', players: 4, won: true }, { options: { map: 'random' } }],
  ['silver', {}, { options: { length: 'short' } }],
  ['silver', { options: { length: 'short' } }, { options: { map: 'random' } }],
  ['zeds', { won: true }, { options: { difficulty: 'hard' } }],
  ['zeds', {}, { options: { difficulty: 'easy' } }],
  ['zeds', { options: { difficulty: 'hard' }, won: true }, undefined],
  ['plague', { variant: 'square', players: 2 }, { variant: 'hex' }],
  ['plague', { variant: 'hex', players: 2 }, { options: { map: 'random' } }],
  ['hide', { players: 3 }, { options: { pace: 'quick' } }],
  ['hide', { players: 3, options: { pace: 'quick', 'last-bitten': 'lose' } }, undefined],
])('after %s %j comes %j', (id, played, next) => {
  const suggestion = suggestionFor(gameOf(id), {
    variant: 'standard',
    options: {},
    players: 1,
    won: false,
    ...played,
  });
  expect(suggestion).toEqual(next && { ...next, label: expect.anything() });
});

test('the ladder has each of Silver City’s missions once', () => {
  const { ladder, variants } = gameOf('silver');
  expect(ladder.toSorted()).toEqual(variants.map(({ id }) => id).sort());
});
