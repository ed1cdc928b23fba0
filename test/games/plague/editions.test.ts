import { describe, expect, it } from 'vitest';
import { optionsOf } from '../../../src/engine/setup.ts';
import { findName, nameOf, placeName } from '../../../src/games/plague/names.ts';
import { CAR_DOOR, HORDE, HUMANS, pack, plague, scene } from './scene.ts';

describe.each(['square', 'hex'] as const)('on a %s grid', (edition) => {
  const either = <T>(square: T, hex: T) => (edition === 'square' ? square : hex);
  const full = either(2, 4);

  it.each([
    [2, [1, 1, 1, 1]],
    [3, [1, 2, 1, 2]],
    [4, [1, 2, 3, 1]],
    [5, [1, 2, 3, 4]],
    [6, [1, 2, 3, 4, 5]],
  ])('with %i players, one is the zombies and the rest share the humans', (players, seats) => {
    const { position } = scene(edition, { players }).state;
    expect(position.zombieSeat).toBe(HORDE);
    expect(position.humans.map(({ seat }) => seat)).toEqual(seats);
  });

  it('a human has four lives, loses one to each 5 or 6, and faints at none', () => {
    const match = scene(edition, { ada: { at: 'H10' }, zombies: ['I10'] });
    match.horde([4, 5]);
    expect(match.human('ada').lives).toBe(3);
    match.horde([6, 6]);
    match.horde([1, 5]);
    expect(match.human('ada')).toMatchObject({ lives: 0, where: 'ground', actions: 0 });
    expect(match.why('move ada g10').id).toBe('refuse-unconscious');
  });

  it(`an attack on the unconscious kills ${either('without a roll', 'only on 5 or more')}`, () => {
    const match = scene(edition, { ada: { at: 'H10', lives: 0 }, zombies: ['I10'] });
    if (edition === 'hex') {
      match.horde([4, 1]);
      expect(match.human('ada').where).toBe('ground');
    }
    match.horde(either([], [5]));
    expect(match.human('ada').where).toBe('dead');
    expect(match.events()).toContainEqual(expect.objectContaining({ kind: 'mauled', dice: either([], [5]) }));
    expect(match.events()).toContainEqual({ kind: 'died', human: 'ada', zombie: either(2, 4), at: 'H10' });
  });

  it(`one action moves ${either('one or two squares, round a corner but not diagonally', 'one hex')}`, () => {
    const match = scene(edition, { ada: { at: 'Q15', actions: 1 }, zombies: ['C1'] });
    const cells = match.moves(HUMANS).filter((move) => move.startsWith('move ada'));
    expect(cells).toHaveLength(either(10, 6));
    expect(cells.includes('move ada s15')).toBe(either(true, false));
    match.act('move ada r15');
    expect(match.human('ada')).toMatchObject({ at: 'R15', actions: 0 });
  });

  it(`an item takes one action${either(', whatever its card says', ' unless its card says otherwise')}`, () => {
    const match = scene(edition, {
      ada: { lives: 1, items: ['first-aid'] },
      bram: { lives: 1, items: ['bandage'] },
      cleo: { items: ['drink'] },
    });
    for (const move of ['use ada first-aid', 'use bram bandage', 'use cleo drink']) match.act(move);
    expect(match.human('ada')).toMatchObject({ lives: 4, actions: full - either(1, 2), items: [] });
    expect(match.human('bram')).toMatchObject({ lives: 2, actions: full - 1 });
    expect(match.human('cleo').actions).toBe(full - either(1, 0) + 3);
  });

  it(`an item is passed to a neighbour for one action${either(', diagonals included', '')}`, () => {
    const match = scene(edition, {
      ada: { at: 'B4', items: ['ammo'] },
      bram: { at: 'C5' },
      cleo: { at: 'B6' },
    });
    expect(match.why('give ada ammo cleo')).toMatchObject({
      id: 'refuse-far-from-receiver',
      who: nameOf(pack, 'ada'),
    });
    match.act('give ada ammo bram');
    expect([match.human('ada').actions, match.human('bram').items]).toEqual([full - 1, ['ammo']]);
  });

  it.each([
    ['lift ada bram', []],
    ['aim ada', []],
    ['attack ada z1', [2]],
  ])('"%s" takes one action', (move, dice) => {
    const match = scene(edition, { ada: { at: 'H10' }, bram: { at: 'G10', lives: 0 }, zombies: ['I10'] });
    match.act(move, dice);
    expect(match.human('ada').actions).toBe(full - 1);
  });

  it('dropping is free, and the item is gone for good', () => {
    const match = scene(edition, { ada: { items: ['bat'] } });
    match.act('drop ada bat');
    expect(match.human('ada')).toMatchObject({ actions: full, items: [] });
    expect(match.state.position.lying).toEqual([]);
    expect(optionsOf(plague, edition).some(({ id }) => id === 'drops')).toBe(either(true, false));
  });

  it(`${either('nothing', 'a free action')} may follow a melee Oops`, () => {
    const match = scene(edition, { ada: { at: 'H10', items: ['bat'] }, zombies: ['I10'] });
    match.state.position.pending.push('planks');
    const adasMoves = () => match.moves(HUMANS).filter((text) => text.split(' ')[1] === 'ada');
    const free = expect.arrayContaining(['drop ada bat', 'barricade ada front-door']);
    match.act('attack ada z1', [1]);
    expect(adasMoves()).toEqual(either([], free));
    if (edition === 'square') expect(match.why('drop ada bat').id).toBe('refuse-slipped');
    match.act('barricade bram back-door');
    match.horde([1, 1]);
    expect(adasMoves()).toContain('drop ada bat');
  });

  it(`a human who is revived ${either('waits for the next round', 'may drink and act at once')}`, () => {
    const match = scene(edition, {
      ada: { at: 'H10', items: ['bandage'] },
      bram: { at: 'I10', lives: 0, items: ['drink'] },
    });
    match.act('use ada bandage bram');
    expect(match.human('bram').actions).toBe(0);
    expect(match.moves(HUMANS).includes('use bram drink')).toBe(either(false, true));
  });

  it('Lucky Planks can be used while carrying someone', () => {
    const match = scene(edition, { ada: { at: 'H10' }, bram: { at: 'I10', lives: 0 } });
    match.state.position.pending.push('planks');
    match.act('lift ada bram');
    match.act('barricade ada front-door');
    expect(match.state.position.barricades).toHaveLength(1);
  });

  it(`a melee Oops ${either('ends the turn', 'costs only that action')}`, () => {
    const match = scene(edition, { ada: { at: 'H10', items: ['bat'] }, zombies: ['I10'] });
    match.act('attack ada z1', [1]);
    expect(match.human('ada').actions).toBe(either(0, 3));
  });

  it('an Oops empties the AK-47 and costs only the shot, and it still works as a club', () => {
    const match = scene(edition, { ada: { at: 'H10', actions: 2, items: ['ak-47'] }, zombies: ['I10'] });
    match.act('shoot ada z1', [1]);
    expect([match.human('ada').actions, match.zombieAt(1)]).toEqual([1, 'I10']);
    expect(match.why('shoot ada z1')).toMatchObject({ id: 'refuse-gun-empty', gun: findName(pack, 'ak-47') });
    match.act('attack ada z1', [5]);
    expect(match.zombieAt(1)).toBeUndefined();
  });

  it('the car opens when the last place is searched', () => {
    const match = scene(edition, {
      ada: { at: CAR_DOOR },
      bram: { at: 'D3', searched: ['workbench', 'wardrobe', 'dresser', 'larder', 'desk'] },
      deck: ['bat'],
    });
    expect(match.why('board ada')).toMatchObject({
      id: 'refuse-car-shut',
      places: { and: [{ values: { place: placeName(pack, 'boot') } }] },
    });
    match.act('search bram');
    expect(match.events()).toContainEqual({ kind: 'car-opened' });
    expect(match.moves(HUMANS)).toContain('board ada');
  });

  it('boarding takes one action, at either side door and nowhere else', () => {
    const match = scene(edition, {
      ada: { at: CAR_DOOR },
      bram: { at: either('G2', 'F2') },
      cleo: { at: 'I3' },
      carOpen: true,
    });
    match.act('board ada');
    match.act('board bram');
    expect(match.human('bram')).toMatchObject({ where: 'car', actions: full - 1 });
    expect(match.why('board cleo').id).toBe('refuse-far-from-car');
  });

  it(`each try at the engine takes an action and needs a 6${either('', ' and the Keys')}`, () => {
    const match = scene(edition, {
      ada: { where: 'car', items: either([], ['keys']) },
      bram: { where: 'car' },
      carOpen: true,
    });
    expect(match.moves(HUMANS).includes('start bram')).toBe(either(true, false));
    match.act('start ada', [5]);
    expect([match.human('ada').actions, match.outcome()]).toEqual([full - 1, undefined]);
    match.act('start ada', [6]);
    expect(match.outcome()).toEqual({ winners: [HUMANS], placings: [2, 1] });
  });

  it('a zombie at a car door attacks whichever occupant it is told to', () => {
    const match = scene(edition, {
      ada: { where: 'car', lives: 2 },
      bram: { where: 'car' },
      zombies: [CAR_DOOR, 'I3'],
    });
    match.horde([6, 5], 'pick z1', 'order bram', 'pick z2', 'order hold');
    expect([match.human('ada').lives, match.human('bram').lives]).toEqual([2, 2]);
  });
});

it('with the option, a dropped item stays, and another human takes it free', () => {
  const match = scene('square', {
    ada: { at: 'H10', items: ['bat'] },
    bram: { at: 'G10' },
    options: { drops: 'stay' },
  });
  for (const move of ['drop ada bat', 'move ada j10', 'move bram h10', 'take bram bat']) match.act(move);
  expect(match.human('bram')).toMatchObject({ items: ['bat'], actions: 1 });
});
