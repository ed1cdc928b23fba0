import { describe, expect, it } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { t } from '../../../src/games/hide/locales/index.ts';
import { arrange, player } from './arrange.ts';
import { hide } from './first-edition.ts';

/** Two survivors and a zombie at the quick pace, none of whom has chosen. */
function table() {
  const match = arrange({
    hands: [['cellar', 'axe', 'car', 'dog'], ['shop'], []],
    options: { pace: 'quick' },
  });
  player(match, 2).bittenIn = 0;
  match.state.secrets[2].dealt = ['bite-3', 'hunter'];
  return match;
}

const laidBy = (match, seat) => match.state.position.attack.cards.find(({ by }) => by === seat).card;

describe.each([
  { seat: 0, first: 'play cellar axe', second: 'change car and cellar' },
  { seat: 0, first: 'play cellar axe', second: 'play cellar car' },
  { seat: 2, first: 'keep hunter', second: 'change Bite 3' },
  { seat: 2, first: 'keep hunter', second: 'keep bite-3' },
])('$second after $first', ({ seat, first, second }) => {
  it('shows nobody else anything', () => {
    const match = table();
    match.play(seat, first);
    const others = [0, 1, 2, 'spectator'].filter((viewer) => viewer !== seat);
    const seen = () => JSON.stringify([match.waiting(), others.map((viewer) => match.view(viewer))]);
    const before = seen();
    expect(match.play(seat, second)).toMatchObject({
      events: [],
      looks: [],
      turnEnded: false,
      undoable: false,
    });
    expect(seen()).toBe(before);
  });

  it('ends the round as if it had been the first choice', () => {
    const [changed, direct] = [table(), table()];
    changed.play(seat, first);
    changed.play(seat, second);
    direct.play(seat, seat === 0 ? 'play cellar car' : 'keep bite-3');
    for (const match of [changed, direct]) {
      match.play(2 - seat, seat === 0 ? 'keep hunter' : 'play cellar axe');
      match.play(1, 'play shop');
    }
    expect(laidBy(changed, 2)).toBe(seat === 0 ? 'hunter' : 'bite-3');
    expect(changed.events()).toEqual(direct.events());
    expect(changed.state.zombieDeck).toEqual(direct.state.zombieDeck);
  });

  it('is explained in the hand and by a tip, and is never awaited', () => {
    const match = table();
    const hand = () => hide.wording.hand(match.view(seat), seatNumbers);
    expect(hand()).not.toContain(t('hand-may-change'));
    match.play(seat, first);
    expect(hand()).toContain(t('hand-may-change'));
    expect(hide.wording.tips(match.view(seat), [])[0].id).toBe('change');
    expect(match.waiting().map((wait) => wait.seat)).not.toContain(seat);
  });
});

it('a choice cannot be changed to itself, nor once the last has chosen', () => {
  const match = table();
  match.play(0, 'play cellar axe');
  expect(match.refused(0, 'play cellar axe').id).toBe('change-to-what');
  match.play(2, 'keep hunter');
  match.play(1, 'play shop');
  const verbs = [0, 1, 2].flatMap((seat) => match.offers(seat).map(({ verb }) => verb));
  expect(verbs).not.toContain('change');
});

it('a choice that shows nothing is no news', () => {
  expect(hide.wording.news([], seatNumbers, 0)).toEqual([]);
});
