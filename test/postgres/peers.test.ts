import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { takesWrite } from '../../src/store/database.ts';
import { Unreachable } from '../../src/store/faults.ts';
import { addJobs, finishJob, headOf } from '../../src/store/jobs.ts';
import { PostgresDatabase, serverAt } from '../../src/store/postgres/index.ts';
import { addTask, isWaiting } from '../../src/store/tasks.ts';
import { changeUser, userRecords } from '../../src/store/users.ts';
import { addUser } from '../store/sample-store.ts';
import { sql } from '../support/postgres-server.ts';
import { scratchDatabase } from '../support/scratch.ts';

async function open(url: string, lease?: number) {
  const db = await PostgresDatabase.open(serverAt(url, lease));
  onTestFinished(() => db.close());
  return db;
}

async function twoProcesses(lease?: number) {
  const url = await scratchDatabase();
  return { url, one: await open(url, lease), other: await open(url) };
}

/** As SIGSTOP would: no timer fires and no socket is read. */
const freeze = (milliseconds: number) =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

test('processes that start together on an empty database make its tables once', async () => {
  const url = await scratchDatabase('none');
  await Promise.all([open(url), open(url), open(url)]);
  const ledger = await sql(url, 'SELECT count(*)::int FROM _prisma_migrations GROUP BY migration_name');
  expect(new Set(ledger.map(({ count }) => count))).toEqual(new Set([1]));
});

test("two processes' changes to one user never undo each other", async () => {
  const { one, other } = await twoProcesses();
  const counts = [one, other].flatMap((db) =>
    Array.from({ length: 20 }, () => changeUser(db, 'a', (count = '0') => `${+count + 1}`)),
  );
  await Promise.all(counts);
  expect((await userRecords(one, ['a'])).get('a')).toBe('40');
});

test('a turn keeps other processes from its key, and from no other, for longer than a lease', async () => {
  const { one, other } = await twoProcesses(3000);
  const ran: string[] = [];
  const note = (name: string) => async () => void ran.push(name);
  let waiting: Promise<void>;
  await one.peers.inTurn('key', async () => {
    waiting = other.peers.inTurn('key', note('waited'));
    await other.peers.inTurn('another key', note('beside'));
    await sleep(4000);
    await addUser(one, 'a');
    ran.push('held');
  });
  await waiting;
  expect(ran).toEqual(['beside', 'held', 'waited']);
});

test('work that another process has taken is skipped', async () => {
  const { one, other } = await twoProcesses();
  const work = vi.fn(async () => undefined);
  await one.peers.inTurn('key', () => other.peers.unlessTaken('key', work));
  expect(work).not.toHaveBeenCalled();
  await other.peers.unlessTaken('key', work);
  expect(work).toHaveBeenCalledOnce();
});

test('a process that is paused past its lease loses its turn, can write nothing in it, and then goes on', async () => {
  const { one, other } = await twoProcesses(2000);
  await one.peers.inTurn('key', async () => {
    freeze(3000);
    await expect(one.peers.requireTurns()).rejects.toThrow(Unreachable);
    await expect(addUser(one, 'stale')).rejects.toThrow(Unreachable);
  });
  await other.peers.inTurn('key', () => addUser(other, 'taken over'));
  await one.peers.inTurn('key', () => addUser(one, 'woken'));
  const users = await userRecords(one, ['stale', 'taken over', 'woken']);
  expect([...users.keys()].sort()).toEqual(['taken over', 'woken']);
});

test('a process that is paused in a transaction loses it, and the rows that it had locked', async () => {
  const { one, other } = await twoProcesses(2000);
  const paused = one.write(async (tx) => {
    await tx.user.create({ data: { id: 'a', record: 'paused' } });
    freeze(3000);
  });
  await expect(paused).rejects.toThrow(Unreachable);
  await addUser(other, 'a', 'other');
  expect((await userRecords(one, ['a'])).get('a')).toBe('other');
});

test('of all who claim an id, one gets it', async () => {
  const { one, other } = await twoProcesses();
  const claims = await Promise.all([one, other, one].map(({ peers }) => peers.claim('press')));
  expect([claims.filter(Boolean).length, await other.peers.claim('another')]).toEqual([1, true]);
});

test('a task that a change was merged into cannot come up before that change is saved', async () => {
  const { one, other } = await twoProcesses();
  const task = { lane: 'lane', payload: 'same' };
  for (const now of [0, 1]) await one.write((tx) => addTask(tx, task, now));
  const first = await headOf(other, 'lane');
  let seenNext: Promise<number> | undefined;
  await one.write(async (tx) => {
    expect(await isWaiting(tx, task)).toBe(true);
    seenNext = finishJob(other, first).then(async () => (await userRecords(other, ['a'])).size);
    await Promise.race([seenNext, sleep(500)]);
    await tx.user.create({ data: { id: 'a', record: '{}' } });
  });
  expect(await seenNext).toBe(1);
});

test('job ids go on past 32 bits', async () => {
  const { url, one } = await twoProcesses();
  await sql(url, `SELECT setval('"Job_id_seq"', ${2 ** 40})`);
  await one.write((tx) => addJobs(tx, 't', [{ lane: 'lane', payload: '', dueAt: new Date() }]));
  const job = await headOf(one, 'lane');
  expect(job.id).toBe(2 ** 40 + 1);
  await finishJob(one, job);
  expect(await headOf(one, 'lane')).toBeNull();
});

test('a server that has become read-only is a fault until it takes writes again', async () => {
  const { url, one } = await twoProcesses();
  const setReadOnly = (value: string) =>
    sql(
      url,
      `BEGIN READ WRITE; ALTER DATABASE ${url.split('/').at(-1)} SET default_transaction_read_only = ${value}; COMMIT;
       SELECT pg_terminate_backend(pid) FROM pg_stat_activity
       WHERE datname = current_database() AND usename = 'bot' AND pid <> pg_backend_pid()`,
    );
  await setReadOnly('on');
  expect(await takesWrite(one, 1)).toBe(false);
  await expect.poll(() => one.fault()).toBe('unwritable');
  await setReadOnly('off');
  await expect.poll(() => one.fault(), { timeout: 20_000 }).toBeUndefined();
});
