import { expect, test } from 'vitest';
import { riskAt } from '../../../src/engine/play.ts';
import { nextEvents } from '../../../src/games/zeds/forecast/unseen.ts';
import { recordedGame } from './measures.ts';
import { EVENT_CARDS, pack, zeds } from './packs.ts';
import { siege, type Scene } from './siege.ts';

const dangerIn = (scene: Scene) => zeds.wording.danger(siege(scene).match.view(0), String);
const promptIn = (scene: Scene) => zeds.wording.prompt(siege(scene).match.view(0), String);
/** The alarm, or the question’s line on a slight risk. */
const warningAt = (state) =>
  zeds.wording.danger(zeds.view(state, 0), String) ??
  /Slight risk.*/.exec(zeds.wording.prompt(zeds.view(state, 0), String))?.[0];
const warningIn = (scene: Scene) => warningAt(siege(scene).match.state);
const confirmationAt = ({ state, text }) => riskAt(zeds, state, { seat: 0, text });
const chanceIn = (scene: Scene) => Number(/about (\d+)%/.exec(dangerIn(scene))?.[1] ?? 0);

/** Forty turns gone, which leaves only these ordinary cards and the National Guard. */
const lastStack = (...left: string[]) =>
  [
    ...EVENT_CARDS.filter(({ sort }) => sort === 'brains' || sort === 'special'),
    ...EVENT_CARDS.filter(({ id, sort }) => sort === 'ordinary' && !left.includes(id)),
  ].map(({ id }) => id);

test('the warning names the Zeds, and its odds grow as they near and fall with a guard', () => {
  expect(dangerIn({ foes: 'nurses f1, choir m7' })).toMatch(/^\*\*Zeds at F1 may break in/);
  expect(chanceIn({ foes: 'nurses f1' })).toBeGreaterThan(chanceIn({ foes: 'nurses f2' }));
  expect(warningIn({ foes: 'nurses f7' })).toBeUndefined();
});

test('there is no warning when no card that is left moves those Zeds', () => {
  expect(warningIn({ foes: 'nurses f1', events: lastStack('gun-club') })).toBeUndefined();
  expect(warningIn({ foes: 'nurses m1', events: lastStack('gun-club') })).toContain('M1');
});

test('there is no warning of Zeds who cannot beat their guard, until a last Action could take him away', () => {
  const scene = { units: 'hunt h1', foes: 'choir h2', events: lastStack('lab-fire') };
  expect(warningIn(scene)).toBeUndefined();
  const { state } = siege({ ...scene, actions: 1 }).match;
  expect(warningAt(state)).toBeUndefined();
  expect(confirmationAt({ state, text: 'move hunt centre' })).toContain('last Action');
  expect(confirmationAt({ state, text: 'move hunt lab' })).toContain('last Action');
  expect(confirmationAt({ state, text: 'forage hunt' })).toBeUndefined();
  const earlier = siege({ ...scene, actions: 2 }).match.state;
  expect(confirmationAt({ state: earlier, text: 'move hunt centre' })).toBeUndefined();
});

test('a last Action that would give frenzied Zeds a fight to win is warned of', () => {
  expect(confirmationAt(recordedGame(5117, 'normal').steps.at(-2))).toContain('last Action');
});

test('a frenzy through a line of beaten defenders is warned of from the far end of the road', () => {
  const scene = { units: 'teachers s6, truckers s4, hunt s2', foes: 'wrestlers s7' };
  expect(promptIn(scene)).toContain('Slight risk of a break-in from S7');
  expect(dangerIn(scene)).toBeUndefined();
  expect(warningIn({ ...scene, units: '' })).toBeUndefined();
});

test('The Last Ditch covers one road and not two', () => {
  const scene = { held: ['last-ditch'], events: lastStack('gun-club') };
  expect(warningIn({ ...scene, foes: 'choir m1' })).toBeUndefined();
  expect(warningIn({ ...scene, foes: 'choir m1, nurses s1' })).toContain('may break in');
});

test('an Outbreak in Chaos at the gates is warned of, with no Zeds in sight', () => {
  expect(warningIn({ chaos: ['h1'], infection: 12 })).toMatch(/new Zeds.* on the Highway road/i);
  expect(warningIn({ chaos: ['h1'], infection: 0 })).toBeUndefined();
});

test('Brains! gives no Actions, so the warning looks to the turn after it', () => {
  expect(warningIn({ foes: 'nurses h3' })).toContain('H3');
  expect(
    warningIn({ foes: 'nurses h3', events: ['brains-1', 'brains-2', 'car-alarm', 'runners', 'rockslide'] }),
  ).toBeUndefined();
});

test('the National Guard is foreseen only in the last stack', () => {
  const next = (events: string[]) => nextEvents(pack, siege({ events }).position).flatMap(({ ids }) => ids);
  expect(next(['pantry'])).not.toContain('guard');
  expect(next(lastStack())).toEqual(['guard']);
});

test('each Event of a whole game was among those foreseen', () => {
  const { position } = recordedGame(3, 'random').steps.at(-1).state;
  const deck = [...position.events, ...position.undrawn];
  const foreseen = (turn: number) =>
    nextEvents(pack, { ...position, events: deck.slice(0, turn) }).flatMap(({ ids }) => ids);
  expect(deck).toHaveLength(48);
  expect(deck.filter((card, turn) => !foreseen(turn).includes(card))).toEqual([]);
});

test('every loss was warned of before the move that led to it', () => {
  const games = [
    ...Array.from({ length: 25 }, (_, seed) => recordedGame(seed, 'random')),
    ...Array.from({ length: 3 }, (_, seed) => recordedGame(seed, 'computer')),
  ];
  const lost = games.filter(({ steps }) => steps.at(-1).state.position.result === 'lost');
  expect(lost.length).toBeGreaterThanOrEqual(25);
  expect(
    lost.filter(
      ({ steps }) => !warningAt(steps.at(-2).state) && !confirmationAt(steps.at(-2))?.includes('break in'),
    ),
  ).toHaveLength(0);
});
