import { expect, it } from 'vitest';
import { HORDE, house, HUMANS, pack, scene } from './scene.ts';

const ALL = house('square').openings.map(({ id }) => id);

it('a barricade takes an action to put up or down, and stops both sides', () => {
  const match = scene('square', { ada: { at: 'P10' }, zombies: ['Q10'] });
  match.act('barricade ada back-door');
  expect(match.events()).toEqual([{ kind: 'barricaded', human: 'ada', opening: 'back-door' }]);
  expect(match.human('ada').actions).toBe(1);
  expect(match.why('attack ada z1').id).toBe('refuse-out-of-reach');
  match.horde([], 'send all back-door');
  expect(match.zombieAt(1)).toBe('Q10');
  expect(match.events().map(({ kind }) => kind)).toEqual(['marched', 'spawned']);
  match.act('unbar ada back-door');
  expect([match.human('ada').actions, match.state.position.barricades]).toEqual([1, []]);
});

it.each([
  [['Q10', 'R10', 'R11', 'S11'], 0],
  [['Q10', 'R10', 'R11'], 1],
  [['Q10', 'R10', 'R11', 'S12'], 1],
  [['Q10', 'Q9', 'P9', 'P10'], 1],
])('a crowd on %j leaves %i barricades up', (zombies, left) => {
  const match = scene('square', { zombies, barricades: ['back-door'] });
  match.act('end');
  expect(match.state.position.barricades).toHaveLength(left);
});

it.each(['square', 'hex'] as const)('a hunting horde breaks into a barred %s house by itself', (edition) => {
  const inside = { ada: { at: 'H10' }, bram: { at: 'I10' }, cleo: { at: 'J10' }, dev: { at: 'K10' } };
  const match = scene(edition, { ...inside, barricades: ALL, zombies: ['R9', 'R10', 'R11', 'R12'] });
  while (match.state.position.barricades.length === ALL.length && !match.outcome()) match.horde();
  expect(match.state.position.round).toBeLessThan(12);
});

it('the zombies win when the last round ends', () => {
  const match = scene('square');
  match.state.position.round = pack.lastRound;
  match.horde();
  expect(match.outcome()).toEqual({ winners: [HORDE], placings: [1, 2] });
});

it.each([
  ['wins with the option', {}, { winners: [HUMANS], placings: [2, 1] }],
  ['does not win without it', { options: {} }, undefined],
  ['does not win with a zombie inside', { zombies: ['H8'] }, undefined],
  ['does not win before the search is done', { carOpen: false }, undefined],
])('sealing the house %s', (_, change, outcome) => {
  const barricades = ALL.filter((id) => id !== 'back-door');
  const match = scene('square', {
    ada: { at: 'P10' },
    barricades,
    carOpen: true,
    options: { seal: 'on' },
    ...change,
  });
  match.act('barricade ada back-door');
  expect(match.outcome()).toEqual(outcome);
});

it.each([
  ['square', 'lounge-window', []],
  ['square', 'front-door', ['side-door']],
  ['hex', 'front-door', []],
  ['hex', 'kitchen-window', []],
] as const)(
  'on a %s grid, four sent at the %s gather on one side and break it',
  (edition, target, others) => {
    const aboard = { where: 'car' } as const;
    const match = scene(edition, {
      ...{ ada: aboard, bram: aboard, cleo: aboard, dev: aboard },
      zombies: ['S2', 'S4', 'S5', 'S6'],
      barricades: [target, ...others],
    });
    match.horde([], `send 4 ${target}`);
    for (let round = 0; round < 14; round++) {
      // Newcomers are taken off, so that the four get no help.
      match.state.position.zombies.length = 4;
      match.horde();
    }
    expect(match.state.position.barricades).toHaveLength(others.length);
  },
);
