import { existsSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { t } from '../../src/language/index.ts';
import { textOf, type Person } from '../../src/sandbox/index.ts';
import { countMatches } from '../../src/store/matches.ts';
import type { Club } from '../support/club.ts';
import { control, isOver } from '../support/players.ts';
import { doorSays, says } from '../support/says.ts';
import { ACKNOWLEDGE, annAndBen, doorTurn, POST } from './watch.ts';

async function deleteData(person: Person, channel = person.dm) {
  const { message } = await person.command(channel, 'privacy');
  const asked = await person.press(message, control('forget'));
  return textOf((await person.press(asked.message, control('forget', 'sure'))).message);
}

/** What of a person can still be read in the bytes of the database and its log, or in the bot's log. */
function tracesOf({ database, logs }: Club, { id, name, dm }: Person) {
  const files = [database, `${database}-wal`].filter(existsSync).map((path) => readFileSync(path, 'latin1'));
  return [id, name, dm].filter((trace) =>
    [...files, JSON.stringify(logs)].some((all) => all.includes(trace)),
  );
}

async function withLeaver(faulty = false) {
  const match = await annAndBen({ faulty });
  const { club, sandbox, ben } = match;
  const leaver = sandbox.addUser('Wilhelmina');
  const shared = sandbox.server.addChannel('shared');
  await club.begin('door', [leaver, ben], { channel: shared });
  return { ...match, leaver, shared };
}

test('/privacy says what is stored, and deletes nothing until asked twice', async () => {
  const { club, leaver, shared } = await withLeaver();
  const { message } = await leaver.command(shared, 'privacy');
  expect(textOf(message)).toMatch(says('privacy'));
  await leaver.press((await leaver.press(message, control('forget'))).message, control('cancel'));
  expect(tracesOf(club, leaver)).toEqual([leaver.id, leaver.name]);
});

test("deleting leaves no trace in the file, and the others' games go on to the end", async () => {
  const { club, sandbox, ann, ben, leaver, shared } = await withLeaver();
  const [, lobby, past] = sandbox.server.channels;
  await club.begin('door', [leaver, ann], { channel: past });
  for (let turn = 0; turn < 12; turn++) await doorTurn(turn % 2 ? ann : leaver, past);
  await club.say(ann, 'game new', { game: 'door' }, lobby);
  await club.say(leaver, 'game join', {}, lobby);
  await club.say(ann, 'game substitute', { user: leaver });
  await club.say(leaver, 'settings', { zone: 'Europe/Madrid' });
  await club.say(leaver, 'game new', { game: 'door' }, leaver.dm);
  await leaver.press((await leaver.command(leaver.dm, 'game end')).message, control('end'));
  await club.begin('door', [leaver], { channel: leaver.dm });
  await doorTurn(leaver, shared);
  await club.settle();
  expect(tracesOf(club, leaver)).toHaveLength(3);

  expect(await deleteData(leaver)).toBe(t('forgotten'));
  await club.settle();
  expect(tracesOf(club, leaver)).toEqual([]);
  expect(await countMatches(club.db())).toBe(4);
  expect(await club.say(ann, 'log', {}, past)).toMatch(doorSays('opened', { who: t('former-player') }));
  expect(await club.say(ann, 'stats')).toMatch(doorSays('name'));
  for (let turn = 0; turn < 12 && !isOver(ben, shared); turn++) {
    await doorTurn(ben, shared);
    await club.settle();
  }
  expect(isOver(ben, shared)).toBe(true);
});

test('a DM still on its way does not bring its reader back', async () => {
  const { club, faults, leaver, shared } = await withLeaver();
  faults.delay({ route: POST, channelId: leaver.dm }, 700);
  await doorTurn(leaver, shared);
  await deleteData(leaver, shared);
  await club.settle();
  expect(tracesOf(club, leaver)).toEqual([]);
});

test('nor does a panel with a tip that is still on its way', async () => {
  const { club, faults, leaver, shared } = await withLeaver();
  await club.db().write((tx) => tx.user.deleteMany());
  const slow = faults.delay({ route: ACKNOWLEDGE }, 700);
  const panel = leaver.command(shared, 'play');
  await expect.poll(() => slow.hits, { interval: 5, timeout: 20_000 }).toBe(1);
  await deleteData(leaver, shared);
  await panel;
  await club.settle();
  expect(tracesOf(club, leaver)).toEqual([]);
});

test('a backup that is reading puts the overwriting off only until it is done', async () => {
  const { club, leaver } = await withLeaver();
  const backup = new Sqlite(club.database, { readonly: true }).exec('BEGIN; SELECT * FROM User');
  await deleteData(leaver);
  await club.settle();
  expect(tracesOf(club, leaver)).not.toEqual([]);
  backup.close();
  await club.settle();
  expect(tracesOf(club, leaver)).toEqual([]);
});

test('a game whose state will not load does not stand in the way', async () => {
  const { club, ben, leaver, shared } = await withLeaver(true);
  await club.db().write((tx) => tx.match.updateMany({ data: { state: 'damaged' } }));
  expect(await deleteData(leaver)).toBe(t('forgotten'));
  expect(tracesOf(club, leaver)).toEqual([]);
  await ben.press((await ben.command(shared, 'game end')).message, control('end'));
  expect((await club.match(shared)).status).toBe('ended');
});

test("deleting is no way round the rule against seeing two seats' secrets", async () => {
  const { club, ben, leaver, shared } = await withLeaver();
  await deleteData(leaver);
  expect(await club.say(ben, 'game substitute', { user: leaver }, shared)).toMatch(
    says('substitute-saw-secrets'),
  );
});
