import { describe, expect, it } from 'vitest';
import { percent } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { hide } from '../../../src/games/hide/index.ts';
import { loseChance } from '../../../src/games/hide/rules/odds.ts';
import { arrange } from './arrange.ts';

const risk = (match, seat) => match.offers(seat)[0].detail.split('Bite risk ')[1];
const prompt = (match, seat) => hide.wording.prompt(match.view(seat), seatNumbers);

/** The last of two survivors is to play, after one who made 2 noise. */
function second(hand, horde) {
  const match = arrange({ hands: [['shop'], hand], horde });
  match.play(0, 'play shop');
  return match;
}

describe('the bite risk on a button', () => {
  /** In the open against one card: Bites 1 to 4 are 2, 7, 13 and 13 of the sixty. */
  const oneCard = (flips) =>
    [2, 7, 13, 13].reduce((sum, copies, index) => sum + (copies / 60) * loseChance(index + 1, flips), 0);
  const horde = ['seek-3'];

  it('is unqualified for someone sure to be the Target', () => {
    expect(risk(arrange({ hands: [['car']], horde }), 0)).toBe(percent(oneCard(1)));
    expect(risk(second(['market'], horde), 1)).toBe(percent(oneCard(1)));
  });

  it.each(['printed', 'quick'])(
    'is for the loudest while others are still to play, at the %s pace',
    (pace) => {
      const match = arrange({ hands: [['car'], ['car']], horde, options: { pace } });
      expect(risk(match, 0)).toBe(`${percent(oneCard(1))} if loudest`);
    },
  );

  it('counts a Protein Bar', () => {
    expect(risk(arrange({ hands: [['car']], loot: [['protein-bar']], horde }), 0)).toBe(percent(oneCard(3)));
  });

  it('counts the Hunter needed to reach someone who only ties with the Target', () => {
    expect(risk(second(['shop']), 1)).toBe(`${percent(2 * (5 / 59) * oneCard(1))}, from a Hunter`);
  });

  it('is nil when two cards would have to hunt, seek and bite', () => {
    expect(risk(second(['curtains']), 1)).toBe('0%');
  });

  it('warns when a zombie player has picked a card', () => {
    const match = arrange({ hands: [['car'], []] });
    match.state.position.threat = 3;
    Object.assign(match.state.position.players[1], { bittenIn: 0, stage: 'done' });
    expect(risk(match, 0)).toMatch(/^about \d+%$/);
    expect(prompt(match, 0)).toContain('rough guide');
  });
});

describe('a hand with one way to play', () => {
  const hand = ['cellar', 'car', 'dog'];

  it('is no question in a solo game, but waits so that the round is seen', () => {
    const match = arrange({ hands: [hand] });
    expect(match.offers(0)).toMatchObject([{ label: 'Face the zombies' }]);
    expect(prompt(match, 0)).toContain('Nothing to choose');
  });

  it('is played like any other in company', () => {
    expect(arrange({ hands: [hand, []] }).offers(0)).toMatchObject([{ label: 'Cellar + Car' }]);
  });
});
