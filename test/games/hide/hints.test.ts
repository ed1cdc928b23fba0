import { expect, it } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { arrange, playedTo, wholeGame } from './arrange.ts';
import { hide } from './first-edition.ts';

function reason(match, seat) {
  const view = match.view(seat);
  return hide.wording.hint(view, hide.computer(view, legalMoves(hide, match.state, seat)).text).reason;
}

const hands = [['cellar', 'axe', 'market', 'shop'], []];

it('a hint tells a leader to play safe', () => {
  const match = arrange({ hands, loot: [['radio', 'radio', 'radio']], zombieDeck: [] });
  expect(reason(match, 0)).toBe('You lead by 9★, so play safe');
});

it('a hint tells someone behind what the loot costs', () => {
  const match = arrange({ hands, loot: [[], ['radio']], zombieDeck: [] });
  expect(reason(match, 0)).toMatch(/^You are 3★ behind: \d more loot for \d+% more risk$/);
});

it('a hint tells a zombie what its card finds', () => {
  const zombieDeck = ['hunter', 'hunter', 'seek-3', 'seek-6'];
  const match = playedTo(['bitten'], { hands: [['market'], ['cellar']], horde: ['bite-4'], zombieDeck });
  expect(reason(match, 0)).toBe('It finds a hiding place that you have seen');
});

it.each(['printed', 'chat'])('every hint at the %s pace has a short reason', (pace) => {
  wholeGame({ players: 4, options: { pace } }, (match, seat) =>
    expect(reason(match, seat)).toMatch(/^.{10,66}$/),
  );
});
