import { describe, expect, test } from 'vitest';
import { listGames } from '../../src/cli/games.ts';
import { textOf, type Person } from '../../src/sandbox/index.ts';
import { t } from '../../src/language/index.ts';
import { movesOf, postedMoves } from '../../src/store/moves.ts';
import { HOUR } from '../../src/users/calendar.ts';
import { scratchPath, usersIn, withFile } from '../store/sample-store.ts';
import type { Club } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { control, isOver } from '../support/players.ts';
import { doorSays, says } from '../support/says.ts';
import { annAndBen, doorTurn, errorsIn, jobsLeft } from './watch.ts';

const edit = (club: Club, sql: string) => withFile(club.database, (file) => file.exec(sql));
const ask = (club: Club, sql: string) => withFile(club.database, (file) => file.prepare(sql).pluck().all());
const damaged = (club: Club) => club.troubles().all.filter(({ kind }) => kind === 'damaged-game');

const CUT_RECORD = `UPDATE "Table" SET record = substr(record, 1, length(record) - 9)`;
const CUT_STATE = `UPDATE "Table" SET state = substr(state, 1, 9)`;

async function repair(club: Club, action: string) {
  edit(club, `REPLACE INTO Repair SELECT id, '${action}', NULL FROM "Table"`);
  await club.settle();
  return ask(club, 'SELECT outcome FROM Repair')[0];
}

async function deleteData(person: Person) {
  const asked = await person.press((await person.command(person.dm, 'privacy')).message, control('forget'));
  return textOf((await person.press(asked.message, control('forget', 'sure'))).message);
}

describe.each([
  ['a record that is cut short', CUT_RECORD],
  ['a record with a part missing', `UPDATE "Table" SET record = json_remove(record, '$.votes')`],
  ['an unknown status', `UPDATE "Table" SET status = 'runnimg'`],
  ['a time that is none', `UPDATE "Table" SET updatedAt = 'x', record = ''`],
  ['columns of the wrong type', `UPDATE "Table" SET record = x'ff00', version = 'x', updatedAt = 1e300`],
])('%s', (_, spoil) => {
  test('is reported, and any of its players can free the channel, even with a post still to send', async () => {
    const { club, faults, ann, ben, cat } = await annAndBen();
    faults.serverError({ route: /messages$/, channelId: club.channel, times: 2 });
    await doorTurn(ann, club.channel);
    await club.settle();
    edit(club, spoil);
    expect(await club.say(cat, 'game new', { game: 'door' })).toMatch(says('game-damaged', { open: true }));
    expect(damaged(club)).toHaveLength(1);
    expect(await club.say(cat, 'game end')).toMatch(says('not-playing'));
    await ben.press((await ben.command(club.channel, 'game end')).message, control('end'));
    await club.wait(HOUR);
    expect(textOf(club.lastPost())).toMatch(says('news-ended'));
    expect([damaged(club), await jobsLeft(club)]).toEqual([[], 0]);
    expect(await club.say(cat, 'game new', { game: 'door' })).toMatch(says('lobby-opened'));
  });

  test('does not stop its players deleting their data', async () => {
    const { club, ann, ben } = await annAndBen();
    edit(club, spoil);
    expect(await deleteData(ann)).toBe(t('forgotten'));
    await club.settle();
    expect(club.lastPost().mentions).toEqual([ben.id]);
    expect(textOf(club.lastPost())).toMatch(says('news-damaged'));
    expect(String(ask(club, 'SELECT record FROM "Table"'))).not.toMatch(new RegExp(`${ann.id}|Ann`));
    await deleteData(ben);
    expect(ask(club, 'SELECT count(*) FROM "Table" UNION SELECT count(*) FROM Move')).toEqual([0]);
  });
});

test('being asked whether to end a damaged game leaves its record as it is', async () => {
  const { club, ann } = await annAndBen();
  edit(club, CUT_RECORD);
  const before = ask(club, 'SELECT record FROM "Table"');
  await club.say(ann, 'game end');
  expect(ask(club, 'SELECT record FROM "Table"')).toEqual(before);
});

test('damaged settings stop neither a game nor their own deletion', async () => {
  const { club, ann } = await annAndBen();
  edit(club, `UPDATE User SET record = '{"zone": 7'`);
  expect(await club.say(ann, 'play', { move: 'open' })).toMatch(doorSays('opened', { who: 'Ann' }));
  edit(club, `UPDATE User SET record = '{"zone": 7}'`);
  expect(await deleteData(ann)).toBe(t('forgotten'));
  expect(usersIn(club.database)).not.toContain(ann.id);
});

test('a value whose type has changed stops no listing, move or deletion, and the log says so', async () => {
  const { club, ann, ben } = await annAndBen();
  const asBlob = (table: string, column: string) =>
    `UPDATE "${table}" SET ${column} = CAST(${column} AS BLOB)`;
  for (const spoil of [
    ...['id', 'channelId', 'record', 'state', 'updatedAt'].map((column) => asBlob('Table', column)),
    asBlob('User', 'record'),
    `UPDATE "Table" SET wakeAt = 1e300, waitingSince = x'00'`,
    `UPDATE "Table" SET updatedAt = 'x', wakeAt = 'x'`,
  ]) {
    edit(club, spoil);
    expect(await club.say(ann, 'games'), spoil).toContain(club.channel);
    expect(await listGames(club.database, [lastDoor]), spoil).toMatch(/ running$/);
  }
  await club.wait(HOUR);
  expect(ask(club, 'SELECT wakeAt FROM "Table"')).not.toEqual(['x']);
  edit(
    club,
    `UPDATE "Table" SET version = version + 0.5; ${asBlob('Move', 'text')}; UPDATE Move SET events = '[]'`,
  );
  expect(await club.say(ann, 'play', { move: 'open' })).toMatch(doorSays('opened', { who: 'Ann' }));
  edit(club, `UPDATE User SET record = x'ff'; UPDATE "Table" SET updatedAt = 'x'`);
  expect([await deleteData(ann), await deleteData(ben)]).toEqual([t('forgotten'), t('forgotten')]);
  expect(ask(club, 'SELECT id FROM "Table" UNION SELECT id FROM User')).toEqual([]);
  expect(club.logs).toContainEqual(expect.objectContaining({ retyped: { User: expect.any(Number) } }));
  expect(errorsIn(club)).toEqual([]);
});

test('a user whose id has become a BLOB is deleted, as are the rows made for them since', async () => {
  const { club, ann, ben } = await annAndBen();
  await club.say(ann, 'settings', { zone: 'Europe/Lisbon' });
  edit(
    club,
    `INSERT INTO Tally VALUES ('${ann.id}', '', 'door', '', 'people', 'Ann', 2, 1);
    INSERT INTO DailyAttempt VALUES ('${ann.id}', '2027-01-01', 'door', 1, 1);
    INSERT INTO DailyEntry VALUES ('1', '2027-01-01', '${ann.id}', 'Ann', 0);
    INSERT INTO ModeratorAct (guildId, at, deed, moderatorId, subjectId) VALUES ('1', '2027-01-01', 'ban', '${ann.id}', '${ann.id}')`,
  );
  const columns = ask(
    club,
    `SELECT '"' || t.name || '" ' || c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'`,
  ).map((pair: string) => pair.split(' '));
  for (const [table, column] of columns)
    edit(club, `UPDATE ${table} SET "${column}" = CAST("${column}" AS BLOB) WHERE "${column}" = '${ann.id}'`);
  await club.say(ann, 'settings', { zone: 'Europe/Paris' });
  const naming = ({ id }: Person) =>
    columns.filter(
      ([table, column]) =>
        ask(club, `SELECT 1 FROM ${table} WHERE instr(CAST("${column}" AS TEXT), '${id}')`)[0],
    );
  const bens = naming(ben);
  expect(naming(ann).length).toBeGreaterThan(8);

  expect(await deleteData(ann)).toBe(t('forgotten'));
  await club.settle();
  expect(naming(ann)).toEqual([]);
  expect(naming(ben)).toEqual(expect.arrayContaining(bens));
  expect(errorsIn(club)).toEqual([]);
});

test("the operator's list loads each game's moves and events", async () => {
  const { club, ann, ben } = await annAndBen();
  await doorTurn(ann, club.channel);
  await club.say(ann, 'game pause');
  await club.say(ann, 'game resume');
  await doorTurn(ben, club.channel);
  await club.settle();
  async function listedAfter(spoil: string) {
    const copy = scratchPath();
    withFile(club.database, (file) => file.prepare('VACUUM INTO ?').run(copy));
    withFile(copy, (file) => file.exec(spoil));
    return listGames(copy, [lastDoor]);
  }
  for (const spoil of [
    `UPDATE Move SET events = '[{' WHERE number = 1`,
    `UPDATE Move SET events = '[7]' WHERE number = 1`,
    `UPDATE Move SET events = '[{"event":null,"audience":"all"}]' WHERE number = 1`,
    `UPDATE Move SET snapshot = x'00' WHERE number = 0`,
    `UPDATE Move SET snapshot = NULL WHERE number = 0`,
    `UPDATE "Table" SET record = json_set(record, '$.play.undo', json('[0]'))`,
    `DELETE FROM Move WHERE number = 1`,
    `UPDATE MatchEvent SET text = '7'`,
  ])
    expect(await listedAfter(spoil), spoil).toMatch(/ damaged history$/);
  for (const harmless of [
    `UPDATE Move SET events = '[{', undone = 1 WHERE number = 1`,
    `UPDATE "Table" SET game = CAST(game AS BLOB), channelId = CAST(channelId AS BLOB)`,
  ])
    expect(await listedAfter(harmless), harmless).toMatch(/ running$/);
});

test('damage is found within the hour, though nobody plays, and so is its mending', async () => {
  const { club } = await annAndBen();
  const [state] = ask(club, 'SELECT state FROM "Table"');
  edit(club, CUT_STATE);
  await club.wait(HOUR);
  expect(damaged(club)).toMatchObject([{ key: (await club.match()).id }]);
  withFile(club.database, (file) => file.prepare('UPDATE "Table" SET state = ?').run(state));
  await club.wait(HOUR);
  expect(damaged(club)).toEqual([]);
});

describe('the operator', () => {
  test.each([
    ['sound', ''],
    ['with a damaged state', CUT_STATE],
    ['with a damaged record', CUT_RECORD],
  ])('ends a game %s, and its players are told', async (_, spoil) => {
    const { club, ann, ben } = await annAndBen();
    edit(club, spoil);
    expect(await repair(club, 'end')).toBe('done');
    expect(textOf(club.lastPost())).toMatch(says('the-operator'));
    expect(club.lastPost().mentions.toSorted()).toEqual([ann.id, ben.id].sort());
    expect(ask(club, 'SELECT * FROM Result')).toEqual([]);
    expect(await repair(club, 'end')).toBe('closed');
  });

  test('puts a game back to its last good post, from where it plays to an end that counts in no record', async () => {
    const { club, ann, ben } = await annAndBen();
    await doorTurn(ann, club.channel);
    await club.settle();
    const good = await club.match();
    await doorTurn(ben, club.channel);
    await club.settle();
    const { counter } = (await club.match()).play;
    edit(club, `${CUT_STATE}; UPDATE Move SET snapshot = x'00' WHERE number > ${good.play.moves}`);
    await club.wait(HOUR);

    expect(await repair(club, 'revert')).toBe('done');
    expect(await club.match()).toMatchObject({ state: good.state, play: { counter } });
    expect((await movesOf(club.db(), good.id)).at(-1).number).toBe(good.play.moves);
    expect((await postedMoves(club.db(), good.id)).at(-1)).toBe(good.play.moves);
    const [told, board] = club.posts().slice(-2);
    expect(textOf(told)).toMatch(says('news-reverted'));
    expect([told.mentions, board.mentions]).toEqual([[ann.id, ben.id], [ben.id]]);
    expect(board.attachments).toHaveLength(1);
    expect(damaged(club)).toEqual([]);

    for (let turn = 0; turn < 20 && !isOver(ann, club.channel); turn++) {
      await doorTurn((await club.awaited())[0], club.channel);
      await club.settle();
    }
    expect((await club.match()).status).toBe('finished');
    expect(
      ask(club, 'SELECT tableId FROM Result UNION SELECT userId FROM Member WHERE won NOT NULL'),
    ).toEqual([]);
  });

  test.each([
    ['is sound', '', 'sound'],
    ['has a damaged record', CUT_RECORD, 'no good post'],
    ['has no snapshot that loads', `${CUT_STATE}; UPDATE Move SET snapshot = NULL`, 'no good post'],
  ])('cannot put back a game that %s', async (_, spoil, outcome) => {
    const { club } = await annAndBen();
    edit(club, spoil);
    const before = ask(club, 'SELECT version FROM "Table"');
    expect(await repair(club, 'revert')).toBe(outcome);
    expect(ask(club, 'SELECT version FROM "Table"')).toEqual(before);
  });
});
