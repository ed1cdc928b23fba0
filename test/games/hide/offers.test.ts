import { describe, expect, it } from 'vitest';
import { percent } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { hide } from '../../../src/games/hide/index.ts';
import { t } from '../../../src/games/hide/locales/index.ts';
import { bittenChance, loseChance } from '../../../src/games/hide/rules/odds.ts';
import { arrange } from './arrange.ts';

/** The end of the first offer's detail. */
const expectRisk = (match, seat, risk) => expect(match.offers(seat)[0].detail.slice(-risk.length)).toBe(risk);
const exactly = (chance) => ({ chance: percent(chance), rough: false });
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
    expectRisk(arrange({ hands: [['car']], horde }), 0, t('risk', exactly(oneCard(1))));
    expectRisk(second(['market'], horde), 1, t('risk', exactly(oneCard(1))));
  });

  it.each(['printed', 'quick'])(
    'is for the loudest while others are still to play, at the %s pace',
    (pace) => {
      const match = arrange({ hands: [['car'], ['car']], horde, options: { pace } });
      expectRisk(match, 0, t('risk-if-loudest', exactly(oneCard(1))));
    },
  );

  it('counts a Protein Bar', () => {
    expectRisk(
      arrange({ hands: [['car']], loot: [['protein-bar']], horde }),
      0,
      t('risk', exactly(oneCard(3))),
    );
  });

  it('counts the Hunter needed to reach someone who only ties with the Target', () => {
    expectRisk(
      second(['shop']),
      1,
      t('risk-from-hunters', { ...exactly(2 * (5 / 59) * oneCard(1)), hunters: 1 }),
    );
  });

  it('is nil when two cards would have to hunt, seek and bite', () => {
    expectRisk(second(['curtains']), 1, t('risk-none'));
  });

  it('warns when a zombie player has picked a card', () => {
    const match = arrange({ hands: [['car'], []] });
    match.state.position.threat = 3;
    Object.assign(match.state.position.players[1], { bittenIn: 0, stage: 'done' });
    const chance = percent(bittenChance({ hide: 0, flips: 1, unknown: 3 }));
    expectRisk(match, 0, t('risk', { chance, rough: true }));
    expect(prompt(match, 0)).toContain(t('panel-rough-risk'));
  });
});

describe('a hand with one way to play', () => {
  const hand = ['cellar', 'car', 'dog'];

  it('is no question in a solo game, but waits so that the round is seen', () => {
    const match = arrange({ hands: [hand] });
    expect(match.offers(0)).toMatchObject([{ label: t('offer-watch') }]);
    expect(prompt(match, 0)).toContain(t('panel-watch'));
  });

  it('is played like any other in company', () => {
    expect(arrange({ hands: [hand, []] }).offers(0)).toMatchObject([
      { label: `${t('survivor-cellar')} + ${t('survivor-car')}` },
    ]);
  });
});
