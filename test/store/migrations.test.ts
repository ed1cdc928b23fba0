import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { SqliteDatabase } from '../../src/store/sqlite/database.ts';
import { migrate, MIGRATIONS, migrationStatus } from '../../src/store/sqlite/migrations.ts';
import { MONDAY, scratchFolder } from '../support/club.ts';
import { addUser, openDatabase, scratchPath, usersIn, withFile } from './sample-store.ts';

/** The migrations of a later release: today's, and then these. */
function laterRelease(...more: string[]) {
  const folder = scratchFolder();
  cpSync(MIGRATIONS, folder, { recursive: true });
  more.forEach((sql, index) => {
    mkdirSync(join(folder, `9999_later_${index}`));
    writeFileSync(join(folder, `9999_later_${index}`, 'migration.sql'), sql);
  });
  return { folder };
}

async function inUse() {
  const db = await openDatabase();
  await addUser(db, 'ann');
  await db.close();
  return db.path;
}

function backupsOf(path: string) {
  const folder = join(dirname(path), 'backups');
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

const SQL_TYPES = {
  String: 'TEXT',
  Int: 'INTEGER',
  BigInt: 'BIGINT',
  Float: 'REAL',
  Boolean: 'BOOLEAN',
  DateTime: 'DATETIME',
  Bytes: 'BLOB',
};

/** The schema under the names that the database has, which `@map` and `@@map` give. */
function storedSchema() {
  const schema = readFileSync(join(MIGRATIONS, '../schema.prisma'), 'utf8').replace(/\/\/.*/g, '');
  const maps = [
    ...schema.matchAll(/^ +(\w+) .*@map\("(\w+)"\)/gm),
    ...schema.matchAll(/^model (\w+) \{[^}]*@@map\("(\w+)"\)/gm),
  ];
  return maps.reduce(
    (text, [, name, stored]) => text.replace(new RegExp(`\\b${name}\\b`, 'g'), stored),
    schema,
  );
}

/** A line for each column, key, index and relation. Prisma's own comparison needs a download. */
function factsOfSchema() {
  return [...storedSchema().matchAll(/^model (\w+) \{([^}]*)\}/gm)].flatMap(([, model, body]) =>
    body.split('\n').flatMap((line) => {
      const [, kind, columns] = /@@(\w+)\(\[(.*)\]\)/.exec(line) ?? [];
      if (kind) return [`${model} ${kind} ${columns}`];
      const [, name, type, optional] = /^\s+(\w+)\s+(\w+)(\??)/.exec(line) ?? [];
      const [, from, to, onDelete] =
        /fields: \[(.*)\], references: \[(.*)\], onDelete: (\w+)/.exec(line) ?? [];
      if (from) return [`${model}.${from} refers to ${type}.${to} ${onDelete.toUpperCase()}`];
      if (!name || storedSchema().includes(`model ${type} {`)) return [];
      const fallback = /@default\(("?\w+"?)\)/.exec(line)?.[1].replaceAll('"', "'") ?? null;
      return [
        `${model}.${name} ${SQL_TYPES[type]} ${optional ? 'optional' : 'required'} ${fallback}`,
        ...['id', 'unique'].filter((key) => line.includes(`@${key}`)).map((key) => `${model} ${key} ${name}`),
        ...(line.includes('autoincrement()') ? [`${model} never reuses an id`] : []),
      ];
    }),
  );
}

const FACTS_OF_FILE = `
  WITH t AS (SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*')
  SELECT t.name || '.' || c.name || ' ' || c.type || iif(c."notnull", ' required ', ' optional ')
    || ifnull(c.dflt_value, 'null') FROM t, pragma_table_info(t.name) c
  UNION ALL SELECT t.name || ' id ' ||
    (SELECT group_concat(name, ', ' ORDER BY pk) FROM pragma_table_info(t.name) WHERE pk) FROM t
  UNION ALL SELECT t.name || iif(i."unique", ' unique ', ' index ') ||
    (SELECT group_concat(name, ', ' ORDER BY seqno) FROM pragma_index_info(i.name))
    FROM t, pragma_index_list(t.name) i WHERE i.origin <> 'pk'
  UNION ALL SELECT t.name || '.' || group_concat(k."from", ', ' ORDER BY k.seq) || ' refers to ' || k."table" || '.'
    || group_concat(k."to", ', ' ORDER BY k.seq) || ' ' || k.on_delete
    FROM t, pragma_foreign_key_list(t.name) k GROUP BY t.name, k.id
  UNION ALL SELECT name || ' never reuses an id' FROM t WHERE sql LIKE '%AUTOINCREMENT%'`;

test('the migrations build exactly what schema.prisma describes', async () => {
  const facts = withFile(await inUse(), (file) => file.prepare(FACTS_OF_FILE).pluck().all());
  expect(facts).toContain('Move unique interactionId');
  expect(facts.sort()).toEqual(factsOfSchema().sort());
});

test('a database that is new or up to date is not backed up', async () => {
  const path = await inUse();
  await migrate(path, MONDAY);
  expect(backupsOf(path)).toEqual([]);
});

test('an upgrade starts with a backup that the old release can open', async () => {
  const path = await inUse();
  await migrate(path, MONDAY, laterRelease('DELETE FROM "User"'));
  const [backup, ...others] = backupsOf(path);
  expect([usersIn(path), usersIn(backup), others]).toEqual([[], ['ann'], []]);
  await addUser(await openDatabase(backup), 'ben');
});

test('an upgrade that fails changes nothing, and a restart loop does not fill the disk with backups', async () => {
  const path = await inUse();
  const release = laterRelease('DELETE FROM "User"', 'DROP TABLE "Missing"');
  await expect(migrate(path, MONDAY, release)).rejects.toThrow(/9999_later_1.*is as it was/);
  const db = await openDatabase(path);
  await addUser(db, 'ben');
  await db.close();
  await expect(migrate(path, MONDAY + 1, release)).rejects.toThrow();
  expect([path, ...backupsOf(path)].map(usersIn)).toEqual([
    ['ann', 'ben'],
    ['ann', 'ben'],
  ]);
});

test('an upgrade does not begin if its backup fails', async () => {
  const path = await inUse();
  const release = laterRelease('DELETE FROM "User"');
  writeFileSync(join(dirname(path), 'backups'), 'a file in the way');
  await expect(migrate(path, MONDAY, release)).rejects.toThrow('Cannot back up');
  expect(withFile(path, (file) => migrationStatus(file, release.folder).pending)).toEqual(['9999_later_0']);
});

test('a database from a newer release is refused and left alone', async () => {
  const path = await inUse();
  await migrate(path, MONDAY, laterRelease('CREATE TABLE "Later" (id TEXT)'));
  const before = readFileSync(path);
  await expect(SqliteDatabase.open(path, MONDAY)).rejects.toThrow('written by a newer release');
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("another program's database is refused", async () => {
  const path = scratchPath();
  writeFileSync(path, '');
  withFile(path, (file) => file.exec('CREATE TABLE recipes (name TEXT)'));
  await expect(SqliteDatabase.open(path, MONDAY)).rejects.toThrow('is not a Deadletter database');
});
