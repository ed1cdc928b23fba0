import { describe, expect, test } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { t } from '../../../src/games/silver/locales/index.ts';
import { scene } from './city.ts';

const targets = (match: ReturnType<typeof scene>) =>
  match
    .moves(0)
    .filter((text) => text.startsWith('attack'))
    .map((text) => text.slice(7));

describe('attacking', () => {
  test('a shotgun with one ammo rolls 7, 2, 1: a kill, a miss, and a miss that empties it', () => {
    const match = scene({ soldier: 'AC5' });
    match.equip(0, 'shotgun', 'ammo');
    match.addZombies('AA5', 'AA6');
    match.play(0, 'attack z1', [7]);
    match.play(0, 'attack z2', [2]);
    expect(match.player(0).pack).toEqual(['ammo']);
    match.play(0, 'attack z2', [1]);
    expect(match.refused(0, 'attack z2')).toMatchObject({
      id: 'attack-no-ammo',
      held: { en: 'shotgun' },
    });
    expect([match.stamina(), match.zombies(), match.player(0).pack]).toEqual([1, ['AA6'], []]);
  });

  test('a rifle uses up ammo on a 2 as well', () => {
    const match = scene({ soldier: 'AC5' });
    match.addZombies('X5');
    match.play(0, 'attack z1', [2]);
    expect(match.player(0).pack).toEqual(['ammo']);
  });

  test('a gun reaches three cells in sight, diagonals included, over any figure', () => {
    const match = scene({ pilot: 'AC5' });
    match.equip(0, 'gun', 'ammo');
    match.addZombies('AB5', 'Z5', 'Z6', 'AD2', 'Y5', 'AA8');
    expect(targets(match)).toEqual(['z1', 'z2', 'z3', 'z4']);
    expect(match.refused(0, 'attack z5')).toMatchObject({ id: 'attack-out-of-range', range: 3 });
    expect(match.refused(0, 'attack z6')).toMatchObject({ id: 'attack-out-of-sight' });
  });

  test('a shot may graze a corner', () => {
    const match = scene({ pilot: 'AB6' });
    match.addZombies('AA7');
    expect(targets(match)).toEqual(['z1']);
  });

  test('shots pass through an open door both ways, but not a shut or barricaded one', () => {
    for (const [from, to] of [
      ['AC5', 'AC8'],
      ['AC8', 'AC5'],
    ] as const) {
      const match = scene({ soldier: from });
      match.addZombies(to);
      expect(targets(match)).toEqual([]);
      match.openUp('school');
      expect(targets(match)).toEqual(['z1']);
      match.door('AC6').barricades = 1;
      expect(targets(match)).toEqual(['door-ac6']);
    }
  });

  test('with no weapon or no ammo, fists hit on 7 or 8, even diagonally', () => {
    const match = scene({ pilot: 'AC5' });
    match.equip(0, 'gun');
    match.addZombies('AB6');
    match.play(0, 'attack z1', [6]);
    expect(match.zombies()).toEqual(['AB6']);
    match.play(0, 'attack z1', [7]);
    expect(match.zombies()).toEqual([]);
  });

  test('the athlete punches on a 6', () => {
    const match = scene({ athlete: 'AC5' });
    match.addZombies('AB6');
    match.play(0, 'attack z1', [6]);
    expect(match.zombies()).toEqual([]);
  });

  test('a fight goes on until it hits, and breaks off when the last ammo goes', () => {
    const match = scene({ pilot: 'AC5' });
    match.equip(0, 'gun', 'ammo');
    match.addZombies('AB5', 'AB6');
    match.play(0, 'fight z1', [2, 8]);
    match.play(0, 'fight z2', [1]);
    expect([match.stamina(), match.zombies()]).toEqual([2, ['AB6']]);
  });

  test('the odds allow for running dry', () => {
    const match = scene({ pilot: 'AC5' });
    match.equip(0, 'gun', 'ammo');
    match.addZombies('AA5');
    match.now().turn.stamina = 2;
    const details = Object.fromEntries(match.offers(0).map(({ text, detail }) => [text, detail]));
    expect(details['attack z1']).toContain('63%');
    // 5/8 at once, or a miss that keeps the ammo (2/8) and then 5/8.
    expect(details['fight z1']).toContain('78%');
  });

  test('another player can be attacked from the first turn, after a warning', () => {
    const match = scene({ pilot: 'AC2', thug: 'AD2' });
    expect(match.offers(0).find(({ text }) => text === 'attack thug')?.confirm).toBe(
      t('offer-attack-fellow', { who: seatNumbers(1) }),
    );
    match.play(0, 'attack thug', [8]);
    expect(match.player(1)).toMatchObject({ health: 6, cards: 0 });
  });
});
