import { expect, inject, onTestFinished, test } from 'vitest';
import { copyDatabase } from '../../src/cli/copy-db.ts';
import { listGames, repairGame } from '../../src/cli/games.ts';
import { games } from '../../src/games/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { Unreachable } from '../../src/store/faults.ts';
import { countJobs, dueLanes } from '../../src/store/jobs.ts';
import { checkDatabase, openDatabase } from '../../src/store/open.ts';
import { PostgresDatabase, serverAt } from '../../src/store/postgres/index.ts';
import { channels, unpacked } from '../released/reopen.ts';
import { onePicture } from '../released/one-picture.ts';
import { annAndBen, doorTurn, jobsLeft } from '../reliability/watch.ts';
import { withFile } from '../store/sample-store.ts';
import { MONDAY, openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { createDatabase, sql, startPostgres } from '../support/postgres-server.ts';
import { says } from '../support/says.ts';
import { scratchDatabase, scratchFolder } from '../support/scratch.ts';

const SHAPE_OF_FILE = `
  WITH t AS (SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*')
  SELECT t.name || '.' || c.name || ' ' || replace(c.type, 'BIGINT', 'INTEGER') || iif(c."notnull", '', '?') FROM t, pragma_table_info(t.name) c
  UNION ALL SELECT t.name || ' unique ' ||
    (SELECT group_concat(name, ', ' ORDER BY pk) FROM pragma_table_info(t.name) WHERE pk) FROM t
  UNION ALL SELECT t.name || iif(i."unique", ' unique ', ' index ') ||
    (SELECT group_concat(name, ', ' ORDER BY seqno) FROM pragma_index_info(i.name))
    FROM t, pragma_index_list(t.name) i WHERE i.origin <> 'pk'
  UNION ALL SELECT t.name || ' goes with ' || k."table" FROM t, pragma_foreign_key_list(t.name) k WHERE k.seq = 0
  UNION ALL SELECT tbl_name || ' trigger ' || name FROM sqlite_master WHERE type = 'trigger' AND tbl_name IN t`;

const SHAPE_OF_SERVER = `
  WITH t AS (SELECT oid, relname::text AS name FROM pg_class WHERE relkind = 'r' AND relname ~ '^[A-Z]')
  SELECT name || '.' || attname || ' ' || ($1::json ->> atttypid::regtype::text) || CASE WHEN attnotnull THEN '' ELSE '?' END
    AS fact FROM t JOIN pg_attribute ON attrelid = t.oid AND attnum > 0 AND NOT attisdropped
  UNION ALL SELECT name || CASE WHEN indisunique THEN ' unique ' ELSE ' index ' END ||
    translate(substring(pg_get_indexdef(indexrelid) FROM '\\((.*)\\)'), '"', '') FROM t JOIN pg_index ON indrelid = t.oid
  UNION ALL SELECT t.name || ' goes with ' || other.name
    FROM t JOIN pg_constraint ON conrelid = t.oid AND confdeltype = 'c' JOIN t other ON other.oid = confrelid
  UNION ALL SELECT name || ' trigger ' || tgname FROM t JOIN pg_trigger ON tgrelid = t.oid AND NOT tgisinternal`;

const SQLITE_TYPES = {
  text: 'TEXT',
  integer: 'INTEGER',
  bigint: 'INTEGER',
  'double precision': 'REAL',
  boolean: 'BOOLEAN',
  'timestamp without time zone': 'DATETIME',
  bytea: 'BLOB',
};

test("the migrations build the same tables, keys and triggers as SQLite's", async () => {
  const path = `${scratchFolder()}/shape.db`;
  await (await openDatabase(path, MONDAY)).close();
  const inFile = withFile(path, (file) => file.prepare(SHAPE_OF_FILE).pluck().all());
  const onServer = await sql(await scratchDatabase(), SHAPE_OF_SERVER, [SQLITE_TYPES]);
  expect(inFile).toContain('Move unique interactionId');
  expect(onServer.map(({ fact }) => fact).sort()).toEqual(inFile.sort());
});

test('copy-db takes a released database across, and its games show the same and play on', async () => {
  const [path, url] = [unpacked('club.db'), await scratchDatabase('none')];
  const said = await copyDatabase(path, url, games);
  expect(said).toMatch(
    /^Copied [\d,]+ rows to postgresql:\/\/127.* It has \d+ open games\.\nSet DATABASE_URL/,
  );
  expect(said).not.toContain('open-sesame');
  const listed = async (address: string) => (await listGames(address, games)).split('\n').sort();
  expect(await listed(url)).toEqual(await listed(path));

  const shown = async (database: string) => {
    const club = await openClub({ database, sandbox: { file: unpacked('club.chat') }, worker: onePicture });
    const [ann] = club.people;
    const texts = [await club.say(ann, 'stats'), await club.say(ann, 'games')];
    for (const channel of Object.values<string>(channels))
      texts.push(await club.say(ann, 'log', {}, channel), await club.say(ann, 'play', {}, channel));
    await club.begin('hide', club.people.slice(0, 2));
    return [...texts, textOf(club.lastPost())];
  };
  expect(await shown(url)).toEqual(await shown(path));
  await expect(copyDatabase(unpacked('club.db'), url, games)).rejects.toThrow('already in use');
});

test('copy-db copies nothing while the bot runs, or if one value cannot be kept', async () => {
  const [path, url] = [unpacked('club.db'), await scratchDatabase('none')];
  const running = await openDatabase(path, MONDAY);
  await expect(copyDatabase(path, url, games)).rejects.toThrow('Another Deadletter');
  await running.close();
  withFile(path, (file) => file.exec(`UPDATE Move SET text = 'a' || char(0) WHERE number = 5`));
  await expect(copyDatabase(path, url, games)).rejects.toThrow(/^Nothing was copied.*table Move/);
  expect(await checkDatabase(url)).toContain('is empty');
});

test('doctor names what is wrong, and never the password', async () => {
  const url = await scratchDatabase();
  const name = url.split('/').at(-1);
  const complaint = (address: string) => checkDatabase(address).catch(({ message }) => message);
  const said = [await checkDatabase(url), await complaint(`${url}_misspelt`)];
  await sql(url, `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('', '', 'later')`);
  said.push(await complaint(url));
  await sql(url, 'DROP TABLE _prisma_migrations');
  said.push(await complaint(url));
  await sql(inject('postgres').url, `ALTER DATABASE ${name} SET synchronous_commit = off`);
  said.push(await complaint(url));
  expect(said).toEqual(
    [
      /\(games: 0\)/,
      /^Cannot connect.*does not exist/,
      /newer release/,
      /not a Deadletter/,
      /synchronous_commit off/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(said.join()).not.toContain('open-sesame');
});

test('a release that would upgrade the tables does not start beside an older one', async () => {
  const url = await scratchDatabase('none');
  const older = new PostgresDatabase(serverAt(url));
  await older.peers.session();
  await expect(openDatabase(url, MONDAY)).rejects.toThrow('Stop every process');
  await older.close();
  await expect.poll(() => openDatabase(url, MONDAY).then((db) => db.close())).toBeUndefined();
});

test('`games` lists a game, and has the running bot end it', async () => {
  const { club } = await annAndBen({ faulty: false });
  const { id } = await club.match();
  expect(await listGames(club.database, [lastDoor])).toMatch(RegExp(`${id} +door .* running$`));
  expect(await repairGame(club.database, [lastDoor], { id, action: 'end' })).toContain('is ended');
});

test('while PostgreSQL is down, players are told and deadlines wait; then all goes on by itself', async () => {
  const server = await startPostgres(['shared_buffers=8MB']);
  onTestFinished(() => server.remove());
  const { club, ann, ben } = await annAndBen({ database: await createDatabase(server.url) });
  await club.say(ann, 'game option', { name: 'deadline', value: '12h' });
  await server.stop('crash');
  expect(await club.say(ann, 'play', { move: 'open' })).toMatch(says('database-unreachable'));
  expect(club.troubles().stoppingPlay).toMatchObject([{ kind: 'database' }]);
  await club.wait(24 * 3_600_000);
  await server.start();
  await club.settle();
  expect([club.troubles().all, (await club.match()).play.moves]).toEqual([[], 0]);
  await doorTurn(ann, club.channel);
  await club.settle();
  expect([await club.awaited(), await jobsLeft(club)]).toEqual([[ben], 0]);
});

test('a query in plain SQL finds PostgreSQL out of reach, as any other does', async () => {
  const server = await startPostgres(['shared_buffers=8MB']);
  onTestFinished(() => server.remove());
  const db = new PostgresDatabase(serverAt(await createDatabase(server.url)));
  onTestFinished(() => db.close());
  await server.stop('shutdown');
  await expect(dueLanes(db, MONDAY)).rejects.toBeInstanceOf(Unreachable);
  await expect(countJobs(db)).rejects.toBeInstanceOf(Unreachable);
});
