import { describe, expect, test } from 'vitest';
import { packLayout } from '../../../src/games/silver/rules/gear/backpack.ts';
import { pack, scene, sheltered } from './city.ts';

function inGunShop(...cards: LootingCardId[]) {
  const match = scene({ athlete: 'S8', thug: 'T8' });
  match.openUp('gun-shop');
  match.building('gun-shop').boxes = 3;
  for (const card of cards.toReversed()) match.nextLoot(card);
  return match;
}

describe('the backpack', () => {
  test('is a grid: an item may be turned, but spare cells alone are not enough', () => {
    expect(packLayout(pack, 'pilot', ['rifle'])).toBeUndefined();
    expect(packLayout(pack, 'pilot', ['medkit', 'medkit'])).toBeUndefined();
    expect(packLayout(pack, 'pilot', ['medkit', 'bat', 'gun'])?.filter(({ turned }) => turned)).toHaveLength(
      1,
    );
  });

  test('can be sorted out of turn, for free', () => {
    const match = sheltered(['pilot', 'doctor']);
    match.equip(1, 'bat', 'gun');
    match.play(1, 'equip gun');
    expect([match.player(1).hand, match.player(1).pack, match.stamina()]).toEqual(['gun', ['bat'], 5]);
  });

  test('a dropped item goes back to the stock, where nobody can pick it up', () => {
    const match = sheltered(['doctor', 'pilot']);
    match.play(0, 'drop medkit');
    expect([match.player(0).pack, match.now().stock.medkit]).toEqual([[], 8]);
    expect(match.moves(0).filter((text) => text.includes('medkit'))).toEqual([]);
  });
});

describe('looting', () => {
  test('gives the common half, and the extra for this building', () => {
    const match = inGunShop('locked-cabinet');
    match.play(0, 'loot');
    expect([
      match.player(0).hand,
      match.player(0).pack,
      match.stamina(),
      match.building('gun-shop').boxes,
    ]).toEqual(['rifle', ['ammo'], 5, 2]);
  });

  test('a weapon comes with no ammo of its own', () => {
    const match = sheltered(['pilot']);
    match.building('school').boxes = 1;
    match.nextLoot('dead-officer');
    match.play(0, 'loot');
    expect(match.player(0)).toMatchObject({ hand: 'gun', pack: [] });
  });

  test('a firearm that has run out is found as ammo, and anything else as nothing', () => {
    const match = inGunShop('locked-cabinet', 'kit-bag');
    Object.assign(match.now().stock, { rifle: 0, bat: 0 });
    match.play(0, 'loot');
    match.play(0, 'loot');
    expect(match.player(0)).toMatchObject({ hand: null, pack: ['ammo', 'ammo'] });
  });

  test('the closet zombie attacks at once, and stops further looting', () => {
    const match = inGunShop('zombie-in-the-closet');
    match.play(0, 'loot', [5]);
    expect([match.player(0).health, match.zombies().length]).toEqual([5, 1]);
    expect(match.refused(0, 'loot')).toMatchObject({
      id: 'loot-infested',
      building: { en: 'Gun Shop' },
    });
  });

  test('a find that does not fit cannot be passed on: drop it, or something else, and then give it', () => {
    const match = inGunShop('bathroom-cabinet');
    match.equip(0, 'barricade', 'barricade');
    match.play(0, 'loot');
    expect(match.moves(0)).toEqual(['drop medkit', 'drop barricade']);
    expect(match.refused(0, 'give thug medkit')).toMatchObject({ id: 'unfinished-pack' });
    match.play(0, 'drop barricade');
    match.play(0, 'give thug medkit');
    expect(match.player(1).pack).toEqual(['medkit']);
  });

  test('an empty deck is made anew from its discards', () => {
    const match = inGunShop();
    match.state.piles.looting.faceDown = [];
    match.state.discards.looting = [1, 1, 1];
    match.play(0, 'loot');
    expect(match.state.piles.looting.faceDown).toEqual([1, 1]);
  });
});

describe('exchanging', () => {
  function offered() {
    const match = sheltered(['soldier', 'doctor']);
    for (const step of ['doctor', 'give ammo', 'ask medkit', 'send']) match.play(0, `trade ${step}`);
    return match;
  }

  test('costs 1 stamina however much changes hands, until another action', () => {
    const match = sheltered(['soldier', 'doctor']);
    match.play(0, 'give doctor ammo');
    match.play(0, 'give doctor ammo');
    expect([match.stamina(), match.waiting()]).toEqual([3, [{ seat: 0, question: 'turn' }]]);
    match.play(0, 'move ac9');
    match.play(0, 'give doctor rifle');
    expect(match.stamina()).toBe(1);
  });

  test('is impossible through a wall or a barricade', () => {
    expect(scene({ soldier: 'AB6', doctor: 'AB7' }).refused(0, 'give doctor ammo')).toMatchObject({
      id: 'give-no-neighbour',
    });
    const match = scene({ soldier: 'AC6', doctor: 'AC7' });
    match.openUp('school');
    expect(match.moves(0)).toContain('trade doctor');
    match.door('AC6').barricades = 1;
    expect(match.moves(0)).not.toContain('trade doctor');
  });

  test('an offer waits for its answer, and an accepted one swaps the items', () => {
    const match = offered();
    expect(match.waiting()).toEqual([{ seat: 1, question: 'offer' }]);
    match.play(1, 'trade accept');
    expect([match.player(0).pack, match.player(1).pack, match.stamina()]).toEqual([
      ['ammo', 'medkit'],
      ['ammo'],
      3,
    ]);
  });

  test.each([
    [1, 'decline'],
    [0, 'cancel'],
  ])('seat %i can %s it, and the turn goes on', (seat, step) => {
    const match = offered();
    match.play(seat, `trade ${step}`);
    expect([match.player(1).pack, match.waiting()]).toEqual([['medkit'], [{ seat: 0, question: 'turn' }]]);
  });

  test('a counter-offer goes back at no further cost', () => {
    const match = offered();
    for (const step of ['counter', 'ask ammo', 'send']) match.play(1, `trade ${step}`);
    match.play(0, 'trade accept');
    expect([match.player(1).pack, match.stamina()]).toEqual([['ammo', 'ammo'], 3]);
  });

  test('an offer cannot be accepted once its item is gone', () => {
    const match = offered();
    match.play(1, 'drop medkit');
    expect(match.refused(1, 'trade accept')).toMatchObject({ id: 'trade-unworkable' });
  });

  test('a gift must fit', () => {
    const match = sheltered(['doctor', 'athlete']);
    match.equip(1, 'medkit');
    expect(match.refused(0, 'give athlete medkit')).toMatchObject({ id: 'give-no-room', who: { seat: 1 } });
  });

  test('a body is searched from its own cell, for 1 stamina in all', () => {
    const match = sheltered(['pilot', 'soldier', 'doctor']);
    match.player(1).status = 'dead';
    expect(match.refused(0, 'search soldier rifle')).toMatchObject({ id: 'search-no-body' });
    match.play(0, 'move ad8');
    match.play(0, 'search soldier rifle');
    match.play(0, 'search soldier ammo');
    expect([match.player(0).hand, match.player(1).pack, match.stamina()]).toEqual(['rifle', ['ammo'], 3]);
  });
});

describe('medkits', () => {
  test.each([
    ['pilot', 1, 3],
    ['pilot', 5, 6],
    ['doctor', 1, 4],
  ])('take the %s from %i health to %i', (character, before, after) => {
    const match = sheltered([character]);
    match.equip(0, 'medkit');
    match.player(0).health = before;
    match.play(0, 'heal');
    expect([match.player(0).health, match.player(0).pack, match.stamina()]).toEqual([after, [], 4]);
  });

  test('only the doctor can treat a neighbour, by 2', () => {
    const match = sheltered(['doctor', 'pilot']);
    match.player(1).health = 1;
    match.play(0, 'heal pilot');
    expect(match.player(1).health).toBe(3);
    match.play(0, 'end');
    match.equip(1, 'medkit');
    match.player(0).health = 1;
    expect(match.refused(1, 'heal doctor')).toMatchObject({ id: 'heal-not-doctor' });
  });
});
