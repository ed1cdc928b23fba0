import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { controlId } from '../../src/ui/control-id.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { startSandbox, textOf } from '../../src/sandbox/index.ts';
import { workerPool } from '../../src/workers/pool.ts';
import { localWorker } from '../../src/workers/tasks.ts';
import { scratchFolder } from '../support/club.ts';
import { control, postsIn, startGame } from '../support/players.ts';
import { build, launch, launchBot, ROOT } from '../support/process.ts';
import { says } from '../support/says.ts';
import { nextMove } from '../support/without-discord.ts';
import { jobsOnDisk, peek, matchOnDisk } from '../reliability/peek.ts';
import { ACKNOWLEDGE, dmsOf, POST } from '../reliability/watch.ts';

const SLOWLY = { timeout: 60_000 };

beforeAll(build);

/** The compiled bot in a process of its own, with the first game about to start. */
async function realBot(env = {}, stderr: RegExp[] = []) {
  const cwd = scratchFolder();
  const database = join(cwd, 'data/deadletter.db');
  const sandbox = await startSandbox({ deadlineMs: 20_000, timeoutMs: 60_000 });
  onTestFinished(() => sandbox.close());
  const { channel } = sandbox;
  const players = [0, 1, 2].map((index) => sandbox.user(index));
  const random = quickRandom(1);
  const match = () => matchOnDisk(database, channel);
  const start = async () => {
    const bot = await launchBot(sandbox, { cwd, env, stderr });
    onTestFinished(async () => void (await bot.kill()));
    return bot;
  };
  const sendMove = () => {
    const { person, text } = nextMove(match(), random);
    return sandbox.user(person.userId).sendCommand(channel, 'play', { move: text });
  };
  return {
    ...{ cwd, database, sandbox, channel, players, random, match, start, sendMove },
    bot: await start(),
    begin: () => startGame({ game: games[0].id, players, channel }),
    move: async () => textOf((await sendMove().answer).message),
    drained: () => expect.poll(() => jobsOnDisk(database), SLOWLY).toBe(0),
    /** How many turns the database says were posted, and how many boards the channel shows. */
    boards: () => [
      peek(database, 'SELECT number FROM Move WHERE posted').length,
      postsIn(players[0], channel).filter(({ attachments }) =>
        attachments.some(({ filename }) => /-(board|ending)\./.test(filename)),
      ).length,
    ],
  };
}

test("through Discord's faults and a race, each move counts once, and the log gives nothing away", async () => {
  const { bot, sandbox, channel, players, random, ...real } = await realBot({ LOG_LEVEL: 'trace' }, [
    /^Discord refused DISCORD_TOKEN/,
  ]);
  const { faults } = sandbox;
  const [ann, ben, cat] = players;
  const struck = [
    faults.serverError({ route: POST, channelId: ann.dm, times: 2 }),
    faults.error({ route: POST, channelId: cat.dm }, { status: 400, code: 20009 }),
    faults.rateLimit({ route: POST, channelId: channel }),
    faults.loseReply({ route: POST, channelId: channel, times: 2 }),
    faults.loseReply({ route: ACKNOWLEDGE }),
  ];
  ben.closeDms();
  await real.begin();

  const { person, text } = nextMove(real.match(), random);
  const presser = sandbox.user(person.userId);
  const { message: panel } = await presser.command(channel, 'play');
  const id = controlId('sure', real.match().id, person.id, person.prompt, text);
  await Promise.all(Array.from({ length: 50 }, () => presser.sendControl(panel, id).answer));
  expect(real.match().play.moves).toBe(1);

  sandbox.gateway.drop();
  await real.move();
  await real.drained();
  const [posted, shown] = real.boards();
  expect([real.match().play.moves, shown]).toEqual([2, posted]);
  expect(struck.map(({ hits }) => hits)).toEqual([2, 1, 1, 2, 1]);
  expect(players.map((one) => dmsOf(one).length > 0)).toEqual([true, false, true]);

  faults.error({ route: /members/ }, { status: 401, code: 0 });
  ann.sendControl(ann.messages(ann.dm)[0], controlId('hand', real.match().id));
  const { code, stdout, stderr } = await bot.exited;
  expect(code).toBe(2);

  expect(stdout).toContain('will be tried again');
  expect(stdout).toContain('Discord refused a message');
  const secrets = [
    sandbox.token.slice(-20),
    real.match().play.seed.slice(0, 16),
    ...sandbox.requests.flatMap(({ path }) => /[\w-]{64}/.exec(path)?.[0].slice(0, 16) ?? []),
    ...players.flatMap(dmsOf).flatMap((dm) => dm.match(/[A-Za-z][A-Za-z ]{11,}/g) ?? []),
  ];
  expect(secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([]);
});

test('a second process is refused, a live backup restores after a crash, and SIGTERM drains', async () => {
  const { bot, sandbox, cwd, database, ...real } = await realBot();
  await real.begin();
  const env = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl };
  const second = await launch(['start'], { cwd, env, stderr: [/Another Deadletter is already/] }).exited;
  expect(second.code).toBe(1);
  expect(sandbox.gateway.identifies).toBe(1);

  await real.drained();
  expect(await launch(['backup', 'copy.db'], { cwd }).exited).toMatchObject({ code: 0 });
  const backedUp = real.match();
  await real.move();
  await bot.kill();
  copyFileSync(join(cwd, 'copy.db'), database);
  const restored = await real.start();
  expect(real.match()).toEqual(backedUp);

  const answering = sandbox.faults.delay({ route: ACKNOWLEDGE }, 500);
  const sent = real.sendMove();
  await expect.poll(() => answering.hits, SLOWLY).toBeGreaterThan(0);
  expect(await restored.kill('SIGTERM')).toMatchObject({ code: 0 });
  expect(textOf((await sent.answer).message)).not.toMatch(says('fault'));
  expect([real.match().play.moves, jobsOnDisk(database)]).toEqual([1, 0]);
});

test('a channel that hangs delays no other, and SIGTERM ends the process in ten seconds with its post kept', async () => {
  const { bot, sandbox, database, players, channel } = await realBot({ WORKER_THREADS: '0' });
  const hang = sandbox.faults.delay({ route: POST, channelId: channel, times: Infinity }, 60_000);
  await players[0].command(channel, 'game new', { game: games[0].id });
  await expect.poll(() => hang.hits, SLOWLY).toBe(1);
  const [, other] = sandbox.server.channels;
  await players[1].command(other, 'game new', { game: games[0].id });
  await sandbox.until(() => postsIn(players[1], other).length > 0);
  // As a service manager would.
  const deadline = setTimeout(() => void bot.kill(), 10_000);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
  clearTimeout(deadline);
  expect(jobsOnDisk(database)).toBe(1);
});

test('a review is made and drawn on real threads', async () => {
  const { database, players, channel, ...real } = await realBot({ WORKER_THREADS: '1' });
  const [host] = players;
  await startGame({ game: 'hide', players: [host], channel });
  while (real.match()?.status === 'running') await real.move();
  await real.drained();
  const { message } = await host.press(postsIn(host, channel).at(-1), control('review'));
  expect(textOf(message)).toMatch(says('review-seat'));
  expect(message.embeds[0].image.url).toContain('luck');
  expect(peek(database, 'SELECT count(*) AS reviews FROM Review')).toEqual([{ reviews: 1 }]);
});

test('a real thread chooses the same daily challenge as this one', async () => {
  const pool = workerPool(pathToFileURL(join(ROOT, 'dist/cli/worker-thread.js')), 1);
  onTestFinished(() => pool.close());
  const task = { game: 'zeds', secret: 'aa', effort: { redeals: 1, drafts: 1 } };
  expect(await pool.choose(task, new AbortController().signal)).toEqual(
    await localWorker(games).choose(task),
  );
});

test('a thread with no task has nothing to import, so a start that fails can end it at once', () => {
  const alone = join(scratchFolder(), 'thread.mjs');
  copyFileSync(join(ROOT, 'dist/cli/worker-thread.js'), alone);
  expect(spawnSync(process.execPath, [alone], { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});

test('a restart loop stops short of the number of connections at which Discord resets the token', async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  sandbox.gateway.identifies = 980;
  const stderr = [/start it again in 24 hours/];
  await expect(launchBot(sandbox, { cwd: scratchFolder(), stderr })).rejects.toThrow('It exited with 1');
  expect(sandbox.gateway.identifies).toBe(980);
});

const canLimit = spawnSync('prlimit', ['--version']).status === 0;

test.runIf(canLimit)(
  'a full disk refuses the move and loses nothing, and play resumes by itself',
  async () => {
    const { bot, database, players, channel, ...real } = await realBot();
    const limitFiles = (bytes: number | string) =>
      execFileSync('prlimit', [`--pid=${bot.pid}`, `--fsize=${bytes}:`]);
    await real.begin();
    await real.drained();
    const before = real.match();
    // Room for a page and a half, so that the commit is torn in the middle.
    limitFiles(statSync(`${database}-wal`).size + 6000);
    for (let tries = 0; tries < 2; tries++) expect(await real.move()).toMatch(says('fault.move-not-made'));
    expect(real.match()).toEqual(before);
    expect(textOf((await players[0].command(channel, 'hand')).message)).not.toMatch(says('fault'));

    limitFiles('unlimited');
    expect(await real.move()).not.toMatch(says('fault'));
    const { stdout } = await bot.kill();
    expect(stdout).not.toContain(before.play.seed.slice(0, 16));
    expect(real.match().play.moves).toBe(1);
    expect(peek(database, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  },
);
