import { describe, expect, it } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { position } from '../../support/position.ts';
import { playedUntil } from './arrange.ts';
import { hide } from './first-edition.ts';

/** A game that ended in round 9. Each seat has the round of its bite, or the loot that it lived with. */
function ended(fates, options = {}) {
  const match = position(hide, { players: fates.length, options });
  Object.assign(match.state.position, { over: true, round: 9 });
  fates.forEach((fate, seat) =>
    Object.assign(
      match.state.position.players[seat],
      Array.isArray(fate) ? { loot: fate } : { bittenIn: fate, loot: [] },
    ),
  );
  return match;
}

const ending = (match) => hide.wording.ending(match.view('spectator'), seatNumbers);

describe('the placings', () => {
  it('put survivors by their stars above zombies by how long they lasted', () => {
    const match = ended([2, ['soap'], 9, [], ['radio'], ['soap']]);
    expect(match.outcome().placings).toEqual([6, 2, 5, 4, 1, 2]);
    expect(ending(match)).toContain(
      '1st Player 5 (3★), 2nd Player 2 (2★), 2nd Player 6 (2★), 4th Player 4 (0★), 5th Player 3 (to round 9)',
    );
  });

  it("rank those who share the horde's win", () => {
    expect(ended([2, 9, 5]).outcome()).toEqual({ winners: [0, 1, 2], placings: [3, 1, 2] });
  });

  it('put the last bitten last when they lose', () => {
    expect(ended([2, 9, 5], { 'last-bitten': 'lose' }).outcome().placings).toEqual([2, 3, 1]);
  });
});

it('a solo player scores each round lived through and each star kept', () => {
  expect(ended([['radio']]).outcome()).toEqual({ winners: [0], score: 12 });
  expect(ending(ended([9]))).toContain('Score: **8**');
});

describe('at chat pace', () => {
  it('everyone chooses at once, with the full deck', () => {
    const match = position(hide, { players: 4, options: { pace: 'chat' } });
    expect(match.waiting()).toHaveLength(4);
    expect(match.state.position.cardsLeft).toBe(38);
  });

  it('a Protein Bar is eaten without a wait, and the attack goes on', () => {
    const scene = {
      hands: [['market'], ['shop']],
      loot: [['protein-bar']],
      horde: ['bite-4', 'hunter'],
      options: { pace: 'chat' },
    };
    const match = playedUntil(scene, (_, { events }) =>
      events().some(({ kind, saved }) => kind === 'ate' && saved),
    );
    expect(match.state.position).toMatchObject({
      round: 2,
      attack: { strikes: [{ verdict: 'survived' }, { seat: 1 }] },
    });
    expect(match.state.lootDiscards).toContain('protein-bar');
    expect(
      match
        .news()
        .map(({ text }) => text)
        .join(),
    ).toContain('The Protein Bar saved Player 1');
    const [{ fight }] = match.state.position.attack.strikes;
    const own = match
      .news(0)
      .map(({ text }) => text)
      .join();
    expect(own).toContain('You ate your Protein Bar (−1★) for more fight cards, and won.');
    expect(own).toContain(`Your fight cards: ${[...fight.survivor, ...fight.bar].join(', ')}.`);
  });
});
