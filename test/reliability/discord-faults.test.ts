import { describe, expect, test } from 'vitest';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { doorSays, says } from '../support/says.ts';
import { annAndBen, doorTurn, errorsIn, jobsLeft, dmsOf, POST } from './watch.ts';

const always = { route: POST, times: Infinity };

describe('a passing fault delays posts and DMs, and each still arrives once and in order', () => {
  const error = (status: number, code: number) => (faults, target) => faults.error(target, { status, code });
  const PASSING = {
    '429': (faults, target) => faults.rateLimit(target, { retryAfterSeconds: 0.01 }),
    'a global 429': (faults, target) => faults.rateLimit(target, { retryAfterSeconds: 0.01, global: true }),
    '502': (faults, target) => faults.serverError(target, 502),
    'a lost reply': (faults, target) => faults.loseReply(target),
    'sending disabled for now': error(403, 40004),
    'DMs opened too fast': error(400, 40003),
    'a block by Cloudflare': error(403, 40333),
    "a proxy's own error page": error(404, 0),
  };
  test.each(Object.keys(PASSING))('%s', async (name) => {
    const { club, faults, ann, ben } = await annAndBen();
    const before = club.posts().length;
    const struck = [club.channel, ann.dm].map((channelId) =>
      PASSING[name](faults, { route: POST, channelId, times: 3 }),
    );
    for (const person of [ann, ben, ann]) await doorTurn(person, club.channel);
    for (let second = 0; second < 8; second++) await club.wait(1000);
    expect(struck.map(({ hits }) => hits)).toEqual([3, 3]);
    expect(club.posts().slice(before).map(textOf)).toEqual(
      [11, 10, 9].map((doors) => expect.stringMatching(doorSays('doors-left', { doors }))),
    );
    expect(dmsOf(ann)).toHaveLength(2);
    expect([await jobsLeft(club), errorsIn(club)]).toEqual([0, []]);
  });
});

test('a channel that fails delays no other, nor the DMs of its own game', async () => {
  const { club, sandbox, faults, ann, cat, dev } = await annAndBen();
  const [, other] = sandbox.server.channels;
  await club.begin('door', [cat, dev], { channel: other });
  faults.serverError({ ...always, channelId: club.channel });
  await doorTurn(ann, club.channel);
  await doorTurn(cat, other);
  await sandbox.until(
    () => dmsOf(ann).length > 0 && doorSays('opened', { who: 'Cat' }).test(textOf(club.lastPost(other))),
  );
  expect(textOf(club.lastPost())).toMatch(says('post-begins'));
});

describe('a refusal is never retried in a loop', () => {
  test('a post that AutoMod blocks goes as a bare line that still calls the next player', async () => {
    const { club, faults, ann, ben } = await annAndBen();
    faults.error({ route: POST, channelId: club.channel, times: 2 }, { status: 400, code: 200000 });
    await doorTurn(ann, club.channel);
    await club.settle();
    expect(club.lastPost()).toMatchObject({
      mentions: [ben.id],
      content: expect.stringMatching(says('post-failed')),
    });
    expect(textOf(club.lastPost())).not.toMatch(/Ann|Ben/);
  });

  test('if even that is refused, the post is dropped and the next one goes', async () => {
    const { club, faults, ann, ben } = await annAndBen();
    const fault = faults.error({ ...always, channelId: club.channel }, { status: 400, code: 200000 });
    await doorTurn(ann, club.channel);
    await club.wait(HOUR);
    expect([fault.hits, await jobsLeft(club)]).toEqual([3, 0]);
    fault.stop();
    await doorTurn(ben, club.channel);
    await club.settle();
    expect(textOf(club.lastPost())).toMatch(doorSays('opened', { who: 'Ben' }));
  });

  test('a refused question about a member is asked once', async () => {
    const { club, faults } = await annAndBen();
    const fault = faults.error({ route: /members/, times: 20 }, { status: 403, code: 50013 });
    await club.wait(DAY);
    expect([fault.hits, await jobsLeft(club)]).toEqual([1, 0]);
  });

  test('a refused token stops the bot at once, with its posts kept', async () => {
    const { club, faults, ann } = await annAndBen();
    faults.error({ route: POST, channelId: club.channel }, { status: 401, code: 0 });
    await doorTurn(ann, club.channel);
    await club.settle();
    expect(JSON.stringify(errorsIn(club))).toContain('Discord refused DISCORD_TOKEN');
    await club.restart(MINUTE);
    expect(textOf(club.lastPost())).toMatch(doorSays('opened', { who: 'Ann' }));
  });
});

test.each([
  { resumable: true, identifies: 1 },
  { resumable: false, identifies: 2 },
])('play goes on after a dropped gateway (resumable: $resumable)', async ({ resumable, identifies }) => {
  const { club, sandbox, ann } = await annAndBen();
  sandbox.gateway.drop({ resumable });
  if (!resumable) await sandbox.ready();
  await doorTurn(ann, club.channel);
  await sandbox.until(() => doorSays('opened', { who: 'Ann' }).test(textOf(club.lastPost())));
  expect([sandbox.gateway.identifies, errorsIn(club)]).toEqual([identifies, []]);
});

test('a post whose first copy went down with its channel is sent again in the new one', async () => {
  const { club, sandbox, faults, ann } = await annAndBen();
  const [, other] = sandbox.server.channels;
  faults.loseReply({ ...always, channelId: club.channel });
  await doorTurn(ann, club.channel);
  await club.settle();
  sandbox.deleteChannel(club.channel);
  await club.say(ann, 'game move', {}, other);
  expect(textOf(club.posts(other)[0])).toMatch(doorSays('opened', { who: 'Ann' }));
});
