import { expect, it } from 'vitest';
import { findName, nameOf } from '../../../src/games/plague/names.ts';
import { planMarch } from '../../../src/games/plague/rules/zombies/march.ts';
import { position } from '../../support/position.ts';
import { HORDE, pack, plague, scene } from './scene.ts';

it('the host names the zombie player, or lots are drawn', () => {
  const zombieSeat = (seed: number, options = {}) =>
    position(plague, { players: 3, seed, options }).state.position.zombieSeat;
  expect(zombieSeat(1, { zombie: '2' })).toBe(2);
  expect(new Set(Array.from({ length: 20 }, (_, seed) => zombieSeat(seed))).size).toBe(3);
});

it('the human players are awaited together, act in any order, and finish by running out of actions', () => {
  const match = scene('square', { players: 5 });
  const awaited = () => match.waiting().map(({ seat }) => seat);
  match.play(3, 'move cleo c9');
  match.play(1, 'end');
  expect(awaited()).toEqual([2, 3, 4]);
  expect(match.refused(2, 'move cleo d9')).toMatchObject({
    id: 'refuse-not-yours',
    who: nameOf(pack, 'cleo'),
    yours: { and: [nameOf(pack, 'bram')] },
  });
  expect(match.play(3, 'move cleo e9').turnEnded).toBe(true);
  match.play(4, 'end');
  match.play(2, 'end');
  expect(awaited()).toEqual([HORDE]);
});

it('one tap moves and attacks with all, exactly as previewed', () => {
  const match = scene('square', { ada: { at: 'J10' }, zombies: ['I10', 'L10', 'P10'] });
  match.act('end');
  expect(
    planMarch(pack, match.view(HORDE)).map(({ zombie, attacks, victim }) => [
      zombie.number,
      attacks,
      victim?.id,
    ]),
  ).toEqual([
    [1, 2, 'ada'],
    [2, 1, 'ada'],
    [3, 0, undefined],
  ]);
  expect(match.offers(HORDE)[0].text).toBe('advance');
  match.horde([1, 2, 5]);
  expect([1, 2, 3].map(match.zombieAt)).toEqual(['I10', 'K10', 'N10']);
  expect(match.events()).toContainEqual({
    kind: 'mauled',
    human: 'ada',
    at: 'J10',
    zombies: [1, 2],
    dice: [1, 2, 5],
    wounds: 1,
    lives: 3,
  });
});

it('a crowd flows round its victim instead of queueing', () => {
  const match = scene('square', { ada: { at: 'R15' }, zombies: ['Q15', 'P15'] });
  match.horde([1, 1]);
  match.horde([1, 1, 1]);
  expect(match.events().find(({ kind }) => kind === 'mauled')).toMatchObject({
    human: 'ada',
    zombies: expect.arrayContaining([1, 2]),
  });
});

it('the nearest few are sent, orders can be undone, and they stand from turn to turn', () => {
  const match = scene('square', { zombies: ['T1', 'L2', 'L5'] });
  match.act('end');
  expect(match.play(HORDE, 'send 2 car').undoable).toBe(true);
  for (let turn = 0; turn < 4; turn++) match.horde();
  expect([2, 3].map(match.zombieAt)).toEqual(['G2', 'G5']);
  expect(match.state.position.zombies[0].goal).toEqual({ kind: 'hunt' });
});

it('one zombie can be ordered to a cell by itself', () => {
  const match = scene('square', { zombies: ['R15'] });
  match.act('end');
  expect(match.refused(HORDE, 'order s15').id).toBe('refuse-pick-first');
  match.horde([], 'pick z1', 'order s15');
  match.horde();
  expect(match.zombieAt(1)).toBe('S15');
});

it('zombies walk in at an edge, up to four for each human, with the risen extra', () => {
  const match = scene('square', { zombies: [...'CDEFGHIJKLMNOPQR'].map((column) => `${column}1`) });
  match.horde([], 'send all hold');
  expect(match.state.position.zombies).toHaveLength(16);
  match.state.position.zombies[0].origin = 'risen';
  match.horde();
  expect(match.zombieAt(17)).toMatch(/^(A\d+|T\d+|[A-T]1|[A-T]16)$/);
});

it('the zombie player is not asked to move an empty horde', () => {
  const match = scene('square', { zombies: [] });
  match.act('end');
  expect(match.state.position).toMatchObject({ round: 2, side: 'humans' });
});

it.each([
  ['move h12', { id: 'refuse-no-human', form: 'move WHO TO' }],
  ['move ada z99', { id: 'refuse-no-cell', last: 'T16' }],
  ['move ada a8', { id: 'refuse-cell-taken', cell: 'A8' }],
  ['move ada d6', { id: 'refuse-cell-filled', obstacle: { id: 'obstacle-bush' }, cell: 'D6' }],
  ['move ada e8', { id: 'refuse-too-far', steps: 5, limit: 4, actions: 2 }],
  ['use ada first aid', { id: 'refuse-lacks-item', item: findName(pack, 'first-aid'), count: 0 }],
  ['advance', { id: 'refuse-zombies-only' }],
])('"%s" is refused with its cause', (move, reason) => {
  expect(scene('square').why(move)).toMatchObject(reason);
});
