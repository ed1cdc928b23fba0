import { describe, expect, test, vi } from 'vitest';
import { games } from '../../src/games/index.ts';
import { message } from '../../src/language/index.ts';
import { textOf, type Sent } from '../../src/sandbox/index.ts';
import { addTask, serverLane } from '../../src/store/tasks.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { profileOf } from '../../src/users/profiles.ts';
import { annAndBen, dmsOf, doorTurn, jobsLeft, POST, sendsTo, sketching } from '../reliability/watch.ts';
import { openClub, type Club } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { control, controlFor, isOver, moveButtons } from '../support/players.ts';
import { sql } from '../support/postgres-server.ts';
import { says } from '../support/says.ts';

const shard = (id: number) => ({ count: 2, ids: [id] });
const answers = (sent: Sent[]) => Promise.all(sent.map(async ({ answer }) => textOf((await answer).message)));
const movesAt = async (club: Club, channel: string) => (await club.match(channel)).play.moves;

/** A game in a server on each of two shards, which two processes run. DMs go to the first. */
async function twoShards(options = {}) {
  const table = await annAndBen({ faulty: false, sharding: shard(0), sandbox: { shards: 2 }, ...options });
  const { club, sandbox, ann, ben } = table;
  const [abroad] = sandbox.addServer('Abroad').channels;
  const second = await club.launch(shard(1));
  const panelAbroad = await club.begin('door', [ann, ben], { channel: abroad });
  return { ...table, abroad, second, panelAbroad };
}

describe('on a shard each', () => {
  test('only the first registers the commands', async () => {
    const { sandbox } = await twoShards();
    expect(sandbox.requests.filter(({ route }) => /^PUT .*commands$/.test(route))).toHaveLength(1);
  });

  test('one button, pressed at once in its server and in a DM, makes one move', async () => {
    const { club, ann, abroad, panelAbroad } = await twoShards();
    await doorTurn(ann, club.channel);
    await club.settle();
    const [dm] = ann.messages(ann.dm);
    const [{ custom_id }] = moveButtons(panelAbroad);
    const presses = Array.from({ length: 20 }, (_, index) =>
      ann.sendControl(index % 2 ? dm : panelAbroad, custom_id),
    );
    const texts = await answers(presses);
    expect(texts.filter((text) => !says('panel-stale').test(text))).toHaveLength(1);
    expect(await movesAt(club, abroad)).toBe(1);
  });

  test('settings changed through both at once are all kept', async () => {
    const { club, ann, abroad } = await twoShards();
    await answers([
      ann.sendCommand(abroad, 'settings', { zone: 'Europe/Madrid' }),
      ann.sendCommand(ann.dm, 'settings', { quiet: '23-7' }),
    ]);
    expect(await profileOf(club.db(), ann.id)).toMatchObject({
      zone: 'Europe/Madrid',
      quiet: expect.any(Object),
    });
  });

  test('a post that must be tried again is sent by one of them', async () => {
    const { club, sandbox, faults, ann, abroad } = await twoShards({ faulty: true });
    const before = sendsTo(sandbox, abroad).length;
    faults.serverError({ route: POST, channelId: abroad, times: 2 });
    await doorTurn(ann, abroad);
    await club.settle();
    faults.delay({ route: POST, channelId: abroad }, 200);
    await club.wait(MINUTE);
    expect([sendsTo(sandbox, abroad).length - before, await jobsLeft(club)]).toEqual([3, 0]);
  });

  test("one's downtime stops the deadlines of its own servers, and of no others", async () => {
    const { club, ann, abroad, second } = await twoShards();
    for (const channel of [club.channel, abroad])
      await club.say(ann, 'game option', { name: 'deadline', value: '12h' }, channel);
    await club.wait(2 * HOUR);
    await second.stop();
    await club.wait(10 * HOUR);
    expect(await movesAt(club, club.channel)).toBeGreaterThan(0);
    await club.wait(DAY);
    await club.launch(shard(1));
    await club.wait(10 * HOUR - MINUTE);
    expect(await movesAt(club, abroad)).toBe(0);
    await club.wait(MINUTE);
    expect(await movesAt(club, abroad)).toBeGreaterThan(0);
  });

  test('one that Discord has banned leaves its post to the other', async () => {
    const { club, faults, ann, abroad, second } = await twoShards({ faulty: true });
    const before = club.posts(abroad).length;
    faults.ban({ route: POST, channelId: abroad }, 3600);
    await doorTurn(ann, abroad);
    await club.settle();
    expect([second.troubles, club.troubles()].map(({ all }) => all.length)).toEqual([1, 0]);
    expect(club.posts(abroad)).toHaveLength(before + 1);
  });

  test("a server's own task waits for the process that has its shard", async () => {
    const { club, sandbox, abroad, second } = await twoShards();
    const guildId = (await club.match(abroad)).guildId;
    await second.stop();
    const task = { kind: 'line', channelId: abroad, text: message('forgotten') };
    const row = { lane: serverLane(guildId, 'posts'), payload: JSON.stringify({ guildId, task }) };
    await club.db().write((tx) => addTask(tx, row, club.now()));
    const before = sendsTo(sandbox, abroad).length;
    await club.settle();
    expect(sendsTo(sandbox, abroad)).toHaveLength(before);
    await club.launch(shard(1));
    expect(sendsTo(sandbox, abroad)).toHaveLength(before + 1);
  });

  test('one sends what the other left when it stopped', async () => {
    const { club, faults, ann, abroad, second } = await twoShards({ faulty: true });
    const before = club.posts(abroad).length;
    const fault = faults.serverError({ route: POST, channelId: abroad, times: Infinity });
    await doorTurn(ann, abroad);
    await second.stop();
    fault.stop();
    await club.wait(MINUTE);
    expect(club.posts(abroad)).toHaveLength(before + 1);
  });
});

describe('a process and its replacement', () => {
  async function overlapping(options = {}) {
    const table = await annAndBen({ faulty: false, ...options });
    await table.club.launch();
    return table;
  }

  test('both hear each interaction, and one answers it', async () => {
    const { club, sandbox, ann, ben } = await overlapping();
    expect(sandbox.gateway.identifies).toBe(2);
    const sends = sendsTo(sandbox, club.channel).length - club.posts().length;
    for (let turn = 0; !isOver(ann, club.channel); turn++) {
      await doorTurn(turn % 2 ? ben : ann, club.channel);
      await club.settle();
    }
    expect(sandbox.refusals).toEqual([]);
    expect(sendsTo(sandbox, club.channel).length - club.posts().length).toBe(sends);
  });

  test('a rush to open and to join opens one lobby, and fills it exactly', async () => {
    const { club, sandbox } = await overlapping();
    const [, other] = sandbox.server.channels;
    const all = (path: string, values = {}) =>
      answers(club.people.map((one) => one.sendCommand(other, path, values)));
    expect(
      (await all('game new', { game: 'door' })).filter((text) => says('channel-taken').test(text)),
    ).toHaveLength(5);
    expect((await all('game join')).filter((text) => says('lobby-full').test(text))).toHaveLength(2);
  });

  test('a reminder goes once', async () => {
    const reminders = async ({ club, ann }) => {
      await club.wait(3 * DAY);
      return [club.posts().length, dmsOf(ann).length];
    };
    const alone = await annAndBen({ faulty: false });
    const before = [alone.club.posts().length, dmsOf(alone.ann).length];
    const expected = await reminders(alone);
    expect(expected).not.toEqual(before);
    expect(await reminders(await overlapping())).toEqual(expected);
  });

  test('the handover is no outage', async () => {
    const { club, ann } = await annAndBen({ faulty: false });
    await club.say(ann, 'game option', { name: 'deadline', value: '12h' });
    await club.wait(2 * HOUR);
    await club.wait(MINUTE / 2);
    const replacement = await club.launch();
    await club.stop();
    await club.wait(10 * HOUR - MINUTE / 2);
    const moves = await replacement.db.read((tx) => tx.move.count());
    expect(moves).toBeGreaterThan(1);
  });

  test("a day's challenge is chosen once", async () => {
    const choose = vi.fn();
    const worker = (real) => ({ ...sketching(real), choose: choose.mockImplementation(real.choose) });
    const club = await openClub({ games: games.filter(({ id }) => id === 'hide'), worker });
    await club.launch();
    await answers(club.people.map((one) => one.sendCommand(club.channel, 'daily')));
    await club.wait(DAY);
    expect(choose).toHaveBeenCalledTimes(2);
  });

  test('a deleted channel is told of once', async () => {
    const { club, sandbox, ann } = await overlapping({ faulty: true });
    sandbox.deleteChannel(club.channel);
    await expect.poll(async () => (await club.match()).pause, { timeout: 20_000 }).not.toBeNull();
    await club.settle();
    expect(dmsOf(ann).filter((text) => says('news-channel-lost').test(text))).toHaveLength(1);
  });
});

test('deleting your data leaves no row that names you', async () => {
  const club = await openClub({ games: [lastDoor], worker: sketching });
  const leaver = club.sandbox.addUser('Wilhelmina');
  const [ann] = club.people;
  await club.begin('door', [leaver, ann]);
  for (let turn = 0; !isOver(ann, club.channel); turn++) {
    await doorTurn(turn % 2 ? ann : leaver, club.channel);
    await club.settle();
  }
  await club.begin('door', [leaver, ann]);
  await club.begin('door', [leaver], { channel: leaver.dm });
  await club.say(leaver, 'settings', { zone: 'Europe/Madrid' });
  await sql(club.database, 'ANALYZE');
  const traces = async () => {
    const [{ all }] = await sql<{ all: string }>(
      club.database,
      `SELECT database_to_xml(true, false, '')::text || (SELECT json_agg(s)::text FROM pg_stats s) AS all`,
    );
    return [leaver.id, leaver.name, leaver.dm].filter((trace) => all.includes(trace));
  };
  expect(await traces()).toHaveLength(3);
  const { message: page } = await leaver.command(leaver.dm, 'privacy');
  const asked = await leaver.press(page, control('forget'));
  await leaver.press(asked.message, controlFor(asked.message, 'forget', 'sure'));
  await club.settle();
  await expect.poll(traces, { timeout: 20_000 }).toEqual([]);
});
