import { expect, test } from 'vitest';
import { quickRandom } from '../../../src/engine/random.ts';
import { zeds } from './packs.ts';
import { siege, type Siege } from './siege.ts';

const choice = ({ match }: Siege) => zeds.computer(match.view(0), match.offers(0), quickRandom(1)).text;

test('the computer blocks an open road before it forages', () => {
  expect(choice(siege({ units: 'veterans centre', foes: 'nurses h2', actions: 1 }))).toBe('move veterans h1');
});

test('the computer attacks Zeds that are one step from winning', () => {
  expect(choice(siege({ units: 'hunt centre', foes: 'nurses h1', actions: 1 }))).toBe('attack hunt h1');
});

test('the computer puts its hits where they destroy a unit', () => {
  const scene = siege({ units: 'hunt f2', foes: 'choir f3, wrestlers f3 3' }).play('fire hunt f3', [5, 5]);
  expect(choice(scene)).toBe('choose wrestlers 3');
});

test('the first screen has a few varied Actions, and always the end of the turn', () => {
  const { match } = siege({
    units: 'hunt f2, veterans centre, doc centre, farmers centre',
    foes: 'nurses f3, bikers h4',
  });
  const ranked = match.offers(0).filter(({ rank }) => rank !== undefined);
  expect(ranked.length).toBeLessThanOrEqual(6);
  expect(ranked.map(({ verb }) => verb)).toEqual(expect.arrayContaining(['fire', 'move', 'forage', 'end']));
});

test('an attack that would probably cost the unit gets no button, even at the gates', () => {
  const hopeless = siege({ units: 'doc centre 1, bowlers centre 3', foes: 'wrestlers s1, nurses s1' });
  expect(hopeless.offer('attack doc s1').confirm).toBeDefined();
  expect(hopeless.match.offers(0).filter(({ verb, rank }) => verb === 'attack' && rank >= 0)).toEqual([]);
  expect(siege({ units: 'hunt centre', foes: 'nurses h1' }).offer('attack hunt h1').rank).toBeDefined();
});
