import { describe, expect, test } from 'vitest';
import { city, grid } from '../../../src/games/silver/components/city.ts';
import { scene } from './city.ts';

const siteAt = (name: string) => city.siteAt(grid.cell(name))!;

function hide(table: ReturnType<typeof scene>, name: string, token: 'clear' | 'blocked' | 'horde-3') {
  table.now().sites[siteAt(name)] = null;
  table.state.piles.sites[siteAt(name)]!.faceDown = [token];
}

describe('moving', () => {
  test('five stamina buys four steps and a shot; free actions remain, and it all returns next turn', () => {
    const table = scene({ pilot: 'AD5' });
    table.equip(0, 'gun', 'ammo');
    table.addZombies('X5');
    table.play(0, 'move z5');
    table.play(0, 'attack z1', [8]);
    expect(table.refusal(0, 'move y5')).toContain('That takes 1 stamina and you have 0');
    table.play(0, 'check aa5', [1]);
    table.play(0, 'end');
    expect(table.stamina()).toBe(5);
  });

  test('a diagonal takes two steps', () => {
    const table = scene({ pilot: 'AC5' });
    table.play(0, 'move ad6');
    expect(table.stamina()).toBe(3);
  });

  test.each([
    ['move v5', 'V5 is 7 steps away and you have 5 stamina'],
    ['move ab4', 'inside the Motel, which is still shut'],
    ['move o5', 'O5 is blocked'],
    ['move a22', 'in the river'],
    ['move ad5', 'AD5 is taken'],
    ['move ae5', 'Name a cell from A1 to AD22'],
    ['move a23', 'Name a cell from A1 to AD22'],
  ])('%s is refused with its reason', (text, reason) => {
    expect(scene({ pilot: 'AC5', thug: 'AD5' }).refusal(0, text)).toContain(reason);
  });

  test('a player passes through the living, but not through a zombie or a zombie player', () => {
    const table = scene({ pilot: 'L7', thug: 'L8', doctor: 'AD5' });
    expect(table.moves(0)).toContain('move l9');
    table.player(1).status = 'zombie';
    expect(table.moves(0)).not.toContain('move l9');
    table.put(1, 'AD6');
    table.addZombies('L8');
    expect(table.moves(0)).not.toContain('move l9');
  });

  test('walking past a zombie neither stops nor hurts', () => {
    const table = scene({ pilot: 'AD5' });
    table.addZombies('AB6');
    table.play(0, 'move y5');
    expect([table.cellOf(0), table.player(0).health]).toEqual(['Y5', 6]);
  });

  test('a walk halts where a token comes into view, keeps its stamina and cannot be undone', () => {
    const table = scene({ pilot: 'Z6' });
    hide(table, 'V8', 'blocked');
    expect(table.play(0, 'move w7').undoable).toBe(false);
    expect([table.cellOf(0), table.stamina()]).toEqual(['X6', 3]);
    expect(table.refusal(0, 'move w8')).toContain('blocked');
  });

  test('a horde takes the place of its token', () => {
    const table = scene({ pilot: 'Z6' });
    hide(table, 'V8', 'horde-3');
    table.play(0, 'move x6');
    expect(table.zombies()).toEqual(['V8', 'W8', 'V7']);
  });

  test('a zombie player turns up no token, and cannot cross one or pass other zombies', () => {
    const table = scene({ pilot: 'W6', thug: 'AD1' });
    table.player(0).status = 'zombie';
    hide(table, 'V8', 'clear');
    table.addZombies('X5', 'X6');
    table.play(0, 'move w7');
    expect(table.now().sites[siteAt('V8')]).toBeNull();
    expect(table.refusal(0, 'move w8')).toContain('face-down');
    expect(table.moves(0)).not.toContain('move y6');
  });

  test('the panel leads with the exits and nearby doors, and still lists every cell', () => {
    const table = scene({ pilot: 'AC2' });
    const ranked = table
      .offers(0)
      .filter(({ rank }) => rank !== undefined)
      .map(({ label }) => label);
    expect(ranked).toEqual(expect.arrayContaining(['Towards the exits', 'To the Motel door', 'End turn']));
    expect(ranked.length).toBeLessThanOrEqual(8);
    expect(table.moves(0)).toContain('move ad1');
  });
});

describe('pushing', () => {
  test('is done from their cell, not from next to it: a step in, then 1 more', () => {
    const table = scene({ pilot: 'AC5', thug: 'AB5' });
    table.now().turn.stamina = 1;
    expect(table.refusal(0, 'push thug aa5')).toContain('must reach the cell');
    table.now().turn.stamina = 2;
    table.play(0, 'push thug aa5');
    expect([table.cellOf(0), table.cellOf(1), table.stamina()]).toEqual(['AB5', 'AA5', 0]);
  });

  test('never goes through a wall, diagonally, or into anyone', () => {
    const table = scene({ pilot: 'AC5', thug: 'AB5', doctor: 'AB6' });
    table.addZombies('AA5');
    expect(table.moves(0).filter((text) => text.startsWith('push thug'))).toEqual(['push thug ac5']);
  });

  test('cannot be done to a zombie or a zombie player', () => {
    const table = scene({ pilot: 'AC5', thug: 'AB5' });
    table.player(1).status = 'zombie';
    table.addZombies('AD5');
    expect(table.refusal(0, 'push thug aa5')).toContain('Only another living player');
    expect(table.refusal(0, 'push z1 ad6')).toContain('Only another living player');
  });

  test('turns up what the pushed player comes to see', () => {
    const table = scene({ pilot: 'Z6', thug: 'Y6' });
    hide(table, 'V8', 'blocked');
    table.play(0, 'push thug x6');
    expect(table.now().sites[siteAt('V8')]).toBe('blocked');
  });
});
