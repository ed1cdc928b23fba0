import { describe, expect, test } from 'vitest';
import { scene } from './city.ts';

const targets = (table: ReturnType<typeof scene>) =>
  table
    .moves(0)
    .filter((text) => text.startsWith('attack'))
    .map((text) => text.slice(7));

describe('attacking', () => {
  test('a shotgun with one ammo rolls 7, 2, 1: a kill, a miss, and a miss that empties it', () => {
    const table = scene({ soldier: 'AC5' });
    table.equip(0, 'shotgun', 'ammo');
    table.addZombies('AA5', 'AA6');
    table.play(0, 'attack z1', [7]);
    table.play(0, 'attack z2', [2]);
    expect(table.player(0).pack).toEqual(['ammo']);
    table.play(0, 'attack z2', [1]);
    expect(table.refusal(0, 'attack z2')).toContain('Your shotgun has no ammo');
    expect([table.stamina(), table.zombies(), table.player(0).pack]).toEqual([1, ['AA6'], []]);
  });

  test('a rifle uses up ammo on a 2 as well', () => {
    const table = scene({ soldier: 'AC5' });
    table.addZombies('X5');
    table.play(0, 'attack z1', [2]);
    expect(table.player(0).pack).toEqual(['ammo']);
  });

  test('a gun reaches three cells in sight, diagonals included, over any figure', () => {
    const table = scene({ pilot: 'AC5' });
    table.equip(0, 'gun', 'ammo');
    table.addZombies('AB5', 'Z5', 'Z6', 'AD2', 'Y5', 'AA8');
    expect(targets(table)).toEqual(['z1', 'z2', 'z3', 'z4']);
    expect(table.refusal(0, 'attack z5')).toContain('out of range');
    expect(table.refusal(0, 'attack z6')).toContain('no line of sight');
  });

  test('a shot may graze a corner', () => {
    const table = scene({ pilot: 'AB6' });
    table.addZombies('AA7');
    expect(targets(table)).toEqual(['z1']);
  });

  test('shots pass through an open door both ways, but not a shut or barricaded one', () => {
    for (const [from, to] of [
      ['AC5', 'AC8'],
      ['AC8', 'AC5'],
    ] as const) {
      const table = scene({ soldier: from });
      table.addZombies(to);
      expect(targets(table)).toEqual([]);
      table.openUp('School');
      expect(targets(table)).toEqual(['z1']);
      table.door('AC6').barricades = 1;
      expect(targets(table)).toEqual(['door-ac6']);
    }
  });

  test('with no weapon or no ammo, fists hit on 7 or 8, even diagonally', () => {
    const table = scene({ pilot: 'AC5' });
    table.equip(0, 'gun');
    table.addZombies('AB6');
    table.play(0, 'attack z1', [6]);
    expect(table.zombies()).toEqual(['AB6']);
    table.play(0, 'attack z1', [7]);
    expect(table.zombies()).toEqual([]);
  });

  test('the athlete punches on a 6', () => {
    const table = scene({ athlete: 'AC5' });
    table.addZombies('AB6');
    table.play(0, 'attack z1', [6]);
    expect(table.zombies()).toEqual([]);
  });

  test('a fight goes on until it hits, and breaks off when the last ammo goes', () => {
    const table = scene({ pilot: 'AC5' });
    table.equip(0, 'gun', 'ammo');
    table.addZombies('AB5', 'AB6');
    table.play(0, 'fight z1', [2, 8]);
    table.play(0, 'fight z2', [1]);
    expect([table.stamina(), table.zombies()]).toEqual([2, ['AB6']]);
  });

  test('the odds allow for running dry', () => {
    const table = scene({ pilot: 'AC5' });
    table.equip(0, 'gun', 'ammo');
    table.addZombies('AA5');
    table.now().turn.stamina = 2;
    const details = Object.fromEntries(table.offers(0).map(({ text, detail }) => [text, detail]));
    expect(details['attack z1']).toContain('63%');
    // 5/8 at once, or a miss that keeps the ammo (2/8) and then 5/8.
    expect(details['fight z1']).toContain('78%');
  });

  test('another player can be attacked from the first turn, after a warning', () => {
    const table = scene({ pilot: 'AC2', thug: 'AD2' });
    expect(table.offers(0).find(({ text }) => text === 'attack thug')?.confirm).toContain('living player');
    table.play(0, 'attack thug', [8]);
    expect(table.player(1)).toMatchObject({ health: 6, cards: 0 });
  });
});
