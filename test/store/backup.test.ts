import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, backUpDaily, backupPath } from '../../src/store/backup.ts';
import { DAY, HOUR } from '../../src/users/calendar.ts';
import { MONDAY } from '../support/club.ts';
import { addUser, openDatabase, scratchPath, usersIn, withFile } from './sample-store.ts';

test('a backup made during writes is whole, as of its start, and private from its first byte', async () => {
  const db = await openDatabase();
  await addUser(db, 'before', 'x'.repeat(12 * 2 ** 20));
  const to = scratchPath();
  const modes = new Set<number>();
  let writes = 0;
  await backUp(db.path, to, () => {
    for (const name of readdirSync(dirname(to))) modes.add(statSync(join(dirname(to), name)).mode & 0o077);
    withFile(db.path, (file) => file.prepare(`INSERT INTO User VALUES (?, '{}')`).run(`during ${writes++}`));
  });
  expect(writes).toBeGreaterThan(5);
  expect([...modes]).toEqual([0]);
  expect(usersIn(to)).toEqual(['before']);
  expect(withFile(to, (file) => file.pragma('integrity_check', { simple: true }))).toBe('ok');
});

test('a backup copied over a database that crashed is not mixed with its log', async () => {
  const db = await openDatabase();
  await addUser(db, 'before');
  const restored = scratchPath();
  await backUp(db.path, restored);
  await addUser(db, 'after');
  copyFileSync(`${db.path}-wal`, `${restored}-wal`);
  await addUser(await openDatabase(restored), 'since');
  expect(usersIn(restored)).toEqual(['before', 'since']);
});

test('a backup never overwrites a file', async () => {
  const db = await openDatabase();
  const to = scratchPath();
  writeFileSync(to, 'precious');
  await expect(backUp(db.path, to)).rejects.toThrow('already exists');
  expect(readFileSync(to, 'utf8')).toBe('precious');
});

test('a backup that fails says so and leaves nothing behind', async () => {
  const [damaged, to] = [scratchPath(), scratchPath()];
  await expect(backUp(damaged, to)).rejects.toThrow('There is no database');
  await expect(backUp(dirname(damaged), to)).rejects.toThrow('Cannot back up');
  writeFileSync(damaged, 'Not a database. '.repeat(50));
  await expect(backUp(damaged, to)).rejects.toThrow('Cannot back up');
  expect(readdirSync(dirname(to))).toEqual([]);
});

test("one backup is made a day and the last seven are kept, beside the operator's own", async () => {
  const db = await openDatabase();
  const own = ['by-hand', 'daily-keep-this'].map((label) => backupPath(db.path, label));
  for (const path of own) await backUp(db.path, path);
  const halfMade = `${backupPath(db.path, 'daily-2027-03-21')}.17.partial`;
  writeFileSync(halfMade, '');
  for (let day = 0; day < 9; day++) {
    expect(await backUpDaily(db.path, MONDAY + day * DAY)).toBeDefined();
    expect(await backUpDaily(db.path, MONDAY + day * DAY + HOUR)).toBeUndefined();
  }
  const days = [24, 25, 26, 27, 28, 29, 30].map((day) => `games-daily-2027-03-${day}.db`);
  expect(readdirSync(dirname(halfMade)).sort()).toEqual(
    [...days, ...own.map((path) => basename(path))].sort(),
  );
});
