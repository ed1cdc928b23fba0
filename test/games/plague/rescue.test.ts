import { expect, it } from 'vitest';
import { t } from '../../../src/games/plague/locales/index.ts';
import { nameOf } from '../../../src/games/plague/names.ts';
import { CAR_DOOR, HORDE, HUMANS, pack, scene } from './scene.ts';

it('healing brings a neighbour round, to act from the next round', () => {
  const match = scene('square', { ada: { at: 'H10', items: ['bandage'] }, bram: { at: 'I10', lives: 0 } });
  match.act('use ada bandage bram');
  expect(match.human('bram')).toMatchObject({ lives: 1, actions: 0 });
  match.horde();
  expect(match.human('bram').actions).toBe(2);
});

it('only the unconscious are lifted, and not diagonally', () => {
  const match = scene('square', {
    ada: { at: 'C8' },
    bram: { at: 'D9', lives: 0 },
    cleo: { at: 'C9', lives: 1 },
  });
  expect(match.why('lift ada bram').id).toBe('refuse-far-from-fallen');
  expect(match.why('lift ada cleo').id).toBe('refuse-can-walk');
});

it('a carrier moves one square an action, cannot fight or search, and sets down free', () => {
  const match = scene('square', { ada: { at: 'J7' }, bram: { at: 'J8', lives: 0 }, zombies: ['I7'] });
  match.act('lift ada bram');
  for (const move of ['attack ada z1', 'search ada'])
    expect(match.why(move)).toMatchObject({ id: 'refuse-carrying', other: nameOf(pack, 'bram') });
  expect(match.why('move ada j9')).toMatchObject({ id: 'refuse-too-far', steps: 2, limit: 1 });
  match.act('move ada j8');
  match.act('lower ada j9');
  expect(match.human('bram')).toMatchObject({ at: 'J9', where: 'ground', lives: 0 });
});

it('zombies attack the carrier, who lets go on fainting', () => {
  const match = scene('hex', {
    ada: { at: 'H10', lives: 1 },
    bram: { at: 'G10', lives: 0 },
    zombies: ['I10'],
  });
  match.act('lift ada bram');
  match.horde([1, 6]);
  expect(match.human('ada')).toMatchObject({ lives: 0, carrying: null });
  expect(match.human('bram').where).toBe('ground');
  expect(match.human('bram').at).not.toBe('H10');
});

it('the carried board with the carrier and win, while those left behind do not', () => {
  const match = scene('square', {
    players: 5,
    ada: { at: CAR_DOOR, actions: 3 },
    bram: { at: 'H5', lives: 0 },
    carOpen: true,
  });
  match.act('lift ada bram');
  match.act('board ada');
  expect(match.offers(HUMANS).find(({ verb }) => verb === 'start').confirm).toBe(
    t('offer-start.confirm', { others: { and: [nameOf(pack, 'cleo'), nameOf(pack, 'dev')] } }),
  );
  match.act('start ada', [6]);
  expect(match.outcome()).toEqual({ winners: [1, 2], placings: [3, 1, 2, 5, 4] });
});

it('those in the car can fight a zombie at a door, and get out by a free one', () => {
  const match = scene('square', { ada: { where: 'car', items: ['bat'] }, zombies: [CAR_DOOR] });
  expect(match.why('leave ada g5').id).toBe('refuse-no-free-door');
  match.act('attack ada z1', [6]);
  match.act('leave ada g5');
  expect(match.human('ada')).toMatchObject({ where: 'ground', at: CAR_DOOR });
});

it('the zombies win when nobody is conscious', () => {
  const down = { lives: 0 };
  const match = scene('hex', {
    ada: { at: 'H10', lives: 1 },
    bram: down,
    cleo: down,
    dev: down,
    zombies: ['I10'],
  });
  match.horde([5, 1]);
  expect(match.outcome()).toEqual({ winners: [HORDE], placings: [1, 2] });
});

it('a carrier who faints does not drop their friend through a barricade', () => {
  const match = scene('square', {
    ada: { at: 'J7', lives: 1 },
    bram: { at: 'I7', lives: 0 },
    barricades: ['side-door'],
    zombies: ['J8'],
  });
  match.act('lift ada bram');
  match.horde([1, 6]);
  expect(match.human('bram').at).toBe('I7');
});

it('a zombie pushed from inside the car goes straight back from its door', () => {
  const match = scene('square', { ada: { where: 'car', items: ['knife'] }, zombies: [CAR_DOOR] });
  match.act('attack ada z1', [5]);
  expect(match.zombieAt(1)).toBe('G6');
});
