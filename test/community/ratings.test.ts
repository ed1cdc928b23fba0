import { expect, test } from 'vitest';
import { formAfter, readForm } from '../../src/community/ratings/form.ts';
import {
  isTelling,
  NEWCOMER,
  NO_HANDICAP,
  ratingOf,
  skillsAfter,
} from '../../src/community/ratings/skill.ts';
import { quickRandom } from '../../src/engine/random.ts';

const placed = (placing, more = {}) => ({ placing, won: placing === 1, left: false, lone: false, ...more });

/** What a game does to each player's rating. */
async function gains(finishers, { players = finishers.map(() => NEWCOMER), handicap = NO_HANDICAP } = {}) {
  const after = await skillsAfter({ decided: true, finishers }, { players, handicap });
  return after.players.map((skill, index) => ratingOf(skill) - ratingOf(players[index]));
}

test('a better place gains more, and equals gain the same', async () => {
  const [third, first, last, alsoFirst] = await gains([3, 1, 4, 1].map((placing) => placed(placing)));
  expect(first).toBe(alsoFirst);
  expect(first).toBeGreaterThan(Math.max(0, third));
  expect(last).toBeLessThan(Math.min(0, third));
});

test('whoever leaves ranks last though their seat wins, and never gains', async () => {
  const left = placed(1, { left: true });
  expect(await gains([left, placed(2), placed(3)])).toEqual(await gains([placed(3), placed(1), placed(2)]));
  const players = [{ mu: 5, sigma: 8 }, { mu: 45, sigma: 8 }, NEWCOMER];
  expect((await gains([left, left, placed(3)], { players }))[0]).toBeLessThanOrEqual(0);
});

test('a game says nothing if everyone left it, or if it was ended with everyone still there', () => {
  const [stayed, left] = [placed(1), placed(1, { left: true })];
  expect(isTelling({ decided: true, finishers: [left, left] })).toBe(false);
  expect(isTelling({ decided: false, finishers: [stayed, stayed] })).toBe(false);
  expect(isTelling({ decided: false, finishers: [stayed, left] })).toBe(true);
});

test('a team rises and falls together, and an easy win soon earns little', async () => {
  const crew = (won) => [placed(1, { won }), placed(1, { won })];
  const [won, lost] = [await gains(crew(true)), await gains(crew(false))];
  expect([won[0] === won[1], won[0] > 0, lost[0] === lost[1], lost[0] < 0]).toEqual([true, true, true, true]);
  let handicap = NO_HANDICAP;
  for (let game = 0; game < 30; game++)
    ({ handicap } = await skillsAfter(
      { decided: true, finishers: crew(true) },
      { players: [NEWCOMER, NEWCOMER], handicap },
    ));
  expect((await gains(crew(true), { handicap }))[0]).toBeLessThan(won[0] / 2);
});

test('when the lone side wins four games in five, playing it earns next to nothing on average', async () => {
  const random = quickRandom(1);
  const duel = (loneWins) => [placed(loneWins ? 1 : 2, { lone: true }), placed(loneWins ? 2 : 1)];
  const average = async (handicap) =>
    0.8 * (await gains(duel(true), { handicap }))[0] + 0.2 * (await gains(duel(false), { handicap }))[0];
  let handicap = NO_HANDICAP;
  for (let game = 0; game < 300; game++) {
    const contest = { decided: true, finishers: duel(random.below(5) > 0) };
    ({ handicap } = await skillsAfter(contest, { players: [NEWCOMER, NEWCOMER], handicap }));
  }
  const unfair = await average({ ...handicap, lone: { ...handicap.lone, mu: 0 } });
  expect(unfair).toBeGreaterThan(20);
  expect(Math.abs(await average(handicap))).toBeLessThan(unfair / 4);
});

test('form keeps the last five results', () => {
  const games = [
    [placed(2), placed(1)],
    [placed(1, { left: true }), placed(2)],
    [placed(1, { won: false }), placed(1, { won: false })],
  ];
  const form = games.reduce((json, finishers) => formAfter(json, { decided: true, finishers }, 0), '[4,3,1]');
  expect(readForm(form)).toEqual([3, 1, 2, 'left', 'lost']);
});
