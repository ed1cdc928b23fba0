import { PermissionFlagsBits as Flag } from 'discord.js';
import { expect, test } from 'vitest';
import { partiesIn, tableFor } from '../../src/community/finding/matching.ts';
import { permissionsIn } from '../../src/discord/sight.ts';
import { pick, quickRandom } from '../../src/engine/random.ts';

const NOW = 1000;
const wish = (name: string, more = {}) => ({
  name,
  channelId: 'home',
  game: 'door',
  pace: 'chat',
  players: 2,
  fillAt: null,
  ...more,
});
const parties = (...queue) =>
  partiesIn(queue, () => 4, NOW).map((party) => party.map(({ name }) => name).join(''));

test('people are matched only by the same game, pace and channel, longest waiting first', () => {
  const others = [
    wish('x', { game: 'other' }),
    wish('y', { pace: 'printed' }),
    wish('z', { channelId: 'away' }),
  ];
  expect(parties(wish('a'), ...others)).toEqual([]);
  expect(parties(...[...'abcdef'].map((name) => wish(name)), ...others)).toEqual(['abcd', 'ef']);
});

test('nobody is seated at a smaller table than they asked for', () => {
  expect(parties(wish('a', { players: 4 }), wish('b'), wish('c'))).toEqual(['bc']);
  expect(parties(wish('a', { players: 3 }), wish('b'), wish('c'))).toEqual(['abc']);
});

test('when one wait is over, all who accept computers play together, and nobody else', () => {
  const [over, later] = [new Date(NOW), new Date(NOW + 1)];
  const four = (name: string, fillAt: Date | null) => wish(name, { players: 4, fillAt });
  expect(parties(four('a', later), four('b', null))).toEqual([]);
  expect(parties(four('a', later), four('b', null), four('c', over))).toEqual(['ac']);
  expect(tableFor([four('a', later), four('c', over)])).toEqual({ seats: 4, fillAt: NOW });
  expect(tableFor([wish('a', { fillAt: over }), wish('b')])).toEqual({ seats: 2, fillAt: null });
});

test('in any queue, nobody is seated twice or against their wish, and nobody whose wait is over is left', () => {
  const random = quickRandom(1);
  for (let round = 0; round < 200; round++) {
    const queue = Array.from({ length: round % 12 }, (_, index) =>
      wish(String(index), {
        pace: pick(random, ['chat', 'printed']),
        players: pick(random, [2, 3, 4]),
        fillAt: pick(random, [null, new Date(NOW), new Date(NOW + 1), new Date(NOW + 1)]),
      }),
    );
    const made = partiesIn(queue, () => 4, NOW);
    const seated = made.flat();
    expect(new Set(seated).size).toBe(seated.length);
    expect(queue.filter((one) => !seated.includes(one) && Number(one.fillAt) === NOW)).toEqual([]);
    for (const party of made) {
      const { seats, fillAt } = tableFor(party);
      expect(seats).toBeLessThanOrEqual(4);
      if (party.length < seats) expect(fillAt).toBe(NOW);
    }
  }
});

test("a channel's overwrites apply in Discord's order: everyone, roles, the member", () => {
  const view = Flag.ViewChannel;
  const [allow, deny] = [(id) => ({ id, allow: view, deny: 0n }), (id) => ({ id, allow: 0n, deny: view })];
  const sees = (overwrites, permissions = view) =>
    (permissionsIn(overwrites, { userId: 'me', guildId: 'all', roles: ['all', 'a', 'b'], permissions }) &
      view) >
    0n;
  expect(sees([])).toBe(true);
  expect(sees([], 0n)).toBe(false);
  expect(sees([deny('all'), allow('other')])).toBe(false);
  expect(sees([deny('all'), allow('a')])).toBe(true);
  expect(sees([allow('all'), deny('a')])).toBe(false);
  expect(sees([allow('a'), deny('b')])).toBe(true);
  expect(sees([deny('me'), allow('a')])).toBe(false);
  expect(sees([deny('all'), deny('me')], Flag.Administrator)).toBe(true);
});
