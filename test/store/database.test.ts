import { statSync, symlinkSync, writeFileSync } from 'node:fs';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SqliteDatabase } from '../../src/store/sqlite/database.ts';
import { PrismaClient } from '../../src/store/generated/client.ts';
import { MONDAY } from '../support/club.ts';
import { addUser, openDatabase, scratchPath, usersIn, withFile, zeroPageOf } from './sample-store.ts';

const statuses = async (work: Promise<unknown>[]) =>
  (await Promise.allSettled(work)).map(({ status }) => status);

describe('the one connection', () => {
  test("bare Prisma loses an acknowledged write to another caller's rollback", async () => {
    const db = await openDatabase();
    await db.close();
    const client = new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: db.path }) });
    onTestFinished(() => client.$disconnect());
    const doomed = client.$transaction(async () => {
      await client.user.create({ data: { id: 'bystander', record: '{}' } });
      throw new Error('doomed');
    });
    await expect(doomed).rejects.toThrow('doomed');
    expect(usersIn(db.path)).toEqual([]);
  });

  test('a write or a read made while a doomed transaction is open stays out of it', async () => {
    const db = await openDatabase();
    let meanwhile: Promise<unknown[]> | undefined;
    const doomed = db.write(async (tx) => {
      await tx.user.create({ data: { id: 'doomed', record: '{}' } });
      meanwhile = Promise.all([db.read((other) => other.user.count()), addUser(db, 'bystander')]);
      await tx.user.count();
      throw new Error('doomed');
    });
    await expect(doomed).rejects.toThrow('doomed');
    expect(await meanwhile).toEqual([0, undefined]);
    expect(usersIn(db.path)).toEqual(['bystander']);
  });

  test('a write that fails takes none of those that share its commit with it', async () => {
    const db = await openDatabase();
    const ends = await statuses(['a', 'b', 'a', 'c'].map((id) => addUser(db, id)));
    expect(ends).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
    expect(usersIn(db.path)).toEqual(['a', 'b', 'c']);
  });

  test('writing goes on after SQLite has rolled a transaction back by itself', async () => {
    const db = await openDatabase();
    withFile(db.path, (file) =>
      file.exec(`CREATE TRIGGER t BEFORE INSERT ON User WHEN NEW.id = 'b'
                 BEGIN SELECT RAISE(ROLLBACK, 'no'); END`),
    );
    expect(await statuses(['a', 'b', 'c'].map((id) => addUser(db, id)))).toContain('rejected');
    expect(usersIn(db.path)).toEqual(['a', 'c']);
  });

  test('writing goes on after a commit has failed with its transaction still open', async () => {
    const db = await openDatabase();
    const orphan = db.write(async (tx) => {
      await tx.$executeRaw`PRAGMA defer_foreign_keys = ON`;
      await tx.member.create({ data: { matchId: 'none', userId: 'a', name: '', seated: true, bots: false } });
    });
    await expect(orphan).rejects.toThrow();
    await addUser(db, 'a');
    expect(usersIn(db.path)).toEqual(['a']);
  });
});

test('every commit is synced to disk, on the connection that writes, even after a failure', async () => {
  const db = await openDatabase();
  await statuses([addUser(db, 'a'), addUser(db, 'a')]);
  let pragmas: unknown;
  let fullSync: unknown;
  await db.write(async (tx) => {
    pragmas = await tx.$queryRaw`SELECT * FROM pragma_synchronous, pragma_journal_mode, pragma_foreign_keys`;
    fullSync = await tx.$queryRaw`PRAGMA fullfsync`;
  });
  expect(pragmas).toEqual([{ synchronous: 2n, journal_mode: 'wal', foreign_keys: 1n }]);
  expect(fullSync).toEqual([{ fullfsync: 1n }]);
});

describe('the file', () => {
  test('has one user at a time, under any name', async () => {
    const db = await openDatabase();
    const alias = scratchPath();
    symlinkSync(db.path, alias);
    await expect(SqliteDatabase.open(alias, MONDAY)).rejects.toThrow('Another Deadletter is already using');
    await db.close();
    await addUser(await openDatabase(alias), 'a');
    expect(usersIn(db.path)).toEqual(['a']);
  });

  test("is for its owner's eyes only, and so is its log", async () => {
    const db = await openDatabase();
    await addUser(db, 'a');
    expect(['', '-wal'].map((end) => statSync(db.path + end).mode & 0o077)).toEqual([0, 0]);
  });

  test('is closed only once the waiting writes are in, and takes no more', async () => {
    const db = await openDatabase();
    await Promise.all([addUser(db, 'a'), db.close()]);
    await expect(addUser(db, 'b')).rejects.toThrow('closed');
    expect(usersIn(db.path)).toEqual(['a']);
  });

  test('is known to be damaged once a query has met the damage', async () => {
    const first = await openDatabase();
    await first.close();
    zeroPageOf(first.path, 'User');
    const db = await openDatabase(first.path);
    expect(await db.fault()).toBeUndefined();
    await expect(db.read((tx) => tx.user.findMany())).rejects.toThrow();
    expect(await db.fault()).toBe('damaged');
  });

  test('is called damaged if it is not a database, with the way forward', async () => {
    const path = scratchPath();
    writeFileSync(path, 'These are not the bytes of a database. '.repeat(20));
    await expect(SqliteDatabase.open(path, MONDAY)).rejects.toThrow(/is damaged.*restore a copy/);
  });
});
