import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Database } from '../../src/store/database.ts';
import { addJobs, countJobs, dueLanes, headOf, postponeJob } from '../../src/store/jobs.ts';
import { commit, matchById, matchesDue, type Change } from '../../src/store/matches.ts';
import { movesOf } from '../../src/store/moves.ts';
import { openDatabase as openAt } from '../../src/store/open.ts';
import { covers } from '../../src/store/shards.ts';
import { ringAlarms, setAlarm } from '../../src/store/tasks.ts';
import { changeUser, deleteUser, userRecords } from '../../src/store/users.ts';
import { MONDAY } from '../support/club.ts';
import { scratchDatabase } from '../support/scratch.ts';
import { addUser } from './sample-store.ts';

async function openDatabase() {
  const db = await openAt(await scratchDatabase(), MONDAY);
  onTestFinished(() => db.close());
  return db;
}

const users = async (db: Database) => [...(await userRecords(db, ['a', 'b', 'c'])).keys()].sort();

test('a write is all or nothing, and one that fails takes no other with it', async () => {
  const db = await openDatabase();
  const doomed = db.write(async (tx) => {
    await tx.user.create({ data: { id: 'b', record: '{}' } });
    throw new Error('doomed');
  });
  await Promise.all([addUser(db, 'a'), expect(doomed).rejects.toThrow('doomed'), addUser(db, 'c')]);
  expect(await users(db)).toEqual(['a', 'c']);
});

test('writes that read first never undo each other', async () => {
  const db = await openDatabase();
  await Promise.all(Array.from({ length: 30 }, () => changeUser(db, 'a', (count = '0') => `${+count + 1}`)));
  expect((await userRecords(db, ['a'])).get('a')).toBe('30');
});

test('a change that comes after a deletion brings nobody back', async () => {
  const db = await openDatabase();
  const change = (id: string) => changeUser(db, id, () => 'changed', 'a match that names nobody');
  await Promise.all([addUser(db, 'a'), addUser(db, 'b')]);
  await deleteUser(db, 'a');
  await Promise.all([change('a'), change('b')]);
  expect([...(await userRecords(db, ['a', 'b']))]).toEqual([['b', 'changed']]);
});

test('work for one key runs one at a time, and goes on after a failure', async () => {
  const { inTurn } = (await openDatabase()).peers;
  const steps: string[] = [];
  const work = (name: string) => async () => {
    steps.push(`${name} begins`);
    await sleep(5);
    steps.push(`${name} ends`);
    throw new Error(name);
  };
  await Promise.allSettled([inTurn('key', work('a')), inTurn('key', work('b'))]);
  expect(steps).toEqual(['a begins', 'a ends', 'b begins', 'b ends']);
});

test('a lane is due only when its first job is', async () => {
  const db = await openDatabase();
  const dueAt = new Date(MONDAY);
  const jobs = ['late', 'late', 'ready'].map((lane) => ({ lane, payload: '', dueAt }));
  await db.write((tx) => addJobs(tx, 't', [...jobs, { lane: 'parked', payload: '', dueAt: null }]));
  await postponeJob(db, await headOf(db, 'late'), MONDAY + 1000);
  expect(await dueLanes(db, MONDAY + 999)).toEqual(['ready']);
  expect(await dueLanes(db, MONDAY + 1000)).toEqual(['late', 'ready']);
});

test("what falls due is found for a server's own shard, and for a DM on shard 0", async () => {
  const db = await openDatabase();
  const at = new Date(MONDAY);
  const onShard = (shard: number) => String(((330_000_000_000n + BigInt(shard)) << 22n) + 4_194_303n);
  const servers = [null, onShard(0), onShard(1), onShard(2)];
  for (const guildId of servers) {
    const id = guildId ?? 'dm';
    const place = { id, guildId, channelId: id, game: 'door', status: 'running' };
    await commit(db, { match: { ...place, version: 0, record: '{}', wakeAt: at, updatedAt: at }, jobs: [] });
    if (guildId) await db.write((tx) => setAlarm(tx, { guildId, key: '', at, lane: id, payload: '' }));
  }
  const shards = { count: 3, ids: [0, 2] };
  expect(servers.map((id) => covers(shards, id))).toEqual([true, true, false, true]);
  expect(await matchesDue(db, shards, MONDAY - 1, 9)).toEqual([]);
  const due = (await matchesDue(db, shards, MONDAY, 9)).map(({ id }) => id);
  expect(due.sort()).toEqual([onShard(0), onShard(2), 'dm']);
  expect(await matchesDue(db, { count: 3, ids: [2] }, MONDAY, 1)).toMatchObject([{ id: onShard(2) }]);
  expect((await ringAlarms(db, shards, MONDAY)).sort()).toEqual([onShard(0), onShard(2)]);
  expect(await ringAlarms(db, shards, MONDAY)).toEqual([]);
});

describe("a table's commit", () => {
  const at = new Date(MONDAY);
  const place = { id: 't', game: 'door', status: 'running', guildId: null, channelId: 'c', openIn: 'c' };
  const change = (version: number, state: string, interactionId = state): Change => ({
    match: { ...place, version, record: '{}', state, wakeAt: null, updatedAt: at },
    move: {
      ...{ number: version, participant: 0, seat: 0, text: state, interactionId },
      ...{ rulesVersion: 1, saveVersion: 1, events: '[]', posted: false, at: MONDAY },
    },
    jobs: [{ lane: 'lane', payload: state, dueAt: at }],
  });
  const stored = async (db: Database) => ({
    state: (await matchById(db, 't'))?.state,
    moves: (await movesOf(db, 't')).map(({ text }) => text),
    jobs: await countJobs(db),
  });

  test('wins only from the version that was read', async () => {
    const db = await openDatabase();
    await commit(db, change(0, 'start'));
    const left = commit(db, change(1, 'left'));
    await expect(commit(db, { ...change(1, 'right'), move: undefined })).rejects.toThrow('version 1');
    await left;
    expect(await stored(db)).toEqual({ state: 'left', moves: ['start', 'left'], jobs: 2 });
  });

  test('writes what differs from the last one, and a state that was damaged since', async () => {
    const db = await openDatabase();
    const first = change(0, 'start');
    await commit(db, first);
    await db.write((tx) => tx.match.updateMany({ data: { state: 'damaged', wakeAt: at } }));
    const match = { ...first.match, version: 1, status: 'ended', openIn: null };
    await commit(db, { match, was: { ...first.match, version: 1 }, jobs: [] });
    expect(await matchById(db, 't')).toMatchObject({ ...match, version: 2 });
  });

  test('stores nothing if its interaction has made a move already', async () => {
    const db = await openDatabase();
    await commit(db, change(0, 'start', 'press'));
    await expect(commit(db, change(1, 'again', 'press'))).rejects.toThrow();
    expect(await stored(db)).toEqual({ state: 'start', moves: ['start'], jobs: 1 });
  });
});
