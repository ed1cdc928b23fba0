import { expect, test } from 'vitest';
import { playout } from '../../../src/engine/playout.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { pick, quickRandom } from '../../../src/engine/random.ts';
import { newest, zeds } from './packs.ts';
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

test('the best level makes way for a better guard, which the normal level cannot see', () => {
  const scene = siege({ units: 'bowlers h1 2, hunt centre', foes: 'inmates h3', ammo: 0, supplies: 9 });
  expect(choice(scene)).toBe('move bowlers centre');
  expect(choice(scene.play('move bowlers centre'))).toMatch(/^move hunt h/);
});

test('the best level stops an Outbreak with its card, and the normal level does not foresee one', () => {
  const { match } = siege({
    units: 'hunt centre',
    chaos: ['f1', 'm1', 'h1', 's1'],
    infection: 9,
    held: ['screening'],
  }).phase('pantry', 'outbreak');
  const asked = [match.view(0), match.offers(0), quickRandom(1)] as const;
  expect([zeds.computer(...asked).text, zeds.levels.normal.play(...asked).text]).toEqual([
    'choose play',
    'choose keep',
  ]);
});

test('the baseline that stays in town sends nobody past a Town space', () => {
  const sent = (strategy: string) =>
    playout(newest, setupFor(newest, 'standard', 1), 1, () => strategy).events.flatMap((event) =>
      event.kind === 'action' && 'from' in event.action && /[2-9]$/.test(event.action.to)
        ? [event.action]
        : [],
    );
  expect(sent('stay-in-town')).toEqual([]);
  expect(sent('computer')).not.toEqual([]);
});

test('all that a game uses is in the list of its content', () => {
  const setup = setupFor(newest, 'standard', 1);
  const { state, events } = playout(newest, setup, 2, () => 'easy');
  const used = [...newest.audit.used(state, events)];
  expect(newest.audit.content(setup)).toEqual(expect.arrayContaining(used));
  expect(used.filter((thing) => /^(ending|first hero) /.test(thing))).toHaveLength(2);
});

test.each([
  [
    { units: 'veterans centre', foes: 'nurses h2' },
    'move veterans h1',
    'Zeds at H2 are 2 steps from the Centre, with nobody in their way.',
  ],
  [
    { units: 'hunt centre', foes: 'nurses h1' },
    'attack hunt h1',
    'The foes at H1 are one step from the Centre. A win drives them back.',
  ],
  [{ units: 'hunt f2', foes: 'nurses f3 5' }, 'fire hunt f3', '1 hit would destroy a unit at F3.'],
  [{ units: 'gus f1' }, 'move gus f4', 'There is more to forage at the Farm (F4) than in town.'],
  [
    { units: 'gus s1', chaos: ['s2'] },
    'move gus s2',
    'Outbreaks start in the Chaos nearest town. This clears some.',
  ],
  [
    { units: 'doc centre' },
    'move doc lab',
    'Research 6 brings the Super Weapon, whose shots drive Zeds back.',
  ],
  [{ units: 'gus centre', ammo: 0 }, 'forage gus', 'Stores matter most now: Supplies 5, Ammo 0.'],
])('a hint in %j for %s gives its reason', (scene, move, reason) => {
  expect(zeds.wording.hint(siege(scene).match.view(0), move)).toEqual({ move, reason });
});

test.each([
  [
    'choir f3, wrestlers f3 3',
    'choose wrestlers 3',
    'It destroys the Zed Wrestlers, so there is no mob left.',
  ],
  ['choir f3, wrestlers f3', 'choose wrestlers 3', 'The mob’s strength falls from 10 to 6.'],
])('a hint on sharing hits among %s gives its reason', (foes, move, reason) => {
  const { match } = siege({ units: 'hunt f2', foes }).play('fire hunt f3', [5, 5]);
  expect(zeds.wording.hint(match.view(0), move)).toEqual({ move, reason });
});

test('a hint on a road says whether the card helps or harms there', () => {
  const reason = (scene: Siege) => zeds.wording.hint(scene.match.view(0), 'choose forest').reason;
  const foes = 'nurses f3, bikers h4';
  expect(reason(siege({ foes }).event('crop-duster'))).toBe(
    'It does most good there, where the nearest Zeds are 3 steps from the Centre.',
  );
  expect(reason(siege({ foes }).event('door-handles'))).toBe(
    'That road can best bear it. Its nearest Zeds are 3 steps from the Centre.',
  );
});

test('every answer to every question of a game has a reason of one line', () => {
  const reasons: (string | undefined)[] = [];
  const asking: typeof newest = {
    ...newest,
    computer(view, moves, random) {
      for (const { verb, text } of moves)
        if (verb === 'choose') reasons.push(newest.wording.hint(view, text)?.reason);
      return pick(random, moves);
    },
  };
  for (const seed of [1, 2, 3]) playout(asking, setupFor(newest, 'standard', 1), seed, () => 'computer');
  expect(reasons.length).toBeGreaterThan(50);
  expect(reasons.filter((reason) => !/^[A-Z][^{]{10,99}$/.test(reason ?? ''))).toEqual([]);
});
