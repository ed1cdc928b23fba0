import { describe, expect, test } from 'vitest';
import { scene } from './city.ts';

describe('doors', () => {
  test.each([
    [1, 0],
    [3, 0],
    [4, 1],
    [5, 1],
    [6, 2],
  ])('a check of %i puts %i barricades on every door', (roll, barricades) => {
    const table = scene({ pilot: 'AC6' });
    table.play(0, 'check ac6', [roll]);
    expect([table.door('AC6').barricades, table.door('AC12').barricades, table.stamina()]).toEqual([
      barricades,
      barricades,
      5,
    ]);
  });

  test('check, clear one door and open: the other stays barricaded, and the Indoor card fills the building', () => {
    const table = scene({ pilot: 'AC6' });
    table.now().level = 2;
    table.nextIndoor('Last stand');
    table.play(0, 'open ac6', [4]);
    expect(table.refusal(0, 'open ac6')).toContain('1 barricade');
    table.play(0, 'clear ac6');
    expect(table.refusal(0, 'check ac6')).toContain('only once');
    table.play(0, 'open ac6');
    expect([table.door('AC12').barricades, table.building('School').boxes, table.stamina()]).toEqual([
      1, 3, 2,
    ]);
    expect(table.zombies()).toEqual(['AD7', 'AB7', 'AB11', 'AC11']);
  });

  test('a building found unbarricaded has no barricade at its other door either, and is not rolled for again', () => {
    const table = scene({ pilot: 'AC6' });
    table.play(0, 'check ac6', [3]);
    table.put(0, 'AC12');
    table.play(0, 'open ac12');
    expect([table.door('AC12'), table.events().some(({ kind }) => kind === 'checked')]).toEqual([
      { open: true, barricades: 0 },
      false,
    ]);
  });

  test('the pattern turns to face the door used, and a zombie that would stand outside goes inside', () => {
    const table = scene({ pilot: 'M2' });
    table.nextIndoor('The queue');
    table.play(0, 'open m2', [1]);
    expect(table.zombies()).toEqual(['N2', 'O2', 'P2']);
    const shallow = scene({ pilot: 'Y6' });
    shallow.nextIndoor('The queue');
    shallow.play(0, 'open y6', [1]);
    expect(shallow.zombies()).toEqual(['Y7', 'Y8', 'X7']);
  });

  test('once a building is open, zombies can use any of its unbarricaded doors', () => {
    const table = scene({ pilot: 'AC6' });
    table.nextIndoor('Dust and silence');
    table.play(0, 'open ac6', [2]);
    table.play(0, 'move ac8');
    table.addZombies('AC12');
    table.play(0, 'end');
    expect([table.zombies(), table.door('AC12').open]).toEqual([['AC11'], true]);
  });
});

describe('barricades', () => {
  test('cost 1 to add, up to two on a door', () => {
    const table = scene({ pilot: 'AC7' });
    table.openUp('School');
    table.equip(0, 'barricade', 'barricade', 'barricade');
    table.play(0, 'barricade ac6');
    table.play(0, 'barricade ac6');
    expect(table.stamina()).toBe(3);
    expect(table.refusal(0, 'barricade ac6')).toContain('at most 2');
  });

  test('must be removed to go out, as to come in', () => {
    const table = scene({ pilot: 'AC7' });
    table.openUp('School');
    table.door('AC6').barricades = 1;
    expect(table.moves(0)).not.toContain('move ac6');
    table.play(0, 'clear ac6');
    table.play(0, 'move ac6');
    expect(table.stamina()).toBe(1);
  });

  test('cost the thug 1 to remove', () => {
    const table = scene({ thug: 'AC6' });
    table.door('AC6').barricades = 2;
    table.play(0, 'clear ac6');
    expect([table.stamina(), table.door('AC6').barricades]).toEqual([3, 1]);
  });

  test('lose one token to each hit, which can be a shot from afar', () => {
    const table = scene({ soldier: 'AC2' });
    table.door('AC6').barricades = 2;
    table.play(0, 'attack door ac6', [8]);
    expect(table.door('AC6').barricades).toBe(1);
  });

  test('are a cell further off than their doorstep', () => {
    const table = scene({ pilot: 'AC3' });
    table.equip(0, 'gun', 'ammo');
    table.door('AC6').barricades = 1;
    expect(table.refusal(0, 'attack door ac6')).toContain('1 further than its doorstep');
    table.play(0, 'move ac4');
    expect(table.moves(0)).toContain('attack door-ac6');
  });

  test('at Z12 are not mistaken for zombie z12', () => {
    const table = scene({ thug: 'Z12' });
    table.door('Z12').barricades = 2;
    table.addZombies('Z13')[0]!.id = 12;
    table.play(0, 'attack door z12', [8]);
    expect([table.door('Z12').barricades, table.zombies()]).toEqual([1, ['Z13']]);
    table.play(0, 'attack z12', [8]);
    expect([table.door('Z12').barricades, table.zombies()]).toEqual([1, []]);
  });

  test('can be attacked by three zombies at once', () => {
    const table = scene({ pilot: 'AC9' });
    table.openUp('School');
    table.door('AC6').barricades = 2;
    table.addZombies('AB6', 'AC6', 'AD6');
    table.play(0, 'end', [4, 5, 1]);
    expect([table.door('AC6').barricades, table.zombies()]).toEqual([1, ['AB6', 'AC6', 'AD6']]);
  });
});
