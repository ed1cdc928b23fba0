import { describe, expect, test } from 'vitest';
import { textOf } from '../../src/sandbox/index.ts';
import { addJobs, dueLanes } from '../../src/store/jobs.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import type { Club } from '../support/club.ts';
import { control } from '../support/players.ts';
import { doorSays, says } from '../support/says.ts';
import { ACKNOWLEDGE, annAndBen, dmsOf, doorTurn, jobsLeft, POST } from '../reliability/watch.ts';

const always = { route: POST, times: Infinity };
const troublesOf = (club: Club) => club.troubles().stoppingPlay.map(({ detail }) => detail.id);
const channelText = (club: Club, channel?: string) => club.posts(channel).map(textOf).join('\n');

async function waitHours(club: Club, hours: number) {
  for (let halves = 0; halves < 2 * hours; halves++) await club.wait(HOUR / 2);
}

describe('while Discord takes no message', () => {
  test('it is a trouble, and after ten hours all goes out within a minute and play goes on', async () => {
    const { club, faults, ann, ben } = await annAndBen();
    const fault = faults.serverError(always, 503);
    await doorTurn(ann, club.channel);
    await waitHours(club, 10);
    expect(troublesOf(club)).toEqual(['trouble-messages']);
    fault.stop();
    await club.wait(MINUTE);
    expect(channelText(club)).toMatch(doorSays('opened', { who: 'Ann' }));
    expect(dmsOf(ann)).not.toEqual([]);
    expect([troublesOf(club), await jobsLeft(club), (await club.match()).pause]).toEqual([[], 0, null]);
    expect(await club.awaited()).toEqual([ben]);
  });

  test('the end of a game is kept for days, and across a restart', async () => {
    const { club, faults, ann, ben } = await annAndBen();
    const fault = faults.serverError(always);
    while ((await club.match()).status === 'running')
      await doorTurn((await club.awaited()).includes(ann) ? ann : ben, club.channel);
    await waitHours(club, 48);
    fault.stop();
    await club.restart(MINUTE);
    await club.wait(HOUR);
    expect(textOf(club.lastPost())).toMatch(says('post-over'));
  });

  test('one lane asks twice a minute for all of them', async () => {
    const { club, faults } = await annAndBen();
    const fault = faults.serverError(always);
    const { id } = await club.match();
    const text = { catalogue: 'bot', id: 'news-back' };
    const { channels } = club.sandbox.server;
    const jobs = Array.from({ length: 20 }, (_, lane) => ({
      lane: `dm:${lane}`,
      payload: JSON.stringify({ kind: 'signpost', channelId: channels[lane % 2], text }),
      dueAt: new Date(club.now()),
    }));
    await club.db().write((tx) => addJobs(tx, id, jobs));
    await club.wait(MINUTE);
    const before = fault.hits;
    for (let tens = 0; tens < 12; tens++) await club.wait(10_000);
    // discord.js tries each request twice.
    expect(fault.hits - before).toBe(2 * 4);
  });
});

describe('while one channel takes no post', () => {
  async function stalled() {
    const { club, faults, ann, ben } = await annAndBen();
    const fault = faults.serverError({ ...always, channelId: club.channel });
    await doorTurn(ann, club.channel);
    await club.wait(999);
    expect(fault.hits).toBe(2);
    await waitHours(club, 12);
    return { club, fault, ann, ben };
  }

  test('its game pauses, its players are told once, and it resumes by itself', async () => {
    const { club, fault, ann, ben } = await stalled();
    expect([(await club.match()).pause?.cause, troublesOf(club)]).toEqual(['channel', []]);
    for (const one of [ann, ben])
      expect(dmsOf(one).filter((dm) => says('news-channel-stalled').test(dm))).toHaveLength(1);
    fault.stop();
    await waitHours(club, 0.5);
    expect(channelText(club)).toMatch(doorSays('opened', { who: 'Ann' }));
    expect(channelText(club)).toMatch(says('news-back'));
    expect([(await club.match()).pause, await jobsLeft(club)]).toEqual([null, 0]);
  });

  test('a quiet bot has no outage, however many lanes lead there', async () => {
    const { club, faults } = await annAndBen();
    const channelId = club.channel;
    const fault = faults.serverError({ ...always, channelId });
    const text = { catalogue: 'bot', id: 'news-back' };
    const payload = JSON.stringify({ kind: 'signpost', channelId, text });
    const jobs = ['one', 'another'].map((lane) => ({ lane, payload, dueAt: new Date(club.now()) }));
    const { id } = await club.match();
    await club.db().write((tx) => addJobs(tx, id, jobs));
    for (let minutes = 0; minutes < 4; minutes++) await club.wait(MINUTE);
    expect(fault.hits).toBeGreaterThan(8);
    expect(troublesOf(club)).toEqual([]);
  });

  test("a game's end is kept for as long as nothing else gets through", async () => {
    const { club, faults, ann } = await annAndBen();
    const fault = faults.serverError(always);
    await ann.press((await ann.command(club.channel, 'game end')).message, control('end'));
    await club.settle();
    await club.db().write((tx) => tx.job.updateMany({ data: { attempts: 100 } }));
    await waitHours(club, 1);
    fault.stop();
    await waitHours(club, 1);
    expect(textOf(club.lastPost())).toMatch(says('news-ended'));
  });

  test('a player need not wait for that', async () => {
    const { club, fault, ann } = await stalled();
    fault.stop();
    await club.say(ann, 'game resume');
    expect(channelText(club)).toMatch(doorSays('opened', { who: 'Ann' }));
    expect((await club.match()).pause).toBeNull();
  });

  test('a game that the release left paused for good resumes after the upgrade', async () => {
    const { club, fault } = await stalled();
    fault.stop();
    await club.db().write(async (tx) => {
      await tx.job.updateMany({ where: { attempts: { gt: 15 } }, data: { attempts: 15, dueAt: null } });
      await tx.$executeRaw`DELETE FROM _prisma_migrations WHERE migration_name LIKE '%_stalled_posts'`;
    });
    await club.restart(14 * DAY);
    expect(channelText(club)).toMatch(doorSays('opened', { who: 'Ann' }));
    expect((await club.match()).pause).toBeNull();
  });

  test('a post of an ended game that never goes stops holding up the channel', async () => {
    const { club, ann } = await stalled();
    await ann.press((await ann.command(club.channel, 'game end')).message, control('end'));
    expect((await club.match()).status).toBe('ended');
    await waitHours(club, 1);
    await club.begin('door', club.people.slice(2, 4), { channel: club.sandbox.server.channels[1] });
    await waitHours(club, 30);
    expect(await jobsLeft(club)).toBe(0);
  });
});

describe('a lane', () => {
  test('is not due while its first job waits, whatever is behind that', async () => {
    const { club, faults, ann, ben } = await annAndBen();
    faults.serverError({ ...always, channelId: club.channel });
    for (const one of [ann, ben]) await doorTurn(one, club.channel);
    await club.settle();
    expect([await jobsLeft(club), await dueLanes(club.db(), club.now())]).toEqual([2, []]);
  });

  test('does not wait for a retry that a fast clock put a year away', async () => {
    const { club, faults, ann } = await annAndBen();
    const fault = faults.serverError({ ...always, channelId: club.channel });
    await doorTurn(ann, club.channel);
    await club.settle();
    fault.stop();
    await club.wait(-365 * DAY);
    expect(channelText(club)).toMatch(doorSays('opened', { who: 'Ann' }));
  });
});

describe('a long 429', () => {
  test('from Cloudflare is logged and waited out, and no move is made that cannot be answered', async () => {
    const { club, sandbox, faults, ann, ben } = await annAndBen();
    const posts = faults.ban(always, 3 * 3600);
    await doorTurn(ann, club.channel);
    await club.settle();
    expect(troublesOf(club)).toEqual(['trouble-banned']);
    expect(JSON.stringify(club.logs)).toContain('3 hours');

    const replies = faults.ban({ route: ACKNOWLEDGE, times: Infinity }, 3 * 3600);
    const before = [(await club.match()).play.moves, posts.hits];
    ben.sendCommand(club.channel, 'play', { move: 'open' }).answer.catch(() => undefined);
    await sandbox.until(() => replies.hits > 0);
    await waitHours(club, 2.5);
    expect([(await club.match()).play.moves, posts.hits]).toEqual(before);

    faults.clear();
    await waitHours(club, 1);
    expect(channelText(club)).toMatch(doorSays('opened', { who: 'Ann' }));
    expect(troublesOf(club)).toEqual([]);

    await club.wait(-2 * HOUR);
    await doorTurn(ben, club.channel);
    await club.settle();
    expect(channelText(club), 'a clock put back brings no ban back').toMatch(
      doorSays('opened', { who: 'Ben' }),
    );
  });

  test('that names no time is not asked again at once', async () => {
    const { club, faults, ann } = await annAndBen();
    const ban = faults.ban(always);
    await doorTurn(ann, club.channel);
    await club.settle();
    expect(ban.hits).toBeLessThanOrEqual(2);
    ban.stop();
    await waitHours(club, 0.5);
    expect(channelText(club)).toMatch(doorSays('opened', { who: 'Ann' }));
  });

  test('on one channel hangs nothing, is logged, and holds up no other', async () => {
    const { club, sandbox, faults, ann, cat, dev } = await annAndBen();
    const [, other] = sandbox.server.channels;
    const limit = faults.rateLimit({ ...always, channelId: club.channel }, { retryAfterSeconds: 600 });
    await doorTurn(ann, club.channel);
    await club.begin('door', [cat, dev], { channel: other });
    await club.wait(9 * MINUTE);
    expect(channelText(club, other)).toMatch(says('post-begins'));
    expect(JSON.stringify(club.logs)).toContain('RateLimitError');
    expect([limit.hits, troublesOf(club)]).toEqual([1, []]);
  });
});

test('a DM that Discord refuses for its own reasons is not blamed on the player', async () => {
  const { club, faults, ann } = await annAndBen();
  const fault = faults.error({ ...always, channelId: ann.dm }, { status: 400, code: 20009 });
  await doorTurn(ann, club.channel);
  await club.settle();
  expect(fault.hits).toBeGreaterThan(0);
  expect(await club.say(ann, 'play')).not.toMatch(says('panel-dms-closed'));
});
