import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, backupPath, backupsOf, requireNotVanished } from '../../src/store/sqlite/backup.ts';
import { backUpDaily } from '../../src/store/sqlite/daily-backups.ts';
import { DAY, HOUR } from '../../src/users/calendar.ts';
import { MONDAY } from '../support/club.ts';
import { addUser, openDatabase, scratchPath, usersIn, withFile, zeroPageOf } from './sample-store.ts';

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

async function withWeekOfBackups(record = '{}') {
  const db = await openDatabase();
  await addUser(db, 'ann', record);
  await db.close();
  for (let day = 0; day < 7; day++) await backUpDaily(db.path, MONDAY + day * DAY);
  return { path: db.path, week: backupsOf(db.path) };
}

test('a damaged database makes no backup, and costs none', async () => {
  const { path, week } = await withWeekOfBackups();
  zeroPageOf(path, 'User');
  await expect(backUpDaily(path, MONDAY + 7 * DAY)).rejects.toThrow('it is damaged');
  expect(backupsOf(path, /./)).toEqual(week);
});

test("the last backup from before damage that SQLite's check misses is kept until that is mended", async () => {
  const { path, week } = await withWeekOfBackups(JSON.stringify({ long: 'x'.repeat(9000) }));
  zeroPageOf(path, 'User');
  for (let day = 7; day < 16; day++) await backUpDaily(path, MONDAY + day * DAY);
  expect(backupsOf(path)).toHaveLength(8);
  expect(backupsOf(path)[0]).toBe(week.at(-1));
  withFile(path, (file) => file.exec('DELETE FROM User'));
  await backUpDaily(path, MONDAY + 16 * DAY);
  expect(backupsOf(path)).toHaveLength(7);
});

test('backups dated in the future neither push out the new ones nor are dropped for them', async () => {
  const { path, week } = await withWeekOfBackups();
  const made = [];
  for (let day = 0; day < 8; day++) made.push(await backUpDaily(path, MONDAY + (day - 365) * DAY));
  expect(backupsOf(path)).toEqual([...made.slice(1), ...week]);
});

test('a missing or empty file is a new installation only if it has no backups', async () => {
  const { path } = await withWeekOfBackups();
  requireNotVanished(path);
  writeFileSync(path, '');
  expect(() => requireNotVanished(path)).toThrow(/is empty.*deadletter restore/);
  rmSync(path);
  expect(() => requireNotVanished(path)).toThrow('is missing');
  requireNotVanished(join(dirname(path), 'game.db'));
  requireNotVanished(scratchPath());
});
