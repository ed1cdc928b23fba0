import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../../src/cli/log.ts';
import { Troubles } from '../../src/health/troubles.ts';
import { dailyPath } from '../../src/store/sqlite/daily-backups.ts';
import { addUser, openDatabase, scratchPath, usersIn } from '../store/sample-store.ts';
import { build, ROOT } from '../support/process.ts';

beforeAll(build, 120_000);

/** A thread runs compiled code, so these use the built program. */
async function keep(database: string) {
  const { keepBackups } = await import(`${ROOT}dist/cli/backups.js`);
  const log = { info: vi.fn(), error: vi.fn() };
  const troubles = new Troubles(createLog('silent'));
  const stop = keepBackups(database, { log, troubles }, 0);
  onTestFinished(stop);
  return { log, troubles, stop, path: dailyPath(database, Date.now()) };
}

const PATIENTLY = { timeout: 20_000, interval: 5 };

test('the daily backup is made on its thread, and logged', async () => {
  const db = await openDatabase();
  await addUser(db, 'kept');
  const { log } = await keep(db.path);
  await vi.waitFor(() => expect(log.info).toHaveBeenCalled(), PATIENTLY);
  expect(usersIn(log.info.mock.calls[0][0].path)).toEqual(['kept']);
});

test('stopping in the middle of one leaves no part copy, and is no failure', async () => {
  const db = await openDatabase();
  await addUser(db, 'large', 'x'.repeat(40 * 2 ** 20));
  const { log, stop, path } = await keep(db.path);
  await vi.waitFor(() => expect(readdirSync(dirname(path))).not.toEqual([]), PATIENTLY);
  await stop();
  expect(readdirSync(dirname(path))).toEqual([]);
  expect(log.error).not.toHaveBeenCalled();
});

test('one that fails is a trouble, and is logged with its cause', async () => {
  const damaged = scratchPath();
  writeFileSync(damaged, 'Not a database. '.repeat(50));
  const { log, troubles, path } = await keep(damaged);
  await vi.waitFor(() => expect(log.error).toHaveBeenCalled(), PATIENTLY);
  expect(log.error.mock.calls[0][0].err.message).toContain('Cannot back up');
  expect(troubles.all).toMatchObject([{ kind: 'backup' }]);
  expect(existsSync(path)).toBe(false);
});
