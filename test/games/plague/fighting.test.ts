import { expect, it } from 'vitest';
import { word } from '../../../src/engine/index.ts';
import { nameOf } from '../../../src/games/plague/names.ts';
import type { FindId } from '../../../src/games/plague/pack/index.ts';
import { HUMANS, pack, scene } from './scene.ts';

const hall = (items: FindId[], ...zombies: string[]) =>
  scene('square', { ada: { at: 'H10', items }, zombies });

it.each([
  [[6, 6], undefined],
  [[6, 5], 'I10'],
  [[5, 5], 'J10'],
  [[4], 'I10'],
])('bare hands rolling %j leave the zombie at %s', (dice, at) => {
  const match = hall([], 'I10');
  match.act('attack ada z1', dice);
  expect(match.zombieAt(1)).toBe(at);
});

it('a push shoves the whole line, unless something stands behind it', () => {
  const match = hall(['knife'], 'I10', 'J10');
  match.act('attack ada z1', [5]);
  expect([match.zombieAt(1), match.zombieAt(2)]).toEqual(['J10', 'K10']);

  const cornered = scene('square', {
    ada: { at: 'O10', items: ['knife'] },
    zombies: ['P10'],
    barricades: ['back-door'],
  });
  cornered.act('attack ada z1', [5]);
  expect(cornered.zombieAt(1)).toBe('P10');
});

it('on hexes a push goes straight on from the attacker', () => {
  const match = scene('hex', { ada: { at: 'C13', items: ['knife'] }, zombies: ['C14'] });
  match.act('attack ada z1', [5]);
  expect(match.zombieAt(1)).toBe('D15');
});

it('aim adds one to the next attack only, does not stack, and does not save a 1', () => {
  const match = scene('hex', { ada: { at: 'H10', items: ['bat'], actions: 5 }, zombies: ['I10', 'G10'] });
  match.act('aim ada');
  expect(match.why('aim ada').id).toBe('refuse-already-aiming');
  expect(match.offers(HUMANS).find(({ text }) => text === 'attack ada z1').detail).toContain('50%');
  match.act('attack ada z1', [4]);
  match.act('attack ada z2', [4]);
  expect([match.zombieAt(1), match.zombieAt(2)]).toEqual([undefined, 'G10']);
  match.act('aim ada');
  match.act('attack ada z2', [1]);
  expect(match.events()[0]).toMatchObject({ kind: 'attacked', aimed: true, result: 'action-lost' });
});

it('melee does not reach diagonally or through a wall', () => {
  const match = scene('square', { ada: { at: 'H9', items: ['bat'] }, zombies: ['I8', 'H10'] });
  for (const zombie of ['z1', 'z2']) expect(match.why(`attack ada ${zombie}`).id).toBe('refuse-out-of-reach');
});

it('a gun needs range and sight, and fires past figures and through windows', () => {
  const match = hall(['pistol'], 'I10', 'M10', 'N10', 'H8');
  expect(match.moves(HUMANS).filter((move) => move.startsWith('shoot'))).toEqual([
    'shoot ada z1',
    'shoot ada z2',
  ]);
  expect(match.why('shoot ada z3')).toMatchObject({ id: 'refuse-out-of-range', distance: 6, range: 5 });
  expect(match.why('shoot ada z4').id).toBe('refuse-out-of-sight');

  const window = (barricades: string[]) =>
    scene('square', { ada: { at: 'G8', items: ['pistol'] }, zombies: ['C8'], barricades });
  expect(window([]).moves(HUMANS)).toContain('shoot ada z1');
  expect(window(['lounge-window']).why('shoot ada z1').id).toBe('refuse-out-of-sight');
});

it('an empty pistol is no better than fists until it is reloaded', () => {
  const match = scene('hex', { ada: { at: 'H10', items: ['pistol', 'ammo'] }, zombies: ['I10'] });
  expect(match.why('use ada ammo').id).toBe('refuse-nothing-to-reload');
  match.act('shoot ada z1', [1]);
  match.act('attack ada z1', [6, 2]);
  match.act('use ada ammo');
  match.act('shoot ada z1', [6]);
  expect(match.zombieAt(1)).toBeUndefined();
});

it('the double-barrel survives its first Oops', () => {
  const match = hall(['double-barrel'], 'J10');
  match.act('shoot ada z1', [1]);
  match.act('shoot ada z1', [1]);
  match.horde([1]);
  expect(match.why('shoot ada z1').id).toBe('refuse-gun-empty');
});

it("the chainsaw's Oops takes a life instead of the turn", () => {
  const match = hall(['chainsaw'], 'I10');
  match.act('attack ada z1', [1]);
  expect(match.human('ada')).toMatchObject({ lives: 3, actions: 1 });
});

it('a shotgun also rolls against all who touch its target, and asks first if one is a friend', () => {
  const match = scene('square', {
    ada: { at: 'G10', items: ['shotgun'] },
    bram: { at: 'I10' },
    zombies: ['J10', 'K10'],
  });
  expect(match.offers(HUMANS).find(({ text }) => text === 'shoot ada z1').confirm).toContain(
    word(nameOf(pack, 'bram')),
  );
  match.act('shoot ada z1', [2, 6, 5]);
  expect([match.zombieAt(1), match.zombieAt(2), match.human('bram').lives]).toEqual(['J10', undefined, 3]);
});
