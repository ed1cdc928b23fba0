import { expect, test } from 'vitest';
import { drafter } from '../../../src/engine/challenge/drafts.ts';
import { CHALLENGE, controlsIn, sumOf } from '../../../src/engine/index.ts';
import { buttonLines } from '../../../src/ui/fit.ts';
import { position } from '../../support/position.ts';
import { tapsInGame } from './measures.ts';
import { newest } from './packs.ts';
import { siege, type Scene, type Siege } from './siege.ts';

const labels = ({ match }: Siege, page?: string) =>
  match.layout(0, page).rows.map((row) => controlsIn({ rows: [row] }).map(({ label }) => label));

const shooting: Scene = { units: 'hunt f4', foes: 'nurses f6', held: ['bunker'], supplies: 19, ammo: 17 };

test('the blue button is the Hero whom the question recommends', () => {
  const match = position(newest);
  const [suggested] = controlsIn(match.layout(0));
  expect(newest.wording.prompt(match.view(0), String)).toContain(`Take ${suggested.label}.`);
});

test('the last row keeps its places, and a kind of Action that cannot be had says why', () => {
  const { rows } = siege({ units: 'hunt centre' }).match.layout(0);
  expect(controlsIn({ rows: rows.slice(-1) })).toMatchObject([
    { label: 'Fire…', why: expect.stringContaining('Zeds in range') },
    { page: 'move' },
    { page: 'work' },
    { move: 'end' },
  ]);
});

test('the suggested Action carries its odds, with its repeats beside it on one line', () => {
  const rows = labels(siege({ units: 'veterans f1', foes: 'nurses f2' }));
  expect(rows[0]).toEqual(['Veterans: fire F2 · 83%', '×2', '×3']);
  expect(rows.map((row) => buttonLines(row))).toEqual([1, 1]);
});

test('a move is picked in two steps, neither of them a move', () => {
  const scene = siege({ units: 'hunt centre, farmers f2, bowlers h6 home' });
  expect(labels(scene, 'move')).toEqual([['Hunt', 'Farmers']]);
  expect(labels(scene, 'move-farmers').at(-1)).toEqual(expect.arrayContaining(['F4 Farm', 'Centre']));
  expect(scene.match.layout(0, 'move-bowlers')).toBeUndefined();
});

test('the suggested split is the first button', () => {
  const scene = siege({ units: 'hunt f2', foes: 'choir f3, wrestlers f3 3' }).play('fire hunt f3', [5, 5]);
  expect(controlsIn(scene.match.layout(0))[0]).toMatchObject({ move: 'choose wrestlers 3' });
});

test('a repeat does just what the separate moves do', () => {
  const apart = siege(shooting).play('fire hunt f6', [1, 2]).play('fire hunt f6', [3, 4]);
  expect(siege(shooting).play('repeat 2 fire hunt f6', [1, 2, 3, 4]).position).toEqual(apart.position);
});

test('a shortcut stops when its target is gone, and does not give up the Actions that are left', () => {
  const scene = siege({ ...shooting, foes: 'nurses f6 5' }).play('finish 3 fire hunt f6', [6, 6]);
  expect(scene.position).toMatchObject({ actions: 2, events: ['pantry'] });
});

test('a shortcut stops at a question', () => {
  const scene = siege({ units: 'pickles centre', held: ['bunker'] }).play('finish 3 forage', [3, 4]);
  expect([scene.question(), scene.position.actions]).toEqual(['find', 2]);
});

test('foraging to the end of the turn is one tap, but not with Zeds at the gates', () => {
  const quiet = { units: 'mayor centre', supplies: 0, ammo: 0, actions: 1 };
  expect(labels(siege(quiet))[0]).toEqual(['Mayor: forage', '+ end turn']);
  expect(siege(quiet).play('finish 1 forage').position.events).toHaveLength(2);
  const threatened = siege({ ...quiet, units: 'mayor centre, farmers s6 home', foes: 'nurses h1' });
  expect(labels(threatened).flat().join()).not.toContain('+ end');
});

test('in a challenge, no shortcut gives away the computer’s last Action', () => {
  const draftOf = drafter(newest, 'aa');
  const lastActions = (scenario?: string) =>
    [1, 2, 3].flatMap((number) => {
      const match = position(draftOf(number, 0.5).game, { variant: CHALLENGE });
      Object.assign(match.state.position, { scenario, actions: 1, ammo: 0, held: ['bunker'] });
      return match.offers(0).filter(({ text }) => /^finish 1 (move|barricade|restore|lead)/.test(text));
    });
  expect(lastActions()).not.toEqual([]);
  expect(lastActions(CHALLENGE)).toEqual([]);
});

test('in a challenge, the buttons are every shot there is, and not the computer’s shortlist', () => {
  const ranked = (scenario?: string) => {
    const match = position(drafter(newest, 'aa')(1, 0.5).game, { variant: CHALLENGE });
    Object.assign(match.state.position, { scenario });
    const offers = match.offers(0).filter(({ verb }) => verb !== 'fire' && verb !== 'end');
    return offers.filter(({ rank }) => rank !== undefined);
  };
  expect(ranked()).not.toEqual([]);
  expect(ranked(CHALLENGE)).toEqual([]);
});

test('whole games keep to their taps a turn, without a standing order and with one for sharing hits', () => {
  const games = [101, 102, 103].map((seed) => tapsInGame(seed, [[], ['share-hits']]));
  const perTurn = (orders: number) =>
    sumOf(games, ({ taps }) => taps[orders]) / sumOf(games, ({ turns }) => turns);
  expect(perTurn(0)).toBeLessThanOrEqual(5.14);
  expect(perTurn(1)).toBeLessThanOrEqual(4.8);
});

test('whatever spends the last Supply says that it is food', () => {
  const work = (supplies: number) =>
    labels(siege({ units: 'hunt f4, doc lab', research: 3, supplies }), 'work')
      .at(-1)
      .filter((label) => label.includes('last food'));
  expect(work(3)).toEqual([]);
  expect(work(2)).toEqual(['Hunt: barricade F4 · last food!']);
  expect(work(1)).toEqual(['Research · last food!']);
});

test('with no Actions left, what is still possible is on the first page', () => {
  expect(labels(siege({ units: 'okafor lab', actions: 0, infection: 12 }))[0]).toEqual(['Live Trial']);
});

test('a repeat that would spend the last Supply is warned of in the question', () => {
  const { match } = siege({
    units: 'okafor lab',
    research: 4,
    supplies: 2,
    actions: 3,
    used: ['live-trial'],
  });
  expect(match.layout(0).prompt).toContain('×2 would spend your last food');
});
