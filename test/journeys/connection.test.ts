import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkDiscord } from '../../src/discord/checkup/index.ts';
import { botRest } from '../../src/discord/gateway/connection.ts';
import { startSandbox, textOf } from '../../src/sandbox/index.ts';
import { DAY } from '../../src/users/calendar.ts';
import { annAndBen, doorTurn, errorsIn } from '../reliability/watch.ts';
import { scratchFolder, type Club } from '../support/club.ts';
import { build, launchBot } from '../support/process.ts';
import { doorSays } from '../support/says.ts';

const REGISTER = 'PUT /applications/:application/commands';
const SLOWLY = { timeout: 30_000 };
const quick = { gaps: [0, 10], grace: 10 };

const troublesOf = (club: Club) => club.troubles().all.map(({ detail }) => detail.id);
const fatalIn = (club: Club) => JSON.stringify(club.logs.filter(({ level }) => level === 60));

async function expectPlay({ club, sandbox, ann }: Awaited<ReturnType<typeof annAndBen>>) {
  await doorTurn(ann, club.channel);
  await sandbox.until(() => doorSays('opened', { who: 'Ann' }).test(textOf(club.lastPost())));
}

describe('a gateway that drops', () => {
  test('and whose resume address answers 503 is joined again at the main one', async () => {
    const table = await annAndBen({ waits: quick });
    const { club, sandbox } = table;
    sandbox.gateway.faults = { down: 'resume' };
    sandbox.gateway.drop();
    await expect.poll(() => troublesOf(club), SLOWLY).toEqual(['trouble-shard']);
    await expect.poll(() => troublesOf(club), SLOWLY).toEqual([]);
    expect(sandbox.gateway).toMatchObject({ turnedAway: 3, identifies: 2 });
    await expectPlay(table);
  });

  test('again and again is resumed each time, and spends no session', async () => {
    const { club, sandbox } = await annAndBen({ waits: { gaps: [0] } });
    for (let drops = 1; drops <= 5; drops++) {
      sandbox.gateway.drop();
      await sandbox.until(() => sandbox.gateway.resumes === drops);
      await sleep(50);
    }
    expect([sandbox.gateway.identifies, errorsIn(club)]).toEqual([1, []]);
  });

  test('and stays down is tried at growing gaps, and then stops the bot', async () => {
    const { club, sandbox } = await annAndBen({ waits: { gaps: [0, 60_000], offline: 3000 } });
    sandbox.gateway.faults = { down: 'both' };
    sandbox.gateway.drop();
    await expect.poll(() => fatalIn(club), SLOWLY).toContain('has not been able to connect');
    expect(sandbox.gateway.turnedAway).toBe(1);
  });

  test('is not tried again once the bot has stopped', async () => {
    const { club, sandbox } = await annAndBen({ waits: quick });
    sandbox.gateway.faults = { down: 'both' };
    sandbox.gateway.drop();
    await sandbox.until(() => sandbox.gateway.turnedAway > 0);
    await club.stop();
    const tries = sandbox.gateway.turnedAway;
    await sleep(1500);
    expect(sandbox.gateway.turnedAway).toBe(tries);
  });
});

describe.each(['at once', 'when ready'] as const)(
  'sessions that are declared invalid %s',
  (invalidSessions) => {
    test('are started at growing gaps', async () => {
      const { sandbox } = await annAndBen({ waits: { gaps: [0, 0, 60_000] } });
      sandbox.gateway.faults = { invalidSessions };
      sandbox.gateway.drop({ resumable: false });
      await sandbox.until(() => sandbox.gateway.identifies === 2);
      // discord.js alone starts one every five to seven seconds.
      await sleep(7500);
      expect(sandbox.gateway.identifies).toBe(2);
    });

    test("stop the bot short of the day's allowance", async () => {
      const { club, sandbox } = await annAndBen({ waits: quick });
      Object.assign(sandbox.gateway, { faults: { invalidSessions }, identifies: 979 });
      sandbox.gateway.drop({ resumable: false });
      await expect.poll(() => fatalIn(club), SLOWLY).toContain('nearly used up');
      expect(sandbox.gateway.identifies).toBe(980);
    });
  },
);

test('a quiet bot finds out that Discord takes no requests, and that it does again', async () => {
  const { club, faults } = await annAndBen({ waits: { check: 50 } });
  const fault = faults.serverError({ times: Infinity }, 503);
  await expect.poll(() => troublesOf(club), SLOWLY).toEqual(['trouble-requests']);
  fault.stop();
  await expect.poll(() => troublesOf(club), SLOWLY).toEqual([]);
});

test('requests go on after a clock that was a year fast is put right', async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const rest = botRest(sandbox);
  const fast = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 365 * DAY);
  await rest.get('/users/@me').finally(() => fast.mockRestore());
  // discord.js counts 50 to a second that it takes to end a year from now.
  for (let count = 0; count < 60; count++) await rest.get('/users/@me');
  expect(sandbox.requests).toHaveLength(61);
});

describe('a start', () => {
  test('is not held up by an unavailable server, where play goes on', async () => {
    const table = await annAndBen();
    const { club, sandbox } = table;
    sandbox.gateway.faults = { unavailable: [sandbox.server.id] };
    await club.stop();
    const started = club.start().then(() => 'started');
    // discord.js would wait for 15 seconds.
    expect(await Promise.race([started, sleep(14_000, 'waiting', { ref: false })])).toBe('started');
    await expectPlay(table);
    expect(errorsIn(club)).toEqual([]);
  });

  test('rides out 503s, and registers its commands when Discord takes them', async () => {
    const table = await annAndBen({ waits: quick });
    const { club, sandbox, faults } = table;
    const registered = () =>
      sandbox.requests.filter(({ route, status }) => route === REGISTER && status === 200);
    faults.serverError({ route: 'GET /gateway/bot', times: 4 }, 503);
    const fault = faults.serverError({ route: REGISTER, times: Infinity }, 503);
    await club.restart();
    await expectPlay(table);
    fault.stop();
    await sandbox.until(() => registered().length === 2);
    expect(errorsIn(club)).toEqual([]);
  });

  test('keeps the Entry Point command of an application with Activities', async () => {
    const { sandbox } = await annAndBen({ sandbox: { activities: true } });
    expect(sandbox.refusals.map(({ code }) => code)).toEqual([50240]);
    expect(sandbox.commands.map(({ name }) => name)).toContain('play');
  });

  test('whose commands are refused says so, and does not blame the network', async () => {
    const { club, faults } = await annAndBen();
    faults.error({ route: REGISTER }, { status: 400, code: 30034, message: 'Too many creates' });
    await expect(club.restart()).rejects.toThrow(
      /^Discord refused PUT .*commands with error 30034 \(Too many/,
    );
  });

  test('under a ban exits and says for how long, as does the doctor', async () => {
    await build();
    const sandbox = await startSandbox();
    onTestFinished(() => sandbox.close());
    sandbox.faults.ban({ times: Infinity }, 5 * 3600 - 30);
    const told = /barred requests.*Try again in 5 hours/;
    await expect(launchBot(sandbox, { cwd: scratchFolder(), stderr: [told] })).rejects.toThrow(
      'It exited with 1',
    );
    const findings = [];
    for await (const finding of checkDiscord(sandbox, { games: [], operator: {} })) findings.push(finding);
    expect(findings).toEqual([{ level: 'fail', text: expect.stringMatching(told) }]);
  });
});
