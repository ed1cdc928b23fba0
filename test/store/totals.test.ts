import { expect, onTestFinished, test } from 'vitest';
import { activitySince } from '../../src/store/activity.ts';
import type { Database } from '../../src/store/database.ts';
import { commit, deleteMatch } from '../../src/store/matches.ts';
import { openDatabase } from '../../src/store/open.ts';
import { countPastGames, pastGamesOf } from '../../src/store/past-games.ts';
import { deleteServer } from '../../src/store/servers.ts';
import { leadersOf, talliesOf } from '../../src/store/tallies.ts';
import { DAY, HOUR } from '../../src/users/calendar.ts';
import { MONDAY } from '../support/club.ts';
import { scratchDatabase } from '../support/scratch.ts';

const KIND = { game: 'door', variant: 'standard' };

/** Ann beats Ben, half an hour before midnight UTC. */
async function playOn(db: Database, day: number, score: number) {
  const [id, at] = [`game ${day}`, MONDAY + day * DAY + 11.5 * HOUR];
  const match = { id, game: 'door', guildId: '1', channelId: id, record: '{}', state: '{}', owner: null };
  const members = (over: boolean) =>
    ['Ann', 'Ben'].map((name) => ({
      userId: name,
      name,
      seated: true,
      bots: false,
      won: over ? name === 'Ann' : null,
    }));
  const updatedAt = new Date(at);
  await commit(db, {
    match: { ...match, version: 0, status: 'running', openIn: id, updatedAt },
    members: members(false),
    move: { number: 0, text: '', rulesVersion: 1, saveVersion: 1, events: '[]', posted: false, at },
    jobs: [],
  });
  await commit(db, {
    match: { ...match, version: 1, status: 'finished', openIn: null, updatedAt },
    members: members(true),
    result: { ...KIND, matchId: id, guildId: '1', company: 'people', won: true, score },
    jobs: [],
  });
}

test('triggers keep the totals as games are played and deleted', async () => {
  const db = await openDatabase(await scratchDatabase(), MONDAY);
  onTestFinished(() => db.close());
  await playOn(db, 0, 9);
  await playOn(db, 1, 4);
  const tally = (played: number, won: number, best: number) => ({
    totals: [{ ...KIND, company: 'people', played, won }],
    bests: [{ ...KIND, best }],
  });
  expect(await talliesOf(db, { userId: 'Ben' })).toEqual(tally(2, 0, 9));
  expect(await leadersOf(db, { ...KIND, guildId: '1' }, 3)).toEqual([{ name: 'Ann', played: 2, won: 2 }]);
  expect(await activitySince(db, '1', '2027-03-23')).toEqual({
    ...{ open: 0, started: 1, finished: 1, abandoned: 0 },
    ...{ newcomers: 0, returning: 2 },
  });
  expect(await pastGamesOf(db, 'Ann', 1)).toEqual([
    { ...KIND, id: 'game 1', day: '2027-03-23', names: 'Ann Ben' },
  ]);

  await deleteMatch(db, 'game 0');
  expect([await talliesOf(db, { userId: 'Ann' }), await countPastGames(db, 'Ann')]).toEqual([
    tally(1, 1, 4),
    1,
  ]);
  expect(await talliesOf(db, { guildId: '1' })).toEqual(tally(2, 2, 9));
  await deleteMatch(db, 'game 1');
  await deleteServer(db, '1');
  const left = await db.read((tx) =>
    Promise.all([tx.tally.count(), tx.scoreTally.count(), tx.pastTally.count()]),
  );
  expect(left).toEqual([0, 0, 0]);
});
