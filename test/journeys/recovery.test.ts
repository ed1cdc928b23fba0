import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { textOf } from '../../src/sandbox/index.ts';
import { liveOn, run, standIn } from '../cli/terminal.ts';
import { withFile } from '../store/sample-store.ts';
import { scratchFolder } from '../support/club.ts';
import { postsIn, startGame } from '../support/players.ts';
import { build, launchBot } from '../support/process.ts';
import { says } from '../support/says.ts';

beforeAll(build);

/** The real bot as a process, with one game of Zeds, and a terminal in its folder. */
async function hosted() {
  const sandbox = await standIn();
  const cwd = scratchFolder();
  const database = join(cwd, 'data/deadletter.db');
  const start = async () => {
    const bot = await launchBot(sandbox, { cwd, env: { WORKER_THREADS: '0' } });
    onTestFinished(async () => void (await bot.kill()));
    return bot;
  };
  const bot = await start();
  const ann = sandbox.user(0);
  await startGame({ game: 'zeds', players: [ann], channel: sandbox.channel });
  const channel = () => postsIn(ann, sandbox.channel).map(textOf).join('\n');
  return {
    ...{ sandbox, cwd, database, bot, start },
    id: withFile(database, (file) => String(file.prepare('SELECT id FROM "Table"').pluck().get())),
    type: (line: string, ...stderr: RegExp[]) => run(line.split(' '), { cwd, stderr }),
    told: (text) => expect.poll(channel, { timeout: 60_000 }).toMatch(text),
  };
}

test('a damaged game is found, put back while the bot runs, and ended while it does not', async () => {
  const { database, bot, start, id, type, told } = await hosted();
  expect((await type('games')).stdout).toMatch(
    new RegExp(`^ID .*\n${id} +zeds +\\d+ +\\d+ +[\\d: -]+ running\n$`),
  );
  expect((await type(`games revert ${id}`, /loads as it is/)).code).toBe(2);
  expect((await type('games end nothing', /No open game has the id/)).code).toBe(2);

  withFile(database, (file) => file.exec(`UPDATE "Table" SET state = '{"secret'`));
  expect((await type('games')).stdout).toMatch(/ damaged state\n$/);
  expect(await type('doctor')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('FAIL  Games: 1 open game will not load'),
  });
  expect((await type(`games revert ${id}`)).stdout).toContain('is back at its last good post');
  await told(says('news-reverted'));

  await bot.kill('SIGTERM');
  expect((await type(`games end ${id}`)).stdout).toContain('The bot is not running');
  expect((await type('games')).stdout).toContain('running (end: waiting for the bot)');
  await start();
  await told(says('news-ended'));
  expect((await type('games')).stdout).toBe('No game is open.\n');
});

test('an emptied database stops the start until a backup is restored, which waits for the bot to stop', async () => {
  const { sandbox, cwd, database, bot, start, type } = await hosted();
  const [backup] = /\S+(?=\n$)/.exec((await type('backup')).stdout);
  expect((await type(`restore ${backup}`, /Stop it first/)).code).toBe(1);

  // A stopped process cannot put its lock back, so only the database itself can keep a second one out.
  process.kill(bot.pid, 'SIGSTOP');
  rmSync(`${database}.lock`);
  const again = (stderr) => run(['start'], { cwd, env: liveOn(sandbox), stderr: [stderr] });
  expect((await again(/Another Deadletter/)).code).toBe(1);
  await bot.kill();

  writeFileSync(database, '');
  expect((await again(/is empty.*deadletter restore/)).code).toBe(1);
  expect(sandbox.gateway.identifies).toBe(1);
  expect((await type(`restore ${backup}`)).stdout).toMatch(/with 1 open game\.\n.*is kept as/);
  expect((await start()).output.stdout).toContain('(1 game)');
});
