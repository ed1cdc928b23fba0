import { expect, test } from 'vitest';
import { position } from '../../support/position.ts';
import { FATE_CARDS, zeds } from './packs.ts';
import { siege } from './siege.ts';

test.each([
  ['choose nurses 2', 'f4 2', 'f3'],
  ['choose nurses 1 choir 1', 'f3 1', 'f3 1'],
  ['choose choir 2', 'f3', 'f4 2'],
])('the Super Weapon drives back only a unit that takes two hits: %s', (split, nurses, choir) => {
  const scene = siege({ units: 'farmers f2', foes: 'nurses f3, choir f3', research: 6 });
  scene.play('fire farmers f3', [3, 4]).play(split);
  expect([scene.where('nurses'), scene.where('choir')]).toEqual([nurses, choir]);
});

test('the Raiders count towards the strongest road', () => {
  const fate = FATE_CARDS.find(({ where }) => where === 'strongest').id;
  const scene = siege({ foes: 'choir f7, raiders h3', fate: [fate] }).event('outbreak');
  expect(scene.events()).toContainEqual({ kind: 'fated', road: 'highway' });
});

test('one group may be armed from the camp in a turn', () => {
  const scene = siege({ units: 'farmers f2 2, teachers m2 2', camp: ['h6', 'f5'] });
  scene.play('equip').play('choose farmers').play('choose nobody else');
  expect(scene.refused('equip').id).toBe('refuse-armed-already');
  expect(scene.play('end').moves('equip')).toEqual(['equip']);
});

test('a fight’s hits are told as attacker / defender, whoever attacks', () => {
  const scene = { units: 'farmers f2', foes: 'choir f3 3' };
  const hits = (story: string) =>
    /dealing (\d) hits? and taking (\w+).*defender: (\d) \/ (\d)/.exec(story).slice(1);
  const [dealt, taken, ...attack] = hits(siege(scene).play('attack farmers f3', [6, 6]).story());
  expect([taken, ...attack]).toEqual(['none', '0', dealt]);
  const [back, , ...defence] = hits(siege(scene).march('forest', [6, 6]).story());
  expect(defence).toEqual([back, '0']);
});

test('a Barricade does not bring Chaos to a Clear space, nor keep it from a named one', () => {
  const chaosAfter = (foes: string, at: 'f3' | 'f4') =>
    siege({ foes, barricades: [at] }).march('forest').position.chaos;
  expect([chaosAfter('choir f4', 'f3'), chaosAfter('choir f5', 'f4')]).toEqual([[], ['f4']]);
});

test('the outcome carries the score that the ending prints', () => {
  const { match } = siege({ units: 'hunt centre', camp: ['h6'], deck: ['guard'] }).play('end');
  expect(zeds.outcome(match.state)).toEqual({ winners: [0], score: 6 });
  expect(zeds.wording.ending(match.view(0), String)).toContain('Score 6');
});

test('printed names of units, places and cards may be typed', () => {
  const scene = { units: 'hunt s2, mayor f1 1', held: ['coffee'] };
  expect(siege(scene).play('move hunt university').where('hunt')).toBe('s5');
  expect(siege(scene).play('move Mayor Hernandez to St. Thomas').where('mayor')).toBe('f5 1');
  expect(siege(scene).play('move sheriff hunt town centre').where('hunt')).toBe('centre');
  expect(siege(scene).play('card Real Coffee').position.held).toEqual([]);
  const start = position(zeds);
  start.play(0, 'choose sheriff hunt');
  expect(start.state.position.units.map(({ id }) => id)).toContain('hunt');
});
