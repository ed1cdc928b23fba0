import { describe, expect, it } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { hide } from '../../../src/games/hide/index.ts';
import { flipsText } from '../../../src/games/hide/wording/cards.ts';
import { arrange, played, playedTo } from './arrange.ts';

const tips = (match, seat) => hide.wording.tips(match.view(seat), match.events(seat)).map(({ id }) => id);

describe('a newcomer is told', () => {
  it('how a turn goes and what its numbers mean, before anything else', () => {
    expect(tips(arrange({ hands: [['cellar', 'dog'], []] }), 0)).toEqual(['turn', 'numbers', 'burden']);
  });

  it('why a Bite did nothing to someone hidden', () => {
    expect(tips(played({ hands: [['cellar'], ['curtains']], horde: ['bite-4'] }), 0)).toContain('hidden');
  });

  it('who won a fight, by name', () => {
    const ate = { kind: 'ate', seat: 0, flips: [6], saved: true, weapon: null } as const;
    expect(hide.wording.narrate(ate, () => 'Ann')).toMatch(/Ann beats the zombie\.$/);
  });

  it('the result without the unseen zombie cards, which the board in words keeps', () => {
    const view = arrange({ hands: [['cellar'], []] }).view(0);
    const over = { ...view, position: { ...view.position, over: true, unplayed: ['bite-4' as const] } };
    expect(hide.wording.ending(over, seatNumbers)).not.toContain('Bite 4');
    expect(hide.wording.board(over, seatNumbers)).toContain('never came out: Bite 4');
  });

  it('the flip that counts first', () => {
    expect(flipsText([2, 6, 1, 6])).toBe('**6**, 6, 2, 1');
  });

  it('as a zombie, that the pick attacks and what the survivors hold', () => {
    const match = playedTo(['bitten'], { hands: [['market'], ['cellar']], horde: ['bite-4'] });
    expect(match.offers(0)).toMatchObject([{ label: 'Attack with Seek 3' }]);
    expect(hide.wording.prompt(match.view(0), seatNumbers)).toContain('still holds Cellar (hide 6)');
    expect(tips(match, 1)).toContain('horde');
  });
});
