import { describe, expect, test } from 'vitest';
import { MELEE_COLUMNS } from '../../../src/games/zeds/pack/tables.ts';
import { ratioColumn } from '../../../src/games/zeds/rules/fighting/odds.ts';
import { siege, type Siege } from './siege.ts';

const columnOf = (scene: Siege) => MELEE_COLUMNS[scene.fights()[0].odds.column];

describe('finding the column', () => {
  test('Zeds of strength 4 meet defenders of 4, 3, 2 and 1 as equal, greater, double and triple', () => {
    expect([4, 3, 2, 1, 0.5].map((own) => MELEE_COLUMNS[ratioColumn(own, 4)])).toEqual([
      'equal',
      'zeds-ahead',
      'zeds-double',
      'zeds-triple',
      'zeds-triple',
    ]);
  });

  test('the columns mirror each other, so that exactly half is the double column', () => {
    for (let a = 1; a < 16; a++)
      for (let b = 1; b < 16; b++) expect(ratioColumn(a, b)).toBe(6 - ratioColumn(b, a));
  });

  test('hits short of a flip leave strength alone, and Smart shifts only after the first column is found', () => {
    const [{ odds }] = siege({ units: 'veterans f2', foes: 'shoppers f3 2 smart' })
      .march('forest', [6, 6])
      .fights();
    expect([MELEE_COLUMNS[odds.start], MELEE_COLUMNS[odds.column]]).toEqual(['equal', 'zeds-ahead']);
  });

  test('a Town space turns a double attack into an equal one', () => {
    expect(columnOf(siege({ units: 'teachers f1', foes: 'shoppers f2' }).march('forest', [6, 6]))).toBe(
      'equal',
    );
  });

  test('only the best cover counts, and only in defence', () => {
    const farm = { units: 'teachers f4', foes: 'shoppers f5' };
    expect(columnOf(siege(farm).march('forest', [6, 6]))).toBe('zeds-ahead');
    expect(columnOf(siege({ ...farm, barricades: ['f4'] }).march('forest', [6, 6]))).toBe('equal');
    expect(columnOf(siege({ ...farm, barricades: ['f5'] }).play('attack teachers f5', [6, 6]))).toBe(
      'zeds-double',
    );
  });

  test('shifts are summed before the edge of the table stops them', () => {
    expect(columnOf(siege({ units: 'veterans f1', foes: 'choir f2 3 smart' }).march('forest', [6, 6]))).toBe(
      'you-triple',
    );
  });
});

describe('hand to hand', () => {
  test('out of Ammo, Hunt charges a mob of 3 and 2, flips one, is wounded and drives it onto the Farm', () => {
    const scene = siege({ units: 'hunt f2', foes: 'hikers f3, choir f3', ammo: 0 });
    expect(scene.refused('fire hunt f3').id).toBe('refuse-no-ammo');
    expect(columnOf(scene.play('attack hunt f3', [4, 6, 1]))).toBe('equal');
    scene.play('choose hikers 3');
    expect(['hunt', 'hikers', 'choir'].map(scene.where)).toEqual(['f3 1', 'f4 3', 'f4']);
    expect(scene.position).toMatchObject({ actions: 2, infection: 1, chaos: ['f4'] });
  });

  test('hits on a mob may be shared in any way that wastes none', () => {
    const scene = siege({ units: 'hunt f2', foes: 'hikers f3 5, choir f3' }).play('fire hunt f3', [5, 5]);
    expect(scene.moves()).toEqual(['choose hikers 1 choir 2', 'choose choir 3']);
    expect(scene.refused('end')).toMatchObject({
      id: 'refuse-question-first',
      question: 'hits',
      answers: { and: ['`choose hikers 1 choir 2`', '`choose choir 3`'] },
    });
  });

  test('nobody is asked to share hits that destroy the whole mob', () => {
    const scene = siege({ units: 'hunt f2', foes: 'hikers f3 5, choir f3 5' }).play('fire hunt f3', [5, 5]);
    expect(scene.position).toMatchObject({ foes: [], kills: 2 });
    expect(scene.position.cup).toHaveLength(12);
  });

  test('Zeds that are destroyed still deal their hits and force their retreat', () => {
    const scene = siege({ units: 'veterans f2', foes: 'wrestlers f3 5' }).march('forest', [2, 3]);
    expect(['wrestlers', 'veterans'].map(scene.where)).toEqual(['gone', 'f1 2']);
  });

  test('a dying Hero still drives the Zeds back, and never returns', () => {
    const scene = siege({ units: 'piazza f2', foes: 'shoppers f3' }).march('forest', [3, 4]);
    expect(['piazza', 'shoppers'].map(scene.where)).toEqual(['gone', 'f3 2']);
    expect(scene.refused('move piazza f1')).toMatchObject({
      id: 'refuse-unit-dead',
      unit: { en: 'Captain Piazza' },
    });
  });
});

describe('retreats', () => {
  const LOSE = [2, 3];

  test('a defender falls back past a friend', () => {
    expect(
      siege({ units: 'veterans f3, farmers f2', foes: 'shoppers f4' })
        .march('forest', LOSE)
        .where('veterans'),
    ).toBe('f1 2');
  });

  test('an attacker falls back to the last space it passed, and on if that is taken', () => {
    const attack = (units: string) =>
      siege({ units, foes: 'shoppers f3' }).play('attack veterans f3', LOSE).where('veterans');
    expect(attack('veterans f1')).toBe('f2 2');
    expect(attack('veterans f1, farmers f2')).toBe('f1 2');
  });

  test('a unit that backs into Zeds attacks them, for more Infection and no Action', () => {
    const scene = siege({ units: 'veterans f3', foes: 'shoppers f4, choir f2' });
    scene.run([{ kind: 'advance', ids: ['shoppers'], strides: [] }], [...LOSE, 6, 6]);
    expect(scene.fights().map(({ attacking }) => attacking)).toEqual([false, true]);
    expect(scene.position).toMatchObject({ infection: 2, actions: 3 });
    expect(scene.where('veterans')).toBe('f2 2');
  });

  test('Zeds that back into a unit attack it', () => {
    const scene = siege({ units: 'veterans f2, farmers f4', foes: 'shoppers f3' }).play(
      'attack veterans f3',
      [4, 4, 6, 6],
    );
    expect(scene.fights()[1]).toMatchObject({ unit: 'farmers', attacking: false });
  });

  test('a unit forced onto a Start space is eliminated', () => {
    const scene = siege({ units: 'veterans f6, farmers f7', foes: 'shoppers f6' });
    expect(scene.run([{ kind: 'retreat', unit: 'veterans', from: 'f6', to: 'f7' }]).where('veterans')).toBe(
      'hospital 4',
    );
  });

  test('retreating into Chaos does not restore order', () => {
    const scene = siege({ units: 'veterans f5', foes: 'shoppers f6', chaos: ['f4'] }).march('forest', [1, 1]);
    expect(scene.where('veterans')).toBe('f4 3');
    expect(scene.run([{ kind: 'dusk' }]).position.chaos).toContain('f4');
  });

  test('Zeds pass a full space, and the player picks which of a mob takes a single place', () => {
    const scene = siege({ units: 'hunt f1', foes: 'hikers f2, choir f2, nurses f3, bikers f3, miners f4' });
    scene.run([{ kind: 'repel', ids: ['hikers', 'choir'], from: 'f2' }]).play('choose choir');
    expect(['choir', 'hikers'].map(scene.where)).toEqual(['f4', 'f5']);
  });
});

describe('gunfire', () => {
  test('a shot costs an Action and an Ammo, adds no Infection and moves nobody', () => {
    const scene = siege({ units: 'veterans f2', foes: 'nurses f3' }).play('fire veterans f3', [5, 5]);
    expect(scene.where('nurses')).toBe('f3 3');
    expect(scene.position).toMatchObject({ actions: 2, ammo: 4, infection: 0 });
    expect(scene.moves('fire')).toEqual(['fire veterans f3']);
  });

  test('the Centre covers every Town space, and long range crosses it', () => {
    const scene = siege({ units: 'farmers centre, hunt m1, gus lab', foes: 'nurses f1, bikers h2' });
    expect(scene.moves('fire')).toEqual(['fire farmers f1', 'fire hunt f1']);
    expect(scene.refused('fire farmers h2')).toMatchObject({
      id: 'refuse-out-of-range',
      space: 'H2',
      steps: 2,
      range: 1,
    });
  });

  test('nobody shoots into a Start space', () => {
    expect(siege({ units: 'hunt f7', foes: 'nurses f8' }).refused('fire hunt f8').id).toBe(
      'refuse-fire-at-start',
    );
  });

  test('the Super Weapon adds a column to shots and attacks, and two hits drive Zeds back', () => {
    const armed = { units: 'farmers f2', foes: 'nurses f3', research: 6 };
    expect(siege(armed).play('fire farmers f3', [3, 4]).where('nurses')).toBe('f4 2');
    expect(siege(armed).play('fire farmers f3', [2, 3]).where('nurses')).toBe('f3 1');
    expect(columnOf(siege(armed).play('attack farmers f3', [6, 6]))).toBe('equal');
    expect(columnOf(siege(armed).march('forest', [6, 6]))).toBe('zeds-ahead');
  });
});
