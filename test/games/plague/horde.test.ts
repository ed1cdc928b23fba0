import { expect, it } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { plague } from '../../../src/games/plague/index.ts';
import { position } from '../../support/position.ts';
import { HORDE, scene } from './scene.ts';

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
  expect(match.refusal(2, 'move cleo d9')).toContain("Cleo is another player's. You play Bram.");
  expect(match.play(3, 'move cleo e9').turnEnded).toBe(true);
  match.play(4, 'end');
  match.play(2, 'end');
  expect(awaited()).toEqual([HORDE]);
});

it('one tap moves and attacks with all, exactly as previewed', () => {
  const match = scene('square', { ada: { at: 'J10' }, zombies: ['I10', 'L10', 'P10'] });
  match.act('end');
  expect(plague.wording.prompt(match.view(HORDE), seatNumbers)).toContain(
    '3 attacks on Ada (4 lives, 70% to wound) by Z1 and Z2',
  );
  expect(match.offers(HORDE)[0].text).toBe('advance');
  match.horde([1, 2, 5]);
  expect([1, 2, 3].map(match.zombieAt)).toEqual(['I10', 'K10', 'N10']);
  expect(match.story()).toContain('Z1 and Z2 attack Ada (🎲 1 2 5): **1 wound**, 3 lives left.');
});

it('a crowd flows round its victim instead of queueing', () => {
  const match = scene('square', { ada: { at: 'R15' }, zombies: ['Q15', 'P15'] });
  match.horde([1, 1]);
  match.horde([1, 1, 1]);
  expect(match.story()).toMatch(/Z1 and Z2.* attack Ada/);
});

it('the nearest few are sent, orders can be undone, and they stand from turn to turn', () => {
  const match = scene('square', { zombies: ['T1', 'L2', 'L5'] });
  match.act('end');
  expect(match.play(HORDE, 'send 2 car').undoable).toBe(true);
  for (let turn = 0; turn < 4; turn++) match.horde();
  expect([2, 3].map(match.zombieAt)).toEqual(['G2', 'G5']);
  expect(match.state.position.zombies[0].order).toEqual({ kind: 'hunt' });
});

it('one zombie can be ordered to a cell by itself', () => {
  const match = scene('square', { zombies: ['R15'] });
  match.act('end');
  expect(match.refusal(HORDE, 'order s15')).toContain('`pick z3`');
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
  ['move h12', 'Say who acts first: `move WHO TO`. You play Ada, Bram, Cleo and Devlin.'],
  ['move ada z99', 'from A1 to T16'],
  ['move ada a8', 'A8 is taken'],
  ['move ada d6', 'The bush fills D6'],
  ['move ada e8', 'E8 is 5 steps away, and Ada can take 4 with 2 actions left.'],
  ['use ada first aid', 'Ada has no first-aid kit. Ada holds nothing.'],
  ['advance', 'Only the zombie player'],
])('"%s" is refused with its cause', (move, reason) => {
  expect(scene('square').why(move)).toContain(reason);
});
