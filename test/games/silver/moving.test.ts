import { describe, expect, test } from 'vitest';
import { t } from '../../../src/games/silver/locales/index.ts';
import { city, grid, scene } from './city.ts';

const siteAt = (name: string) => city.siteAt(grid.cell(name))!;

function hide(match: ReturnType<typeof scene>, name: string, token: 'clear' | 'blocked' | 'horde-3') {
  match.now().sites[siteAt(name)] = null;
  match.state.piles.sites[siteAt(name)]!.faceDown = [token];
}

describe('moving', () => {
  test('five stamina buys four steps and a shot; free actions remain, and it all returns next turn', () => {
    const match = scene({ pilot: 'AD5' });
    match.equip(0, 'gun', 'ammo');
    match.addZombies('X5');
    match.play(0, 'move z5');
    match.play(0, 'attack z1', [8]);
    expect(match.refused(0, 'move y5')).toMatchObject({ id: 'no-stamina', cost: 1, stamina: 0 });
    match.play(0, 'check aa5', [1]);
    match.play(0, 'end');
    expect(match.stamina()).toBe(5);
  });

  test('a diagonal takes two steps', () => {
    const match = scene({ pilot: 'AC5' });
    match.play(0, 'move ad6');
    expect(match.stamina()).toBe(3);
  });

  test.each([
    ['move v5', { id: 'walk-too-far', cell: 'V5', steps: 7, stamina: 5 }],
    ['move ab4', { id: 'walk-shut', cell: 'AB4', building: { en: 'Motel' } }],
    ['move o5', { id: 'walk-blocked', cell: 'O5' }],
    ['move a22', { id: 'walk-river', cell: 'A22' }],
    ['move ad5', { id: 'walk-taken', cell: 'AD5' }],
    ['move ae5', { id: 'walk-no-cell', last: 'AD22' }],
    ['move a23', { id: 'walk-no-cell', last: 'AD22' }],
  ])('%s is refused with its reason', (text, reason) => {
    expect(scene({ pilot: 'AC5', thug: 'AD5' }).refused(0, text)).toEqual(reason);
  });

  test('a player passes through the living, but not through a zombie or a zombie player', () => {
    const match = scene({ pilot: 'L7', thug: 'L8', doctor: 'AD5' });
    expect(match.moves(0)).toContain('move l9');
    match.player(1).status = 'zombie';
    expect(match.moves(0)).not.toContain('move l9');
    match.put(1, 'AD6');
    match.addZombies('L8');
    expect(match.moves(0)).not.toContain('move l9');
  });

  test('walking past a zombie neither stops nor hurts', () => {
    const match = scene({ pilot: 'AD5' });
    match.addZombies('AB6');
    match.play(0, 'move y5');
    expect([match.cellOf(0), match.player(0).health]).toEqual(['Y5', 6]);
  });

  test('a walk halts where a token comes into view, keeps its stamina and cannot be undone', () => {
    const match = scene({ pilot: 'Z6' });
    hide(match, 'V8', 'blocked');
    expect(match.play(0, 'move w7').undoable).toBe(false);
    expect([match.cellOf(0), match.stamina()]).toEqual(['X6', 3]);
    expect(match.refused(0, 'move w8')).toMatchObject({ id: 'walk-blocked' });
  });

  test('a horde takes the place of its token', () => {
    const match = scene({ pilot: 'Z6' });
    hide(match, 'V8', 'horde-3');
    match.play(0, 'move x6');
    expect(match.zombies()).toEqual(['V8', 'W8', 'V7']);
  });

  test('a zombie player turns up no token, and cannot cross one or pass other zombies', () => {
    const match = scene({ pilot: 'W6', thug: 'AD1' });
    match.player(0).status = 'zombie';
    hide(match, 'V8', 'clear');
    match.addZombies('X5', 'X6');
    match.play(0, 'move w7');
    expect(match.now().sites[siteAt('V8')]).toBeNull();
    expect(match.refused(0, 'move w8')).toMatchObject({ id: 'walk-not-for-zombies' });
    expect(match.moves(0)).not.toContain('move y6');
  });

  test('the panel leads with the exits and nearby doors, and still lists every cell', () => {
    const match = scene({ pilot: 'AC2' });
    const ranked = match
      .offers(0)
      .filter(({ rank }) => rank !== undefined)
      .map(({ label }) => label);
    expect(ranked).toEqual(
      expect.arrayContaining([
        t('offer-towards-every-exit'),
        t('offer-to-door', { building: 'Motel' }),
        t('offer-end'),
      ]),
    );
    expect(ranked.length).toBeLessThanOrEqual(8);
    expect(match.moves(0)).toContain('move ad1');
  });
});

describe('pushing', () => {
  test('is done from their cell, not from next to it: a step in, then 1 more', () => {
    const match = scene({ pilot: 'AC5', thug: 'AB5' });
    match.now().turn.stamina = 1;
    expect(match.refused(0, 'push thug aa5')).toMatchObject({ id: 'push-too-far' });
    match.now().turn.stamina = 2;
    match.play(0, 'push thug aa5');
    expect([match.cellOf(0), match.cellOf(1), match.stamina()]).toEqual(['AB5', 'AA5', 0]);
  });

  test('never goes through a wall, diagonally, or into anyone', () => {
    const match = scene({ pilot: 'AC5', thug: 'AB5', doctor: 'AB6' });
    match.addZombies('AA5');
    expect(match.moves(0).filter((text) => text.startsWith('push thug'))).toEqual(['push thug ac5']);
  });

  test('cannot be done to a zombie or a zombie player', () => {
    const match = scene({ pilot: 'AC5', thug: 'AB5' });
    match.player(1).status = 'zombie';
    match.addZombies('AD5');
    expect(match.refused(0, 'push thug aa5')).toMatchObject({ id: 'push-nobody' });
    expect(match.refused(0, 'push z1 ad6')).toMatchObject({ id: 'push-nobody' });
  });

  test('turns up what the pushed player comes to see', () => {
    const match = scene({ pilot: 'Z6', thug: 'Y6' });
    hide(match, 'V8', 'blocked');
    match.play(0, 'push thug x6');
    expect(match.now().sites[siteAt('V8')]).toBe('blocked');
  });
});
