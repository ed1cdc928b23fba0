import { describe, expect, it } from 'vitest';
import { controlsIn, copy } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { buttonLines } from '../../../src/ui/fit.ts';
import { checkLayout, tapsTo } from '../../../src/contract/index.ts';
import { HORDE, HUMANS, plague, scene, WEAPON_IDS, type Match } from './scene.ts';

const inputOf = (match: Match, seat: number) => ({
  view: match.view(seat),
  moves: match.offers(seat),
  names: seatNumbers,
});
const labels = (match: Match, seat = HUMANS) =>
  match.layout(seat).rows.map(({ buttons }) => buttons?.map(({ label }) => label));
const places = (match: Match) => match.layout(HUMANS, 'walk-ada').rows[0].entries;

/** The state and events that some moves lead to, on the same dice. */
function outcome(match: Match, seat: number, moves: string[], dice: number[] = []) {
  moves.forEach((move, index) => match.play(seat, move, index === moves.length - 1 ? dice : []));
  const { humans, zombies, side, picked } = copy(match.state.position);
  // Where newcomers arrive is drawn by lot.
  return {
    humans,
    zombies: zombies.slice(0, 2),
    side,
    picked,
    events: match.events().filter(({ kind }) => kind !== 'spawned'),
  };
}

describe.each(['square', 'hex'] as const)('on a %s grid', (edition) => {
  const hordesTurn = (setting = { ada: { at: 'H10' }, zombies: ['J10', 'R16'] }) => {
    const match = scene(edition, setting);
    match.act('end');
    return match;
  };

  it('advancing takes one tap, and any order with the advance takes four', () => {
    const match = hordesTurn();
    const input = inputOf(match, HORDE);
    const reached = new Map([undefined, 'order-z2'].map((page) => [page, plague.layout({ ...input, page })]));
    const orders = input.moves.filter(({ verb, args }) => verb === 'unleash' && args[0] === 'z2');
    expect(tapsTo(plague, match.state, { seat: HORDE, text: 'advance' })).toBe(1);
    expect(orders).toHaveLength(21);
    // Two menus, of two taps each.
    expect(reached.get(undefined).rows[0].entries.map(({ page }) => page)).toContain('order-z2');
    expect(reached.get('order-z2').rows[0].entries.map(({ move }) => move)).toEqual(
      orders.map(({ text }) => text),
    );
    expect(tapsTo(plague, match.state, { seat: HORDE, text: 'unleash z2 back-door' })).toBe(4);
  });

  it('the shortcuts do just what the separate moves do', () => {
    expect(outcome(hordesTurn(), HORDE, ['unleash z1 ada'], [5])).toEqual(
      outcome(hordesTurn(), HORDE, ['pick z1', 'order ada', 'advance'], [5]),
    );
    expect(outcome(hordesTurn(), HORDE, ['direct z1 k10'])).toEqual(
      outcome(hordesTurn(), HORDE, ['pick z1', 'order k10']),
    );
    const headed = outcome(scene(edition), HUMANS, ['head ada larder']);
    expect(headed).toEqual(outcome(scene(edition), HUMANS, [`move ada ${headed.events[0].route.at(-1)}`]));
  });

  it('an order says what attack it would bring', () => {
    const { entries } = hordesTurn().layout(HORDE, 'order-z1').rows[0];
    expect(entries[1]).toMatchObject({
      label: 'After Ada',
      detail: '1 step away · It attacks Ada once this turn',
    });
  });

  it('a horde too big for one menu, with both cards waiting, has a place for everything', () => {
    const row = (number: number) => [...'CDEFGHIJKLMNOPQ'].map((letter) => `${letter}${number}`);
    const match = scene(edition, { zombies: [...row(1), ...row(5)], barricades: ['back-door'] });
    match.state.position.pending = ['smash', 'resident'];
    match.act('end');
    checkLayout(plague, inputOf(match, HORDE));
    expect(labels(match, HORDE)[1]).toEqual(['Advance', 'Send…', 'Smash…', 'Raise…']);
    expect(match.layout(HORDE, 'horde-all-1').rows[0].entries.at(-1).page).toBe('order-z30');
  });

  it('the first button, and a search on arrival, open the car without shuttling', () => {
    const match = scene(edition, { deck: [] });
    const visits = [];
    while (!match.events().some(({ kind }) => kind === 'car-opened') && match.state.position.round < 15) {
      if (match.state.position.side === 'zombies') match.horde([], 'send all hold');
      const [first, second] = match.layout(HUMANS).rows.map(({ buttons }) => buttons);
      for (const row of [first, second]) expect(buttonLines(row.map(({ label }) => label))).toBe(1);
      const move = first[0].move ?? first[1].move ?? second.at(-1).move;
      match.act(move);
      if (move.startsWith('head')) visits.push(`${move} ${match.events()[0].route.at(-1)}`);
    }
    expect(match.events().at(-1).kind).toBe('car-opened');
    expect(new Set(visits).size).toBe(visits.length);
  });
});

it('a stop on the way is not passed off as the place itself', () => {
  expect(labels(scene('square'))).toEqual([
    ['→ car boot ⚡2', 'Search'],
    ['Walk…', 'Act…', 'Who…', 'Done'],
  ]);
  expect(labels(scene('square', { ada: { at: 'F11' } }))[0][0]).toBe('To larder ⚡1');
});

it('every place keeps its line of the menu, wherever the human stands', () => {
  const names = ['Back off', 'car boot', 'workbench', 'wardrobe', 'dresser', 'larder', 'desk', 'car'];
  for (const at of ['A7', 'F13', 'P10', 'G5'])
    expect(places(scene('square', { ada: { at } })).map(({ label }) => label)).toEqual(
      names.map((name) => expect.stringContaining(name)),
    );
});

it('a search that opens the car no sooner is marked on its button', () => {
  const match = scene('square', { ada: { at: 'F13' }, bram: { searched: ['larder'] } });
  expect(labels(match)[0][1]).toBe('Search again ⚡1');
});

it('a walk to a place that another has searched says so', () => {
  const match = scene('square', { ada: { at: 'F11' }, bram: { searched: ['larder'] } });
  expect(places(match)[5].label).toBe('To larder · searched by another');
});

it.each([
  [{ ada: { at: 'F13' } }, 'Ada is there already.'],
  [{ ada: { at: 'F12' }, zombies: ['F13', 'G12', 'G13'] }, "Other figures block Ada's way."],
  [{ ada: { at: 'E12', actions: 1 }, barricades: ['kitchen-window'] }, "A barricade is in Ada's way."],
])('a walk that cannot be made says why: %j', (setting, why) => {
  const match = scene('square', setting);
  expect(places(match)[5].why).toContain(why);
  expect(match.refusal(HUMANS, 'head ada larder')).toContain(why);
});

it('the second button is the best deed with its odds, or says what is missing', () => {
  const second = (ada, zombies?: string[]) => controlsIn(scene('square', { ada, zombies }).layout(HUMANS))[1];
  expect(second({ at: 'H10', items: ['axe'] }, ['I10'])).toMatchObject({
    label: 'Hit Z1 50%',
    move: 'attack ada z1',
  });
  expect(second({ at: 'F13' })).toMatchObject({ label: 'Search ⚡1', move: 'search ada' });
  expect(second({ at: 'H10' }).why).toContain('larder');
});

it('passengers with nothing to do need no tap each', () => {
  const aboard = { where: 'car' } as const;
  const match = scene('hex', { ada: aboard, bram: aboard, cleo: aboard, dev: aboard, carOpen: true });
  expect(controlsIn(match.layout(HUMANS)).at(-1).move).toBe('end');
});

it('a choice between weapons says what each does, in full', () => {
  const match = scene('square', { ada: { items: [...WEAPON_IDS] } });
  const { entries } = match.layout(HUMANS).rows[1];
  expect(entries.find(({ move }) => move === 'drop ada ak-47').detail).toContain('Range 8. Roll 4+ to kill.');
  expect(entries.filter(({ detail }) => detail.length > 100)).toEqual([]);
  checkLayout(plague, inputOf(match, HUMANS));
});
