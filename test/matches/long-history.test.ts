import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pick, quickRandom } from '../../src/engine/random.ts';
import { statsOf } from '../../src/matches/history/stats.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { deleteMatch } from '../../src/store/matches.ts';
import { migrate, MIGRATIONS } from '../../src/store/sqlite/migrations.ts';
import { countPastGames } from '../../src/store/past-games.ts';
import { deleteServer, matchIdsOf } from '../../src/store/servers.ts';
import { DAY } from '../../src/users/calendar.ts';
import { annAndBen } from '../reliability/watch.ts';
import { openDatabase, scratchPath, withFile } from '../store/sample-store.ts';
import { MONDAY, scratchFolder } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { pastGameId, pastGameWriter, type PastGame } from '../support/past-games.ts';
import { playOut } from '../support/players.ts';
import { bareServices } from '../support/without-discord.ts';

const variant = lastDoor.variants[0].id;

function store(path: string, games: PastGame[], original) {
  withFile(path, (file) => file.transaction(() => games.forEach(pastGameWriter(file, () => original)))());
}

test('the tallies are those of the results, after an upgrade and as games come and go', async () => {
  const random = quickRandom(1);
  const users = ['a', 'b', 'c', 'd', 'e'];
  const guilds = ['north', 'south'];
  let games = Array.from({ length: 120 }, (_, number): PastGame => ({
    id: pastGameId(number),
    game: 'door',
    variant,
    guildId: pick(random, [...guilds, null]),
    company: pick(random, ['alone', 'people', 'people', 'computers']),
    score: pick(random, [null, number - 20, 7]),
    at: MONDAY + number,
    people: users
      .filter(() => pick(random, [true, false]))
      .map((userId) => ({
        userId,
        name: userId,
        won: pick(random, [true, false, null]),
        bots: pick(random, [true, false, false]),
      })),
  }));
  const blank = { record: JSON.stringify({ participants: users.map(() => ({})), play: {} }), state: '{}' };
  const [path, earlier] = [scratchPath(), scratchFolder()];
  for (const name of ['20261225000000_tables', '20261229000000_history'])
    cpSync(join(MIGRATIONS, name), join(earlier, name), { recursive: true });
  await migrate(path, MONDAY, { folder: earlier });
  store(path, games.slice(0, 60), blank);
  const db = await openDatabase(path);
  store(path, games.slice(60), blank);

  const rowsOf = ({ userId, guildId }: { userId?: string; guildId?: string }) =>
    games
      .filter((game) => guildId === undefined || game.guildId === guildId)
      .flatMap((game) =>
        userId === undefined
          ? [{ ...game, won: game.serverWon ?? game.people.some(({ won }) => won) }]
          : game.people
              .filter((one) => one.userId === userId && one.won !== null)
              .map(({ won, bots }) => ({ ...game, won, company: bots ? 'computers' : game.company })),
      );
  const scoreOf = (whose, company: string) => {
    const rows = rowsOf(whose).filter((row) => row.company === company);
    return { played: rows.length, won: rows.filter(({ won }) => won).length };
  };
  const leadersIn = (guildId: string) =>
    users
      .map((userId) => ({ name: userId, ...scoreOf({ userId, guildId }, 'people') }))
      .filter(({ won }) => won > 0)
      .sort((a, b) => b.won - a.won || a.played - b.played)
      .slice(0, 3);
  async function expectAgreement() {
    for (const userId of users) {
      const theirs = games.filter(({ people }) => people.some((one) => one.userId === userId));
      expect(await countPastGames(db, userId)).toBe(theirs.length);
    }
    const everyone = [undefined, ...users].flatMap((userId) =>
      [undefined, ...guilds].map((guildId) => ({ userId, guildId })),
    );
    for (const whose of everyone.slice(1)) {
      const scores = rowsOf(whose).flatMap(({ score }) => score ?? []);
      const expected = {
        ...Object.fromEntries(
          ['alone', 'people', 'computers'].map((company) => [company, scoreOf(whose, company)]),
        ),
        best: scores.length > 0 ? Math.max(...scores) : undefined,
        leaders: whose.userId ? [] : leadersIn(whose.guildId),
      };
      expect(await statsOf(bareServices(db, [lastDoor], MONDAY), whose)).toMatchObject(
        rowsOf(whose).length > 0 ? [expected] : [],
      );
    }
  }
  await expectAgreement();

  // A server's totals outlive its players' data and their matches.
  const without = (game: PastGame, gone: (userId: string) => boolean) => ({
    serverWon: game.people.some(({ won }) => won),
    ...game,
    people: game.people.filter(({ userId }) => !gone(userId)),
  });
  await db.write((tx) => tx.member.deleteMany({ where: { userId: 'a' } }));
  for (const { id } of games.slice(100)) await deleteMatch(db, id);
  games = games.map((game, index) => without(game, (userId) => userId === 'a' || index >= 100));
  await expectAgreement();

  for (const id of await matchIdsOf(db, 'north')) await deleteMatch(db, id);
  await deleteServer(db, 'north');
  games = games.filter(({ guildId }) => guildId !== 'north');
  await expectAgreement();
  const traces = (table: string) => `SELECT * FROM ${table} WHERE userId = 'a' OR guildId = 'north'`;
  expect(withFile(path, (file) => file.prepare(`SELECT * FROM PastTally WHERE userId = 'a'`).all())).toEqual(
    [],
  );
  for (const table of ['Tally', 'ScoreTally'])
    expect(withFile(path, (file) => file.prepare(traces(table)).all())).toEqual([]);
});

test('among many past games, one is found by its players, its day or its number, and its label can be pasted', async () => {
  const { club, ann, ben } = await annAndBen({ faulty: false, database: scratchPath() });
  await playOut(club);
  const played = await club.match();
  const games = Array.from({ length: 1100 }, (_, index): PastGame => ({
    id: pastGameId(index + 1),
    game: 'door',
    variant,
    guildId: played.guildId,
    company: 'people',
    score: null,
    at: MONDAY + (index - 1100) * DAY,
    people: [
      { userId: ann.id, name: 'Ann', won: index % 2 === 0, bots: false },
      { userId: ben.id, name: index === 300 ? 'Élodie' : 'Ben', won: index % 2 === 1, bots: false },
    ],
  }));
  store(
    club.database,
    games,
    withFile(club.database, (file) => file.prepare('SELECT * FROM "Table"').get()),
  );
  const offered = (typed: string) => ann.autocomplete(club.channel, 'replay', 'game', typed);
  const numbers = async (typed: string) => (await offered(typed)).map(({ name }) => parseInt(name));

  expect(await numbers('')).toEqual(Array.from({ length: 25 }, (_, index) => 1101 - index));
  expect((await offered(''))[0]).toMatchObject({
    value: played.id,
    name: expect.stringContaining('2027-03-22'),
  });
  expect(await numbers('élo')).toEqual([301]);
  expect(await numbers('last door won ÉLODIE')).toEqual([301]);
  expect(await numbers('2026-03-22')).toEqual([736]);
  expect(await numbers('nobody')).toEqual([]);
  expect((await offered('1050'))[0].value).toBe(pastGameId(1050));
  const [seventh] = await offered('7');
  expect(seventh.value).toBe(pastGameId(7));
  const { message } = await ann.command(club.channel, 'game export', { game: seventh.name });
  expect(textOf(message)).toContain(seventh.value);
});
