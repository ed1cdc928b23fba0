import { describe, expect, test } from 'vitest';
import { siege } from './siege.ts';

describe('moving', () => {
  test('Civilians go two spaces and Heroes four, once a turn', () => {
    const scene = siege({ units: 'farmers f2, gus m3' });
    expect(scene.moves('move farmers').sort()).toEqual(
      ['centre', 'f1', 'f3', 'f4'].map((to) => `move farmers ${to}`),
    );
    expect(scene.moves('move gus')).toEqual(
      expect.arrayContaining(['move gus m7', 'move gus lab', 'move gus h1']),
    );
    expect(scene.refused('move gus h2')).toMatchObject({
      id: 'refuse-too-far',
      space: 'H2',
      steps: 5,
      unit: { en: 'Gus Kowalski' },
      most: 4,
    });
    expect(scene.play('move gus m4').refused('move gus m5').id).toBe('refuse-moved');
  });

  test('a unit may pass a friend but not stop on one, and never enters a Start', () => {
    const scene = siege({ units: 'gus f4, farmers f5 home' });
    expect(scene.moves()).toContain('move gus f6');
    expect(scene.refused('move gus f5').id).toBe('refuse-space-taken');
    expect(scene.refused('move gus f8').id).toBe('refuse-enter-start');
  });

  test('unreleased Civilians can shoot, forage and build, but not move', () => {
    const scene = siege({ units: 'farmers f5 home', foes: 'choir f6' });
    expect(scene.moves()).toEqual(['fire farmers f6', 'forage farmers', 'barricade farmers', 'end']);
    expect(scene.refused('move farmers f4').id).toBe('refuse-not-released');
  });

  test('Zeds and Chaos end a move', () => {
    const scene = siege({ units: 'gus centre', foes: 'choir m2', chaos: ['f1'] });
    expect(scene.refused('move gus f2').id).toBe('refuse-way-blocked');
    expect(scene.refused('move gus m3').id).toBe('refuse-way-blocked');
    expect(scene.refused('move gus m2')).toMatchObject({ id: 'refuse-must-attack', move: 'attack gus m2' });
  });

  test('the Hospital and Laboratory are a step apart', () => {
    expect(siege({ units: 'doc lab' }).moves('move')).toEqual(
      expect.arrayContaining(['move doc hospital', 'move doc f3']),
    );
  });

  test('a move can be undone until dice are rolled', () => {
    const { match } = siege({ units: 'gus centre' });
    expect([match.play(0, 'move gus f1').undoable, match.play(0, 'forage gus').undoable]).toEqual([
      true,
      false,
    ]);
  });
});

describe('work on the spot', () => {
  test('a move into Chaos clears it only when the turn ends, for 1 Infection', () => {
    const scene = siege({ units: 'gus f3', chaos: ['f4'] }).play('move gus f4');
    expect(scene.refused('forage gus').id).toBe('refuse-forage-in-chaos');
    expect(scene.play('end').position).toMatchObject({ chaos: [], infection: 1 });
  });

  test('a unit already in Chaos spends its move to clear it', () => {
    expect(siege({ units: 'gus f4', chaos: ['f4'] }).play('end').position.chaos).toEqual(['f4']);
    expect(
      siege({ units: 'gus f4', chaos: ['f4'] })
        .play('restore gus')
        .play('end').position.chaos,
    ).toEqual([]);
  });

  test('a Barricade costs 2 Supplies and the move, and each road has one, outside town', () => {
    const scene = siege({ units: 'farmers f2, hunters f3, firemen m1, bowlers h2', supplies: 3 }).play(
      'barricade farmers',
    );
    expect(scene.position).toMatchObject({ barricades: ['f2'], supplies: 1, actions: 2 });
    expect(scene.moves('move farmers')).toEqual([]);
    expect(scene.refused('barricade hunters').id).toBe('refuse-second-barricade');
    expect(scene.refused('barricade firemen').id).toBe('refuse-barricade-in-town');
    expect(scene.refused('barricade bowlers')).toMatchObject({
      id: 'refuse-barricade-cost',
      cost: 2,
      supplies: 1,
    });
  });

  test.each([
    ['centre', 2, 5, 5],
    ['f1', 6, 6, 6],
    ['f5', 4, 5, 6],
    ['f4', 4, 7, 5],
    ['m5', 5, 5, 7],
  ])('foraging at %s on a %i leaves %i Supplies and %i Ammo', (at, die, supplies, ammo) => {
    expect(siege({ units: `farmers ${at}` }).play('forage farmers', [die]).position).toMatchObject({
      supplies,
      ammo,
    });
  });

  test('there is nothing to find at other named spaces', () => {
    expect(siege({ units: 'farmers s5' }).refused('forage farmers')).toMatchObject({
      id: 'refuse-nothing-to-find',
      space: 'S5',
    });
  });
});

describe('science', () => {
  test('Doc finds the Super Weapon on one die, then fails to heal on a 2 and a 3', () => {
    const scene = siege({ units: 'doc lab, farmers hospital 4', research: 5, actions: 4 }).play(
      'research',
      [6],
    );
    expect(scene.position).toMatchObject({ research: 6, supplies: 4 });
    expect(scene.notices()).toEqual(['super-weapon']);
    scene.play('move doc hospital').play('heal', [2, 3]);
    expect(scene.where('farmers')).toBe('hospital 4');
    expect(scene.position).toMatchObject({ research: 6, supplies: 3, actions: 1 });
  });

  test('two dice give one result for 5 and 6, and two for a double 5', () => {
    const study = (dice: number[]) =>
      siege({ units: 'okafor lab', research: 2 }).play('research', dice).position;
    expect(study([5, 6])).toMatchObject({ research: 3, supplies: 5 });
    expect(study([5, 5])).toMatchObject({ research: 4, supplies: 5 });
  });

  test('it takes a Science Hero in the room, and from level 3 a Supply', () => {
    expect(siege({ units: 'hunt lab' }).refused('research').id).toBe('refuse-no-scientist');
    expect(siege({ units: 'doc centre' }).refused('heal')).toMatchObject({
      id: 'refuse-scientist-elsewhere',
      move: 'move doc hospital',
    });
    expect(siege({ units: 'doc lab', research: 3, supplies: 0 }).refused('research')).toMatchObject({
      id: 'refuse-science-cost',
      level: 3,
    });
  });

  test('a wounded Science Hero can heal herself, and goes to the Centre', () => {
    expect(siege({ units: 'okafor hospital 1' }).play('heal', [6]).where('okafor')).toBe('centre');
  });

  test('the Final Component is placed by Fate, fetched, and allows the last research', () => {
    const scene = siege({ units: 'doc lab, gus h4', research: 6, fate: ['medical-bag'], actions: 9 }).play(
      'research',
      [6],
    );
    expect(scene.position.component).toEqual({ kind: 'lying', at: 'h4' });
    expect(scene.refused('research').id).toBe('refuse-needs-component');
    expect(scene.play('retrieve gus').moves('move gus')).toEqual([]);
    scene.play('end').play('move gus centre').play('research', [6]);
    expect(scene.notices()).toContain('antidote');
  });

  test('a double can pass level 7, and delivery then finds the Antidote without a roll', () => {
    const scene = siege({ units: 'okafor lab, gus f2', research: 6, fate: ['coffee'] }).play(
      'research',
      [6, 6],
    );
    expect(scene.position).toMatchObject({ research: 8, component: { kind: 'lying' } });
    expect(scene.notices()).not.toContain('antidote');
    scene.position.component = { kind: 'carried', by: 'gus' };
    expect(scene.play('move gus m1').notices()).toContain('antidote');
  });

  test('a carrier who falls drops the Component there', () => {
    const scene = siege({ units: 'gus f2', foes: 'wrestlers f3', component: { kind: 'carried', by: 'gus' } });
    expect(scene.march('forest', [1, 1]).position.component).toEqual({ kind: 'lying', at: 'f2' });
  });

  test('with the Antidote a fight adds no Infection', () => {
    const scene = siege({
      units: 'hunt f2',
      foes: 'choir f3',
      research: 8,
      component: { kind: 'delivered' },
    });
    expect(scene.march('forest', [6, 6]).position.infection).toBe(0);
  });

  test('each step back loses something: the Antidote, then the Component, then the Super Weapon', () => {
    const scene = siege({ research: 8, component: { kind: 'delivered' }, fate: ['second-wind'] }).event(
      'lab-fire',
      [1],
    );
    expect(scene.position.component).toEqual({ kind: 'lying', at: 'f4' });
    expect(scene.event('lab-fire', [1]).position.component).toEqual({ kind: 'unknown' });
    expect(scene.event('lab-fire', [1]).notices()).toEqual(['super-weapon-lost']);
  });
});
