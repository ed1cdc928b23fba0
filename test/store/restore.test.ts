import { copyFileSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../../src/store/sqlite/backup.ts';
import { restore } from '../../src/store/sqlite/restore.ts';
import { MONDAY, scratchFolder } from '../support/club.ts';
import { addUser, openDatabase, scratchPath, usersIn, withFile, zeroPageOf } from './sample-store.ts';

async function backedUp() {
  const db = await openDatabase();
  await addUser(db, 'before');
  const backup = scratchPath();
  await backUp(db.path, backup);
  await addUser(db, 'since');
  return { db, backup };
}

test('what is replaced is kept, with the writes that a crash left in its log', async () => {
  const { db, backup } = await backedUp();
  const crashed = scratchPath();
  for (const end of ['', '-wal', '-shm']) copyFileSync(db.path + end, crashed + end);
  const kept = await restore(backup, crashed, MONDAY);
  expect([crashed, kept, backup].map(usersIn)).toEqual([['before'], ['before', 'since'], ['before']]);
  expect(statSync(crashed).mode & 0o077).toBe(0);
});

test('a backup can be put where there is no database, or over one that cannot be read', async () => {
  const { backup } = await backedUp();
  const path = join(scratchFolder(), 'new', 'games.db');
  expect(await restore(backup, path, MONDAY)).toBeUndefined();
  writeFileSync(path, 'Dear diary');
  expect(readFileSync(await restore(backup, path, MONDAY), 'utf8')).toBe('Dear diary');
  expect(usersIn(path)).toEqual(['before']);
});

test('a link to the database stays a link', async () => {
  const { db, backup } = await backedUp();
  await db.close();
  const link = scratchPath();
  symlinkSync(db.path, link);
  await restore(backup, link, MONDAY);
  expect(usersIn(db.path)).toEqual(['before']);
});

test('it is refused while the bot runs', async () => {
  const { db, backup } = await backedUp();
  await expect(restore(backup, db.path, MONDAY)).rejects.toThrow('Stop it first');
  expect(usersIn(db.path)).toEqual(['before', 'since']);
});

const run = (sql: string) => (path: string) => withFile(path, (file) => file.exec(sql));

test.each([
  ['has a page zeroed', (path) => zeroPageOf(path, 'User'), /is damaged/],
  ['is cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000)), /is damaged/],
  ['is empty', (path) => writeFileSync(path, ''), /is empty/],
  ['is text', (path) => writeFileSync(path, 'Dear diary. '.repeat(50)), /not a database/],
  ["is another program's", run('DROP TABLE _prisma_migrations'), /not a Deadletter database/],
  ['is from a newer release', run(`UPDATE _prisma_migrations SET migration_name = '9'`), /newer release/],
])('a backup that %s is refused, and nothing is touched', async (_, spoil, advice) => {
  const { db, backup } = await backedUp();
  await db.close();
  const files = readdirSync(dirname(db.path));
  spoil(backup);
  await expect(restore(backup, db.path, MONDAY)).rejects.toThrow(advice);
  expect(readdirSync(dirname(db.path))).toEqual(files);
  expect(usersIn(db.path)).toEqual(['before', 'since']);
});
