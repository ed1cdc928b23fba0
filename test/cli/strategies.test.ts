import { expect, test } from 'vitest';
import { runSimulation } from '../../src/cli/simulate.ts';
import { lastDoor } from '../support/last-door/game.ts';

const timid = {
  summary: 'never opens a second door',
  play: (_, moves) => moves.find(({ verb }) => verb === 'stop') ?? moves.find(({ verb }) => verb === 'open'),
};
const game = {
  ...lastDoor,
  baselines: { timid },
  audit: {
    ...lastDoor.audit,
    content: () => ['card joker', 'ending any'],
    used: () => ['ending any', 'ending any'],
  },
};
const simulate = (flags) => runSimulation([game], game.id, { games: 5, seed: 1, players: 3, ...flags });
const report = (flags) => JSON.parse(simulate({ json: true, ...flags }));

test('a seat that is named goes before all, in whichever order and letter case', () => {
  for (const strategy of [
    ['1=Random', 'ALL = timid'],
    ['all=timid', '1=random'],
  ])
    expect(report({ strategy })).toMatchObject({
      strategies: ['timid', 'random', 'timid'],
      randomSeats: [1],
    });
  expect(report({ random: '2' }).strategies).toEqual(['computer', 'computer', 'random']);
});

test('what is never used is listed beside what is', () => {
  const { uses } = report({ strategy: ['all=timid'] });
  const rates = ['verb open', 'verb brace', 'card joker', 'ending any'].map((name) => uses[name].rate);
  expect(rates).toEqual([1, 0, 0, 1]);
  expect(simulate({ uses: true })).toContain('card joker');
  expect(simulate({})).not.toContain('card joker');
});

test.each([
  [{ strategy: ['timid'] }, /takes SEAT=NAME/],
  [{ strategy: ['3=timid'] }, /from 0 to 2/],
  [{ strategy: ['0=bold'] }, /timid: never opens a second door/],
  [{ strategy: ['0=timid', '0=random'] }, /Two strategies are given for seat 0/],
  [{ strategy: ['0=timid'], random: '0' }, /Two strategies/],
])('%j is refused with the way forward', (flags, reason) => {
  expect(() => simulate(flags)).toThrow(reason);
});
