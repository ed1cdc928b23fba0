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
    const match = scene({ pilot: 'AC6' });
    match.play(0, 'check ac6', [roll]);
    expect([match.door('AC6').barricades, match.door('AC12').barricades, match.stamina()]).toEqual([
      barricades,
      barricades,
      5,
    ]);
  });

  test('check, clear one door and open: the other stays barricaded, and the Indoor card fills the building', () => {
    const match = scene({ pilot: 'AC6' });
    match.now().level = 2;
    match.nextIndoor('last-stand');
    match.play(0, 'open ac6', [4]);
    expect(match.refused(0, 'open ac6')).toMatchObject({ id: 'open-barricaded', barricades: 1 });
    match.play(0, 'clear ac6');
    expect(match.refused(0, 'check ac6')).toMatchObject({ id: 'check-done' });
    match.play(0, 'open ac6');
    expect([match.door('AC12').barricades, match.building('school').boxes, match.stamina()]).toEqual([
      1, 3, 2,
    ]);
    expect(match.zombies()).toEqual(['AD7', 'AB7', 'AB11', 'AC11']);
  });

  test('a building found unbarricaded has no barricade at its other door either, and is not rolled for again', () => {
    const match = scene({ pilot: 'AC6' });
    match.play(0, 'check ac6', [3]);
    match.put(0, 'AC12');
    match.play(0, 'open ac12');
    expect([match.door('AC12'), match.events().some(({ kind }) => kind === 'checked')]).toEqual([
      { open: true, barricades: 0 },
      false,
    ]);
  });

  test('the pattern turns to face the door used, and a zombie that would stand outside goes inside', () => {
    const match = scene({ pilot: 'M2' });
    match.nextIndoor('the-queue');
    match.play(0, 'open m2', [1]);
    expect(match.zombies()).toEqual(['N2', 'O2', 'P2']);
    const shallow = scene({ pilot: 'Y6' });
    shallow.nextIndoor('the-queue');
    shallow.play(0, 'open y6', [1]);
    expect(shallow.zombies()).toEqual(['Y7', 'Y8', 'X7']);
  });

  test('once a building is open, zombies can use any of its unbarricaded doors', () => {
    const match = scene({ pilot: 'AC6' });
    match.nextIndoor('dust-and-silence');
    match.play(0, 'open ac6', [2]);
    match.play(0, 'move ac8');
    match.addZombies('AC12');
    match.play(0, 'end');
    expect([match.zombies(), match.door('AC12').open]).toEqual([['AC11'], true]);
  });
});

describe('barricades', () => {
  test('cost 1 to add, up to two on a door', () => {
    const match = scene({ pilot: 'AC7' });
    match.openUp('school');
    match.equip(0, 'barricade', 'barricade', 'barricade');
    match.play(0, 'barricade ac6');
    match.play(0, 'barricade ac6');
    expect(match.stamina()).toBe(3);
    expect(match.refused(0, 'barricade ac6')).toMatchObject({ id: 'barricade-full', most: 2 });
  });

  test('must be removed to go out, as to come in', () => {
    const match = scene({ pilot: 'AC7' });
    match.openUp('school');
    match.door('AC6').barricades = 1;
    expect(match.moves(0)).not.toContain('move ac6');
    match.play(0, 'clear ac6');
    match.play(0, 'move ac6');
    expect(match.stamina()).toBe(1);
  });

  test('cost the thug 1 to remove', () => {
    const match = scene({ thug: 'AC6' });
    match.door('AC6').barricades = 2;
    match.play(0, 'clear ac6');
    expect([match.stamina(), match.door('AC6').barricades]).toEqual([3, 1]);
  });

  test('lose one token to each hit, which can be a shot from afar', () => {
    const match = scene({ soldier: 'AC2' });
    match.door('AC6').barricades = 2;
    match.play(0, 'attack door ac6', [8]);
    expect(match.door('AC6').barricades).toBe(1);
  });

  test('are a cell further off than their doorstep', () => {
    const match = scene({ pilot: 'AC3' });
    match.equip(0, 'gun', 'ammo');
    match.door('AC6').barricades = 1;
    expect(match.refused(0, 'attack door ac6')).toMatchObject({
      id: 'attack-out-of-range',
      behindDoorstep: true,
    });
    match.play(0, 'move ac4');
    expect(match.moves(0)).toContain('attack door-ac6');
  });

  test('at Z12 are not mistaken for zombie z12', () => {
    const match = scene({ thug: 'Z12' });
    match.door('Z12').barricades = 2;
    match.addZombies('Z13')[0]!.id = 12;
    match.play(0, 'attack door z12', [8]);
    expect([match.door('Z12').barricades, match.zombies()]).toEqual([1, ['Z13']]);
    match.play(0, 'attack z12', [8]);
    expect([match.door('Z12').barricades, match.zombies()]).toEqual([1, []]);
  });

  test('can be attacked by three zombies at once', () => {
    const match = scene({ pilot: 'AC9' });
    match.openUp('school');
    match.door('AC6').barricades = 2;
    match.addZombies('AB6', 'AC6', 'AD6');
    match.play(0, 'end', [4, 5, 1]);
    expect([match.door('AC6').barricades, match.zombies()]).toEqual([1, ['AB6', 'AC6', 'AD6']]);
  });
});
