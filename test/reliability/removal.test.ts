import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { countMatches } from '../../src/store/matches.ts';
import { markRemoval } from '../../src/store/servers.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { MONDAY } from '../support/club.ts';
import { control } from '../support/players.ts';
import { says } from '../support/says.ts';
import { annAndBen, dmsOf, doorTurn } from './watch.ts';

const WEEK = 7 * DAY;
const SERVER = 'GET /guilds/:guild';

/** A game in the default server, whose players share another with the bot. */
async function playing(options: Parameters<typeof annAndBen>[0] = { limits: { daysAfterRemoval: 7 } }) {
  const opened = await annAndBen(options);
  const { club, sandbox, ann } = opened;
  const { server } = sandbox;
  const elsewhere = sandbox.addServer('Elsewhere');
  /** An answer comes after every event that was sent before its command. */
  const heard = () => club.say(ann, 'help', {}, ann.dm);
  return {
    ...opened,
    server,
    elsewhere,
    heard,
    stored: () => countMatches(club.db(), { guildId: server.id }),
    async remove() {
      server.removeBot();
      await heard();
    },
    async whileDown(happen: () => unknown) {
      await club.stop();
      happen();
      await club.start();
    },
  };
}

test('by default, the games of a server that has removed the bot are kept', async () => {
  const { club, ben, remove, stored } = await playing({});
  await remove();
  await club.wait(4000 * DAY);
  expect(await stored()).toBe(1);
  expect(dmsOf(ben)).toEqual([expect.stringMatching(says('news-channel-lost'))]);
});

describe("with a time set, a server's data", () => {
  test("leaves no trace in the file once that is up, and another's stays", async () => {
    const { club, server, elsewhere, ann, ben, remove, stored } = await playing();
    while ((await club.match()).status === 'running') {
      await doorTurn((await club.awaited())[0], club.channel);
      await club.settle();
    }
    await club.begin('door', [ann, ben], { channel: server.channels[1] });
    await club.begin('door', [ann, ben], { channel: elsewhere.channels[0] });
    const damaged = await club.match(server.channels[1]);
    const seeds = [(await club.match()).play.seed, damaged.play.seed];
    await club.db().write((tx) => tx.match.update({ where: { id: damaged.id }, data: { record: '{' } }));
    await remove();
    const traces = () => {
      const files = [club.database, `${club.database}-wal`].filter((path) => existsSync(path));
      const bytes = Buffer.concat(files.map((path) => readFileSync(path)));
      return [server.id, club.channel, damaged.channelId, ...seeds].filter((id) => bytes.includes(id));
    };
    await club.wait(WEEK - MINUTE);
    expect([await stored(), traces().length]).toEqual([2, 5]);
    await club.wait(MINUTE);
    expect(traces()).toEqual([]);
    const kept = await club.match(elsewhere.channels[0]);
    expect(kept.status).toBe('running');
    expect(await club.db().read((tx) => tx.move.groupBy({ by: 'matchId' }))).toEqual([{ matchId: kept.id }]);
  });

  test('has its date told to the players', async () => {
    const { club, ann, ben, remove } = await playing();
    await remove();
    const when = `<t:${(club.now() + WEEK) / 1000}:R>`;
    expect(dmsOf(ben)).toEqual([expect.stringMatching(says('news-server-lost', { when }))]);
    const { message: answer } = await ann.press(ann.messages(ann.dm).at(-1), control('hand'));
    expect(answer.content).toMatch(says('bot-left-server', { days: 7 }));
  });

  test.each([1, 2])('is timed from the next start if the bot was down, on %i shards', async (shards) => {
    const { club, server, elsewhere, ann, ben, whileDown, stored } = await playing({
      limits: { daysAfterRemoval: 7 },
      sandbox: { shards },
    });
    await club.begin('door', [ann, ben], { channel: elsewhere.channels[0] });
    await whileDown(server.removeBot);
    expect(dmsOf(ben)).toEqual([expect.stringMatching(says('news-server-lost'))]);
    await club.restart(WEEK - HOUR);
    expect(await stored()).toBe(1);
    await club.restart(HOUR);
    expect([await stored(), await countMatches(club.db())]).toEqual([0, 1]);
  });

  test('stays if the bot is invited back, and a second removal is timed afresh', async () => {
    const { club, server, remove, heard, stored } = await playing();
    await remove();
    await club.wait(WEEK - HOUR);
    server.inviteBot();
    await heard();
    await club.wait(DAY);
    await remove();
    await club.wait(WEEK - HOUR);
    expect(await stored()).toBe(1);
  });

  test('stays, and its game goes on, if the bot is invited back while it is down', async () => {
    const { club, server, remove } = await playing();
    await remove();
    await club.stop();
    server.inviteBot();
    await club.restart(2 * WEEK);
    expect((await club.match()).pause).toBeNull();
  });

  test('waits while Discord will not confirm the removal', async () => {
    const { club, faults, remove, stored } = await playing();
    await remove();
    faults.serverError({ route: SERVER, times: Infinity });
    await club.wait(2 * WEEK);
    expect(await stored()).toBe(1);
    faults.clear();
    await club.wait(MINUTE);
    expect(await stored()).toBe(0);
  });

  test("goes by Discord's clock when the bot's jumps ahead", async () => {
    let discordTime = MONDAY;
    const { club, remove, stored } = await playing({
      limits: { daysAfterRemoval: 7 },
      sandbox: { now: () => discordTime },
    });
    await remove();
    await club.wait(365 * DAY);
    expect(await stored()).toBe(1);
    discordTime += WEEK;
    await club.wait(MINUTE);
    expect(await stored()).toBe(0);
  });

  test('is not kept for a year more by a clock that was a year fast', async () => {
    const { club, server, remove, stored } = await playing();
    await remove();
    await markRemoval(club.db(), server.id, club.now() + 365 * DAY);
    await club.wait(MINUTE);
    await club.wait(WEEK);
    expect(await stored()).toBe(0);
  });
});

describe('an outage is no removal', () => {
  test('though the REST API denies knowing the server', async () => {
    const { club, server, faults, heard } = await playing();
    faults.error({ route: SERVER, times: Infinity }, { status: 404, code: 10004 });
    server.announceOutage(true);
    await heard();
    await club.wait(2 * WEEK);
    expect((await club.match()).pause).toBeNull();
  });

  test('though the gateway leaves the server out', async () => {
    const { club, sandbox, server, whileDown } = await playing();
    await whileDown(() => (sandbox.gateway.faults = { unlisted: [server.id] }));
    await club.wait(2 * WEEK);
    expect((await club.match()).pause).toBeNull();
  });
});
