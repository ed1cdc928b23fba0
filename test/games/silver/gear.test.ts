import { describe, expect, test } from 'vitest';
import { packLayout } from '../../../src/games/silver/rules/backpack.ts';
import { scene, sheltered } from './city.ts';

function inGunShop(...cards: string[]) {
  const table = scene({ athlete: 'S8', thug: 'T8' });
  table.openUp('Gun Shop');
  table.building('Gun Shop').boxes = 3;
  for (const card of cards.toReversed()) table.nextLoot(card);
  return table;
}

describe('the backpack', () => {
  test('is a grid: an item may be turned, but spare cells alone are not enough', () => {
    expect(packLayout('pilot', ['rifle'])).toBeUndefined();
    expect(packLayout('pilot', ['medkit', 'medkit'])).toBeUndefined();
    expect(packLayout('pilot', ['medkit', 'bat', 'gun'])?.filter(({ turned }) => turned)).toHaveLength(1);
  });

  test('can be sorted out of turn, for free', () => {
    const table = sheltered(['pilot', 'doctor']);
    table.equip(1, 'bat', 'gun');
    table.play(1, 'equip gun');
    expect([table.player(1).hand, table.player(1).pack, table.stamina()]).toEqual(['gun', ['bat'], 5]);
  });

  test('a dropped item goes back to the stock, where nobody can pick it up', () => {
    const table = sheltered(['doctor', 'pilot']);
    table.play(0, 'drop medkit');
    expect([table.player(0).pack, table.now().stock.medkit]).toEqual([[], 8]);
    expect(table.moves(0).filter((text) => text.includes('medkit'))).toEqual([]);
  });
});

describe('looting', () => {
  test('gives the common half, and the extra for this building', () => {
    const table = inGunShop('Locked cabinet');
    table.play(0, 'loot');
    expect([
      table.player(0).hand,
      table.player(0).pack,
      table.stamina(),
      table.building('Gun Shop').boxes,
    ]).toEqual(['rifle', ['ammo'], 5, 2]);
  });

  test('a weapon comes with no ammo of its own', () => {
    const table = sheltered(['pilot']);
    table.building('School').boxes = 1;
    table.nextLoot('Dead officer');
    table.play(0, 'loot');
    expect(table.player(0)).toMatchObject({ hand: 'gun', pack: [] });
  });

  test('a firearm that has run out is found as ammo, and anything else as nothing', () => {
    const table = inGunShop('Locked cabinet', 'Kit bag');
    Object.assign(table.now().stock, { rifle: 0, bat: 0 });
    table.play(0, 'loot');
    table.play(0, 'loot');
    expect(table.player(0)).toMatchObject({ hand: null, pack: ['ammo', 'ammo'] });
  });

  test('the closet zombie attacks at once, and stops further looting', () => {
    const table = inGunShop('Zombie in the closet');
    table.play(0, 'loot', [5]);
    expect([table.player(0).health, table.zombies().length]).toEqual([5, 1]);
    expect(table.refusal(0, 'loot')).toContain('There is a zombie in the Gun Shop');
  });

  test('a find that does not fit cannot be passed on: drop it, or something else, and then give it', () => {
    const table = inGunShop('Bathroom cabinet');
    table.equip(0, 'barricade', 'barricade');
    table.play(0, 'loot');
    expect(table.moves(0)).toEqual(['drop medkit', 'drop barricade']);
    expect(table.refusal(0, 'give thug medkit')).toContain('Your pack is too full');
    table.play(0, 'drop barricade');
    table.play(0, 'give thug medkit');
    expect(table.player(1).pack).toEqual(['medkit']);
  });

  test('an empty deck is made anew from its discards', () => {
    const table = inGunShop();
    table.state.piles.looting.faceDown = [];
    table.state.discards.looting = [1, 1, 1];
    table.play(0, 'loot');
    expect(table.state.piles.looting.faceDown).toEqual([1, 1]);
  });
});

describe('exchanging', () => {
  function offered() {
    const table = sheltered(['soldier', 'doctor']);
    for (const step of ['doctor', 'give ammo', 'ask medkit', 'send']) table.play(0, `trade ${step}`);
    return table;
  }

  test('costs 1 stamina however much changes hands, until another action', () => {
    const table = sheltered(['soldier', 'doctor']);
    table.play(0, 'give doctor ammo');
    table.play(0, 'give doctor ammo');
    expect([table.stamina(), table.waiting()]).toEqual([3, [{ seat: 0, question: 'turn' }]]);
    table.play(0, 'move ac9');
    table.play(0, 'give doctor rifle');
    expect(table.stamina()).toBe(1);
  });

  test('is impossible through a wall or a barricade', () => {
    expect(scene({ soldier: 'AB6', doctor: 'AB7' }).refusal(0, 'give doctor ammo')).toContain(
      'no wall or barricade',
    );
    const table = scene({ soldier: 'AC6', doctor: 'AC7' });
    table.openUp('School');
    expect(table.moves(0)).toContain('trade doctor');
    table.door('AC6').barricades = 1;
    expect(table.moves(0)).not.toContain('trade doctor');
  });

  test('an offer waits for its answer, and an accepted one swaps the items', () => {
    const table = offered();
    expect(table.waiting()).toEqual([{ seat: 1, question: 'offer' }]);
    table.play(1, 'trade accept');
    expect([table.player(0).pack, table.player(1).pack, table.stamina()]).toEqual([
      ['ammo', 'medkit'],
      ['ammo'],
      3,
    ]);
  });

  test.each([
    [1, 'decline'],
    [0, 'cancel'],
  ])('seat %i can %s it, and the turn goes on', (seat, step) => {
    const table = offered();
    table.play(seat, `trade ${step}`);
    expect([table.player(1).pack, table.waiting()]).toEqual([['medkit'], [{ seat: 0, question: 'turn' }]]);
  });

  test('a counter-offer goes back at no further cost', () => {
    const table = offered();
    for (const step of ['counter', 'ask ammo', 'send']) table.play(1, `trade ${step}`);
    table.play(0, 'trade accept');
    expect([table.player(1).pack, table.stamina()]).toEqual([['ammo', 'ammo'], 3]);
  });

  test('an offer cannot be accepted once its item is gone', () => {
    const table = offered();
    table.play(1, 'drop medkit');
    expect(table.refusal(1, 'trade accept')).toContain('an item is gone');
  });

  test('a gift must fit', () => {
    const table = sheltered(['doctor', 'athlete']);
    table.equip(1, 'medkit');
    expect(table.refusal(0, 'give athlete medkit')).toContain('has no room');
  });

  test('a body is searched from its own cell, for 1 stamina in all', () => {
    const table = sheltered(['pilot', 'soldier', 'doctor']);
    table.player(1).status = 'dead';
    expect(table.refusal(0, 'search soldier rifle')).toContain("Stand on a dead player's cell");
    table.play(0, 'move ad8');
    table.play(0, 'search soldier rifle');
    table.play(0, 'search soldier ammo');
    expect([table.player(0).hand, table.player(1).pack, table.stamina()]).toEqual(['rifle', ['ammo'], 3]);
  });
});

describe('medkits', () => {
  test.each([
    ['pilot', 1, 3],
    ['pilot', 5, 6],
    ['doctor', 1, 4],
  ])('take the %s from %i health to %i', (character, before, after) => {
    const table = sheltered([character]);
    table.equip(0, 'medkit');
    table.player(0).health = before;
    table.play(0, 'heal');
    expect([table.player(0).health, table.player(0).pack, table.stamina()]).toEqual([after, [], 4]);
  });

  test('only the doctor can treat a neighbour, by 2', () => {
    const table = sheltered(['doctor', 'pilot']);
    table.player(1).health = 1;
    table.play(0, 'heal pilot');
    expect(table.player(1).health).toBe(3);
    table.play(0, 'end');
    table.equip(1, 'medkit');
    table.player(0).health = 1;
    expect(table.refusal(1, 'heal doctor')).toContain('Only the Doctor');
  });
});
