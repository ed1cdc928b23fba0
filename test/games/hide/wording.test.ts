import { describe, expect, it } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { arrange, played, playedTo } from './arrange.ts';
import { hide } from './first-edition.ts';

describe('a newcomer is told', () => {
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

  it('that the loot has run out', () => {
    const match = played({ hands: [['shop'], ['shop']], lootDeck: ['soap', 'soap'] });
    expect(match.story()).toContain(
      'Player 1 finds Soap (2★) ×2.\nPlayer 2 finds nothing. No loot is left in town.',
    );
  });

  it('what a play comes to', () => {
    const match = arrange({ hands: [['shop'], ['cellar', 'dog', 'car'], ['car']] });
    match.play(0, 'play shop');
    expect(match.offers(1)[0].detail).toBe('Hide 6, fight 1, loot 1, noise 4. Makes you the loudest');
  });

  it.each([
    ['win', 'You lose all your loot and join the horde'],
    ['lose', 'You lose the game'],
  ])('what a bite in the last round costs, with the last bitten to %s', (choice, cost) => {
    const match = playedTo(['cornered'], {
      hands: [['market'], ['cellar']],
      loot: [['protein-bar']],
      horde: ['bite-4'],
      zombieDeck: [],
      options: { 'last-bitten': choice },
    });
    expect(match.offers(0)[1].detail).toBe(cost);
  });

  it('why a play was refused, and what to type instead', () => {
    expect(arrange({ hands: [['cellar', 'axe', 'car'], []] }).refusal(0, 'play axe axe')).toContain(
      'You have only one Axe. Your choices: `play cellar axe`, `play cellar car`, `play axe car`.',
    );
  });

  it('the flip that counts first', () => {
    const ate = { kind: 'ate', seat: 0, flips: [2, 6, 1, 6], saved: true, weapon: null } as const;
    expect(hide.wording.narrate(ate, seatNumbers)).toContain('**6**, 6, 2, 1');
  });

  it('as a zombie, that the pick attacks and what the survivors hold', () => {
    const match = playedTo(['bitten'], { hands: [['market'], ['cellar']], horde: ['bite-4'] });
    expect(match.offers(0)).toMatchObject([{ label: 'Attack with Seek 3' }]);
    expect(hide.wording.caption('panel', match.view(0), seatNumbers)).toContain('kept Cellar (hide 6)');
  });
});
