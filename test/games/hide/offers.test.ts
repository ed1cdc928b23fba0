import { describe, expect, it } from 'vitest';
import { percent } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { t } from '../../../src/games/hide/locales/index.ts';
import { bittenChance, loseChance } from '../../../src/games/hide/rules/odds.ts';
import { arrange } from './arrange.ts';
import { hide, pack } from './first-edition.ts';

const expectRisk = (match, seat, chance) =>
  expect(match.offers(seat)[0].label).toContain(` ${percent(chance)} `);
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
    [2, 7, 13, 13].reduce(
      (sum, copies, index) => sum + (copies / 60) * loseChance(pack, index + 1, flips),
      0,
    );
  const horde = ['seek-3'];

  it('is unqualified for someone sure to be the Target', () => {
    expectRisk(arrange({ hands: [['car']], horde }), 0, oneCard(1));
    const last = second(['market'], horde);
    expectRisk(last, 1, oneCard(1));
    expect(prompt(last, 1)).toBe(t('prompt-play', { pairs: 1 }));
  });

  it.each([
    ['printed', 'danger-first'],
    ['quick', 'prompt-odds-if-loudest'],
  ])('is for the loudest while others are still to play, which is said once at the %s pace', (pace, id) => {
    const match = arrange({ hands: [['car'], ['car']], horde, options: { pace } });
    expectRisk(match, 0, oneCard(1));
    const said = [hide.wording.danger(match.view(0), seatNumbers), ...prompt(match, 0).split('\n')];
    expect(said.filter((line) => line.includes('louder'))).toEqual([t(id)]);
  });

  it('may drop for someone in the middle of the order', () => {
    const match = arrange({ hands: [['shop'], ['market'], ['car']], horde });
    match.play(0, 'play shop');
    expect(prompt(match, 1)).toContain(t('prompt-odds-if-loudest'));
  });

  it('counts a Protein Bar', () => {
    expectRisk(arrange({ hands: [['car']], loot: [['protein-bar']], horde }), 0, oneCard(3));
  });

  it('counts the Hunter needed to reach someone who only ties with the Target', () => {
    expectRisk(second(['shop']), 1, 2 * (5 / 59) * oneCard(1));
  });

  it('is nil when two cards would have to hunt, seek and bite', () => {
    expectRisk(second(['curtains']), 1, 0);
  });

  it('warns when a zombie player has picked a card', () => {
    const match = arrange({ hands: [['car'], []] });
    match.state.position.threat = 3;
    Object.assign(match.state.position.players[1], { bittenIn: 0, stage: 'done' });
    expectRisk(match, 0, bittenChance(pack, { hide: 0, flips: 1, unknown: 3 }));
    expect(prompt(match, 0)).toContain(t('prompt-odds-rough'));
  });

  it('does not repeat the first player’s warning when a zombie player has picked', () => {
    const match = arrange({ hands: [['car'], ['car'], []] });
    match.state.position.threat = 3;
    Object.assign(match.state.position.players[2], { bittenIn: 0, stage: 'done' });
    expect(hide.wording.danger(match.view(0), seatNumbers)).toBe(t('danger-first'));
    expect(prompt(match, 0).split('\n').slice(1)).toEqual([t('prompt-odds-rough')]);
  });
});

describe('a hand with one way to play', () => {
  const hand = ['cellar', 'car', 'dog'];

  it.each([
    [hand, 'you kept no cards and drew 3. You must play two, plus every burden.'],
    [['cellar', 'car'], 'you kept no cards and drew 2. You must play two each round.'],
    [['car', 'car', 'car'], 'you kept no cards and drew 3. Any two that you pick are the same.'],
  ])('says why to a solo player with %j, and names the cards', (cards, why) => {
    const match = arrange({ hands: [cards] });
    expect(match.offers(0)).toMatchObject([{ label: expect.stringContaining(' + Car') }]);
    expect(prompt(match, 0)).toBe(`**No choice:** ${why}`);
  });

  it('is played like any other in company', () => {
    expect(arrange({ hands: [hand, []] }).offers(0)).toMatchObject([
      { label: expect.stringMatching(/^Cellar \+ Car · \d+% bite$/) },
    ]);
  });
});
