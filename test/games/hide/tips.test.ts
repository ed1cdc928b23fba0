import { describe, expect, it } from 'vitest';
import { arrange, played, playedTo } from './arrange.ts';
import { hide } from './first-edition.ts';

const tips = (match, seat) => hide.wording.tips(match.view(seat), match.events(seat)).map(({ id }) => id);

describe('a tip tells a newcomer', () => {
  it('how a turn goes and what its numbers mean, before anything else', () => {
    expect(tips(arrange({ hands: [['cellar', 'dog'], []] }), 0)).toEqual(['turn', 'numbers', 'burden']);
  });

  it('why a Bite did nothing to someone hidden', () => {
    expect(tips(played({ hands: [['cellar'], ['curtains']], horde: ['bite-4'] }), 0)).toContain('hidden');
  });

  it("who is a zombie nothing of a survivor's troubles, nor of fellow zombies while there are none", () => {
    const scene = { hands: [['market'], ['bunker']], horde: ['bite-4', 'hunter'] };
    expect(tips(playedTo(['bitten', 'hidden'], scene), 0)).toEqual(['zombie', 'fight', 'hunter', 'horde']);
  });

  it('what a new zombie means for the survivors', () => {
    const match = playedTo(['bitten'], { hands: [['market'], ['cellar']], horde: ['bite-4'] });
    expect(tips(match, 1)).toContain('horde');
  });
});
