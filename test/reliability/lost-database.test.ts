import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { word } from '../../src/language/index.ts';
import { backUp, backupsOf, requireNotVanished } from '../../src/store/sqlite/backup.ts';
import { SqliteDatabase } from '../../src/store/sqlite/database.ts';
import { Lock } from '../../src/store/sqlite/lock.ts';
import { restore } from '../../src/store/sqlite/restore.ts';
import { DAY, MINUTE } from '../../src/users/calendar.ts';
import { addUser, openDatabase, scratchPath, usersIn, withFile } from '../store/sample-store.ts';
import { MONDAY, scratchFolder, type Club } from '../support/club.ts';
import { doorSays, says } from '../support/says.ts';
import { annAndBen, doorTurn } from './watch.ts';

const troublesOf = (club: Club) => club.troubles().all.map(({ kind, detail }) => `${kind} ${detail.id}`);

/** Ann has had her turn since the backup was made. */
async function underWay() {
  const database = join(scratchFolder(), 'data', 'club.db');
  const table = await annAndBen({ database });
  const backup = scratchPath();
  await backUp(database, backup);
  await doorTurn(table.ann, table.club.channel);
  await table.club.settle();
  return { ...table, database, backup, data: dirname(database) };
}

test.each([
  ['its folder', (database) => rmSync(dirname(database), { recursive: true })],
  ['the file', (database) => rmSync(database)],
  ['its log', (database) => rmSync(`${database}-wal`)],
])('when %s is deleted, no move is taken, and every move that was is rescued', async (_, remove) => {
  const { club, ben, database } = await underWay();
  const before = await club.match();
  remove(database);
  expect(await club.say(ben, 'play', { move: 'open' })).toMatch(says('database-lost'));
  await club.wait(MINUTE);
  expect(troublesOf(club)).toEqual(['database trouble-database.gone']);
  expect(word(club.troubles().all[0].detail)).toContain('rescued');
  const [rescued, another] = backupsOf(database);
  expect(another).toBeUndefined();
  await expect(restore(rescued, database, MONDAY)).rejects.toThrow('Stop it first');
  await club.stop();
  if (!existsSync(database)) expect(() => requireNotVanished(database)).toThrow('is missing');
  await restore(rescued, database, MONDAY);
  await club.start();
  expect(await club.match()).toEqual(before);
});

test.each([
  ['moved', renameSync],
  ['copied', copyFileSync],
])('when a backup is %s over the file, no move is taken, and the backup comes to no harm', async (_, put) => {
  const { club, ann, ben, database, backup } = await underWay();
  const bytes = readFileSync(backup);
  put(backup, database);
  expect(await club.say(ben, 'play', { move: 'open' })).toMatch(says('database-lost'));
  expect(club.troubles().stoppingPlay).toHaveLength(1);
  await club.stop();
  expect(readFileSync(database).equals(bytes)).toBe(true);
  await club.start();
  expect(await club.say(ann, 'play', { move: 'open' })).toMatch(doorSays('opened', { who: 'Ann' }));
});

test('a plain copy of the live file, written back over it later, is noticed and comes to no harm', async () => {
  const { club, ann, ben, database } = await underWay();
  await club.db().scrub();
  const bytes = readFileSync(database);
  await doorTurn(ben, club.channel);
  await club.settle();
  await club.db().scrub();
  writeFileSync(database, bytes);
  expect(await club.say(ann, 'play', { move: 'open' })).toMatch(says('database-lost'));
  expect(troublesOf(club)).toEqual(['database trouble-database.overwritten']);
  await club.stop();
  expect(readFileSync(database).equals(bytes)).toBe(true);
  await club.start();
  expect(await club.say(ben, 'play', { move: 'open' })).toMatch(doorSays('opened', { who: 'Ben' }));
});

test("neither another program's checkpoint nor a copy of the file as it stands is taken for an overwrite", async () => {
  const db = await openDatabase();
  await addUser(db, 'first');
  withFile(db.path, (file) => file.pragma('wal_checkpoint(TRUNCATE)'));
  await addUser(db, 'second');
  writeFileSync(db.path, readFileSync(db.path));
  await addUser(db, 'third');
  expect([await db.fault(), usersIn(db.path)]).toEqual([undefined, ['first', 'second', 'third']]);
});

test('a folder that is renamed and then put back costs nobody a turn', async () => {
  const { club, ann, ben, data } = await underWay();
  await club.say(ann, 'game option', { name: 'deadline', value: '1d' });
  const { play } = await club.match();
  renameSync(data, `${data}-old`);
  await club.wait(2 * DAY);
  expect([troublesOf(club), existsSync(data)]).toEqual([['database trouble-database.gone'], false]);
  renameSync(`${data}-old`, data);
  await club.wait(MINUTE);
  expect([troublesOf(club), (await club.match()).play.moves]).toEqual([[], play.moves]);
  expect(await club.say(ben, 'play', { move: 'open' })).toMatch(doorSays('opened', { who: 'Ben' }));
});

test('deleting the lock file lets no second copy in, before or after the bot has noticed', async () => {
  const { club, database } = await underWay();
  rmSync(`${database}.lock`);
  await expect(SqliteDatabase.open(database, MONDAY)).rejects.toThrow('Another Deadletter');
  await club.settle();
  expect(() => new Lock(database, 0)).toThrow('Another Deadletter');
  expect(troublesOf(club)).toEqual([]);
});

test('a bot whose lock has passed to another takes no moves until it has it back', async () => {
  const { club, ben, database } = await underWay();
  rmSync(`${database}.lock`);
  const other = new Lock(database);
  expect(await club.say(ben, 'play', { move: 'open' })).toMatch(says('database-lost'));
  expect(troublesOf(club)).toEqual(['database trouble-database.taken']);
  other.release();
  await club.settle();
  expect(troublesOf(club)).toEqual([]);
});

test('a database that has no room is a trouble until it can be written again', async () => {
  const { club } = await underWay();
  const db = club.db();
  await db.read((tx) => tx.$queryRaw`PRAGMA max_page_count = 1`);
  await expect(addUser(db, 'large', 'x'.repeat(2 ** 20))).rejects.toThrow();
  await club.settle();
  expect(troublesOf(club)).toEqual(['disk trouble-database.full']);
  await db.read((tx) => tx.$queryRaw`PRAGMA max_page_count = 100000`);
  await club.settle();
  expect(troublesOf(club)).toEqual([]);
});
