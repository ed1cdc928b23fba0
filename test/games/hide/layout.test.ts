import { describe, expect, it } from 'vitest';
import { CHALLENGE, controlsIn, word } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { buttonLines } from '../../../src/ui/fit.ts';
import { pagesOf, tapsTo } from '../../../src/contract/index.ts';
import { arrange, playedTo, wholeGame } from './arrange.ts';
import { hide } from './first-edition.ts';

const inputFor = (match, seat) => ({ view: match.view(seat), moves: match.offers(seat), names: seatNumbers });
const danger = (match, seat) => hide.wording.danger(match.view(seat), seatNumbers);

describe('the buttons', () => {
  it.each([
    [
      ['cellar', 'axe', 'car'],
      [1, 1, 1],
    ],
    [
      ['cellar', 'axe', 'car', 'car'],
      [1, 1, 2, 2],
    ],
    [
      ['cellar', 'axe', 'car', 'shop'],
      [1, 1, 2, 3, 3, 3],
    ],
  ])('reach each pair of %j in %j taps', (hand, taps) => {
    const match = arrange({ hands: [hand, []] });
    expect(
      match
        .offers(0)
        .map(({ text }) => tapsTo(hide, match.state, { seat: 0, text }))
        .sort(),
    ).toEqual(taps);
  });

  it('put the safest first in a challenge, where the normal level’s choice would be a hint', () => {
    const riskOf = ({ label }) => Number(/(\d+)%/.exec(label)[1]);
    const safestFirst = { usually: new Set(), inChallenge: new Set() };
    wholeGame({ players: 4, seed: 4 }, (match, seat) => {
      const input = inputFor(match, seat);
      if (input.moves.length < 2 || input.moves.some(({ verb }) => verb !== 'play')) return;
      const isSafest = (view) =>
        riskOf(controlsIn(hide.layout({ ...input, view }))[0]) === Math.min(...input.moves.map(riskOf));
      const { view } = input;
      safestFirst.usually.add(isSafest(view));
      safestFirst.inChallenge.add(isSafest({ ...view, position: { ...view.position, scenario: CHALLENGE } }));
    });
    expect(safestFirst).toEqual({ usually: new Set([true, false]), inChallenge: new Set([true]) });
  });

  it('keep to a line even with the longest names', () => {
    const { rows } = arrange({ hands: [['treehouse', 'cupboard', 'warehouse', 'chainsaw'], []] }).layout(0);
    for (const { buttons } of rows.filter((row) => row.buttons))
      expect(buttonLines(buttons.map(({ label }) => label))).toBe(1);
  });
});

describe.each(['printed', 'quick'])('every turn at the %s pace', (pace) => {
  it.each([1, 2, 3, 4, 5, 6])('fits a phone and shows its odds, for %i', (players) => {
    wholeGame({ players, seed: players, options: { pace } }, (match, seat) => {
      const input = inputFor(match, seat);
      for (const { layout } of pagesOf(hide, input).values()) {
        // Three pairs are all shown, though long names may put the third on a line of its own.
        for (const { buttons = [] } of layout.rows)
          expect(buttonLines(buttons.map(({ label }) => label))).toBeLessThanOrEqual(
            input.moves.length === 3 ? 2 : 1,
          );
        for (const { move = '', label } of controlsIn(layout))
          if (/^(play|eat)/.test(move)) expect(label).toMatch(/\d%/);
      }
      if (input.moves[0].verb === 'play') {
        expect(controlsIn(match.layout(seat))[0].move).toBe(
          hide.levels.normal.play(input.view, input.moves, quickRandom(1)).text,
        );
        expect(danger(match, seat).length).toBeLessThanOrEqual(85);
      }
      expect(hide.wording.prompt(input.view, seatNumbers).length).toBeLessThanOrEqual(85);
      for (const { text } of hide.wording.tips(input.view, match.events(seat)))
        expect(text.length).toBeLessThanOrEqual(46);
    });
  });
});

describe('the danger', () => {
  it('is the noise that takes the Target, and then the Target itself', () => {
    const match = arrange({ hands: [['shop'], ['market'], ['car']] });
    match.play(0, 'play shop');
    expect([danger(match, 0), danger(match, 1)]).toEqual([
      'Your noise 2 is the loudest so far, so you face the attack.',
      'The loudest is attacked: so far, noise 2.',
    ]);
    match.play(1, 'play market');
    expect(danger(match, 0)).toBeUndefined();
  });

  it('includes being behind in the last round', () => {
    const match = arrange({ hands: [['shop'], ['car']], loot: [[], ['radio']], zombieDeck: [] });
    expect(danger(match, 0)).toContain('Last round, and you are 3★ behind.');
  });

  it('is the loss of the game for a solo player who is cornered', () => {
    const match = playedTo(['cornered'], { hands: [['market']], loot: [['protein-bar']], horde: ['bite-4'] });
    expect(danger(match, 0)).toContain('A bite loses the game.');
  });
});

it('the primer fits one screen', () => {
  expect(word(hide.wording.primer).length).toBeLessThanOrEqual(650);
});
