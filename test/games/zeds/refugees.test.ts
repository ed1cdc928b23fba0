import { expect, test } from 'vitest';
import { siege } from './siege.ts';

test('Refugees run, are led to the Mayor, pass straight in and replenish two Civilians', () => {
  const scene = siege({ units: 'mayor h1, farmers f3 2, bowlers hospital 4', folk: 'h6 h3' }).phase(
    'pantry',
    'refugees',
  );
  expect(scene.folk()).toEqual(['h2']);
  scene.play('lead h2').play('choose arm').play('choose farmers').play('choose bowlers');
  expect([scene.where('farmers'), scene.where('bowlers'), scene.folk()]).toEqual(['f3', 'centre 2', []]);
  expect(scene.position).toMatchObject({ infection: 1, actions: 2, camp: [] });
});

test('both uses may go to one unit, from the Hospital to full strength', () => {
  expect(
    siege({ units: 'bowlers hospital 4', folk: 'h6 h1' })
      .play('lead h1')
      .play('choose arm')
      .play('choose bowlers')
      .where('bowlers'),
  ).toBe('centre');
});

test('the second use may be declined, but not the first', () => {
  const scene = siege({ units: 'bowlers hospital 4, farmers f2 2', folk: 'h6 h1' })
    .play('lead h1')
    .play('choose arm');
  expect(scene.moves()).toEqual(['choose bowlers', 'choose farmers']);
  scene.play('choose bowlers').play('choose nobody else');
  expect([scene.where('bowlers'), scene.where('farmers'), scene.question()]).toEqual([
    'centre 2',
    'f2 2',
    'actions',
  ]);
  expect(scene.events()).toEqual([
    { kind: 'chose', question: 'replenish', pick: { kind: 'option', id: 'nobody-else' } },
  ]);
});

test('Refugees whom the Mayor waves through a Town space in Chaos still catch its Infection', () => {
  const scene = siege({ units: 'mayor centre', folk: 'h6 h2, f5 f3', chaos: ['h1'] }).phase(
    'pantry',
    'refugees',
  );
  expect(scene.play('choose h6').position).toMatchObject({ infection: 2, camp: ['h6'] });
});

test('replenished Civilians keep an odd hit', () => {
  expect(
    siege({ units: 'bowlers f2 3', folk: 'h6 h1' }).play('lead h1').play('choose arm').where('bowlers'),
  ).toBe('f2 1');
});

test('with nobody to replenish they go to the camp unasked', () => {
  expect(siege({ folk: 'h6 h1' }).play('lead h1').position).toMatchObject({ camp: ['h6'], infection: 1 });
});

test('the camp can be armed for free, but only before the first Action', () => {
  const camp = () => siege({ units: 'bowlers f1 2', camp: ['vips', 'h6'] });
  expect(camp().play('equip').position).toMatchObject({ camp: ['vips'], actions: 3, infection: 0 });
  expect(camp().play('forage bowlers', [1]).refused('equip').id).toBe('refuse-too-late-to-arm');
  expect(siege({ units: 'bowlers f1 2', camp: ['vips'] }).refused('equip').id).toBe('refuse-nobody-to-arm');
});

test('a turn with no Actions still stops for the camp', () => {
  expect(
    siege({ units: 'bowlers f1 2', camp: ['h6'], deck: ['brains-1'] })
      .play('end')
      .moves(),
  ).toEqual(['equip', 'end']);
});

test('two moves are for two different groups, and the player picks only when there are more', () => {
  expect(siege({ folk: 'h6 h4' }).phase('fog', 'refugees').folk()).toEqual(['h3']);
  const scene = siege({ folk: 'h6 h4, f5 f3, m6 m3, s6 s6 home' }).phase('fog', 'refugees').play('choose h6');
  expect(scene.moves()).toEqual(['choose f5', 'choose m6']);
  expect(scene.play('choose m6').folk()).toEqual(['h3', 'f3', 'm2', 's6 home']);
});

test('Refugees cannot enter Zeds, and are led only once a turn', () => {
  const scene = siege({ folk: 'h6 h4, f5 f3', foes: 'choir h3' }).play('lead f3');
  expect(scene.refused('lead h4').id).toBe('refuse-refugees-blocked');
  expect(scene.refused('lead f2').id).toBe('refuse-already-led');
});

test('entering Chaos adds Infection and leaves the Chaos', () => {
  expect(siege({ folk: 'h6 h5', chaos: ['h4'] }).play('lead h5').position).toMatchObject({
    infection: 1,
    chaos: ['h4'],
  });
});

test('Refugees stay behind when their guard retreats, and are eaten', () => {
  const scene = siege({ units: 'veterans f3', foes: 'shoppers f4', folk: 'f5 f3' }).march('forest', [2, 3]);
  expect(scene.position).toMatchObject({ folk: [], infection: 3 });
});

test('Villagers who flee into Zeds are eaten', () => {
  const scene = siege({ foes: 'shoppers f6, choir f4', folk: 'f5 f5 home' });
  expect(scene.run([{ kind: 'advance', ids: ['shoppers'], strides: [] }]).position).toMatchObject({
    folk: [],
    infection: 2,
  });
});

test.each([
  ['technician', { research: 1 }],
  ['vaccinator', { infection: 2 }],
  ['gatherer', { supplies: 9, ammo: 7 }],
  [
    'paramedic',
    {
      units: [
        { at: 'centre', hits: 2 },
        { at: 'centre', hits: 0 },
      ],
    },
  ],
])('VIPs go to the camp and bring a %s', (gift, result) => {
  const scene = siege({ units: 'bowlers hospital 4, hunt hospital 1', folk: 'vips h1', infection: 4 });
  expect(scene.play('lead vips').play(`choose ${gift}`).position).toMatchObject({
    camp: ['vips'],
    ...result,
  });
});
