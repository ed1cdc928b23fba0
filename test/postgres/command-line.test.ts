import { beforeAll, expect, test } from 'vitest';
import { liveOn, run, standIn, start } from '../cli/terminal.ts';
import { unpacked } from '../released/reopen.ts';
import { build } from '../support/process.ts';
import { scratchDatabase } from '../support/scratch.ts';

beforeAll(build, 300_000);

test('an operator copies a database, checks it and starts on it, and no password is shown', async () => {
  const [url, sandbox] = [await scratchDatabase('none'), await standIn({ shards: 2 })];
  const copied = await run(['copy-db', url], { env: { DATABASE_URL: unpacked('club.db') } });
  const [, open] = /It has (\d+) open games/.exec(copied.stdout);
  const checked = await run(['doctor'], { env: { DATABASE_URL: url } });
  expect(checked).toMatchObject({ code: 0, stdout: expect.stringContaining(`loaded ${open} open games`) });
  const bot = start(['start'], {
    env: { ...liveOn(sandbox), DATABASE_URL: url, SHARD_COUNT: '2', SHARDS: '1' },
  });
  await bot.printed(/^Ready/m);
  const ran = await bot.kill('SIGTERM');
  expect([ran.code, sandbox.gateway.identifies]).toEqual([0, 1]);
  expect(ran.stdout).toMatch(/^Database: postgresql:\/\/127\.0\.0\.1:\d+\/\w+ \(\d+ games\)/);
  expect(copied.stdout + checked.stdout + ran.stdout).not.toContain('open-sesame');
});

test("backup points to PostgreSQL's own tool", async () => {
  const env = { DATABASE_URL: await scratchDatabase() };
  expect((await run(['backup'], { env, stderr: [/use pg_dump/] })).code).toBe(2);
});
