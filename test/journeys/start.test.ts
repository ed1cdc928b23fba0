import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { shardOf } from '../../src/sandbox/ids.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { scratchFolder } from '../support/club.ts';
import { startGame } from '../support/players.ts';
import { build } from '../support/process.ts';
import { liveOn, run, serve, standIn, start } from '../cli/terminal.ts';

beforeAll(build);

describe('a start that cannot work stops with one line', () => {
  test('--live without a token opens no sandbox', async () => {
    const cwd = scratchFolder();
    const stderr = [/^DISCORD_TOKEN is not set\. Put it in/];
    expect(await run(['start', '--live'], { cwd, stderr })).toMatchObject({ code: 2 });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('a refused token is not repeated', async () => {
    const env = { ...liveOn(await standIn()), DISCORD_TOKEN: 'an.old.token' };
    const ended = await run(['start'], { env, stderr: [/^Discord refused DISCORD_TOKEN\..*Reset Token/] });
    expect(ended.code).toBe(2);
    expect(ended.stdout + ended.stderr).not.toContain('an.old.token');
  });

  test('an unwritable database is named before Discord is called', async () => {
    const [sandbox, cwd] = [await standIn(), scratchFolder()];
    writeFileSync(join(cwd, 'data'), 'A file in the way stops root too.');
    const stderr = [/deadletter\.db for writing.*DATABASE_URL/];
    expect(await run(['start'], { env: liveOn(sandbox), cwd, stderr })).toMatchObject({ code: 1 });
    expect(sandbox.requests).toEqual([]);
  });

  test.each(['SANDBOX_PORT', 'METRICS_PORT'])('a taken %s is named', async (name) => {
    const port = String(await serve());
    const env = { SANDBOX_PORT: '0', [name]: port };
    expect(await run(['start'], { env, stderr: [RegExp(`${port}.*${name}`)] })).toMatchObject({ code: 2 });
  });

  test('an install that skipped the build of SQLite says so', async () => {
    const env = { NODE_OPTIONS: '--no-addons' };
    expect(await run(['start'], { env, stderr: [/^SQLite is not built/] })).toMatchObject({ code: 1 });
  });
});

test.each([
  ['start', false],
  ['sandbox', true],
])('the sandbox leaves the live database alone: %s, with a token: %s', async (command, withToken) => {
  const [discord, cwd] = [await standIn(), scratchFolder()];
  writeFileSync(join(cwd, 'live.db'), 'Opening this would fail.');
  const env = { SANDBOX_PORT: '0', DATABASE_URL: 'file:live.db', ...(withToken && liveOn(discord)) };
  const bot = start([command], { env, cwd });
  await bot.printed(/^Ready: the sandbox is at http:\/\/127\.0\.0\.1:\d+/m);
  const { code, stdout } = await bot.kill('SIGINT');

  expect(code).toBe(0);
  expect(stdout).toContain('live.sandbox.db (0 games)');
  expect(readdirSync(cwd).filter((name) => !name.startsWith('live.sandbox.'))).toEqual(['live.db']);
  expect(readFileSync(join(cwd, 'live.db'), 'utf8')).toBe('Opening this would fail.');
  expect(discord.requests).toEqual([]);
});

test('live on two shards: it invites, plays, is monitored, backed up and restored', async () => {
  const [sandbox, cwd] = [await standIn({ shards: 2 }), scratchFolder()];
  const other = sandbox.addServer('Other');
  const ann = sandbox.user(0);
  const database = join(cwd, 'data/deadletter.db');
  const token = `\ufeffexport DISCORD_TOKEN = "Bot ${sandbox.token}"\r\nMETRICS_PORT=0\r\n`;
  writeFileSync(join(cwd, '.env'), token, 'utf16le');
  const env = { DISCORD_API_URL: sandbox.apiUrl };
  const bot = start(['start', '--live'], { env, cwd });
  await bot.printed(/^Ready: Deadletter is online/m);
  expect(bot.output.stdout).toContain(`Database: ${database} (0 games)`);
  expect(bot.output.stdout).toContain(`https://discord.com/oauth2/authorize?client_id=${sandbox.botId}&`);

  expect(sandbox.gateway.identifies).toBe(2);
  expect([sandbox.server.id, other.id].map((id) => shardOf(id, 2)).sort()).toEqual([0, 1]);
  expect(shardOf(undefined, 2), 'the shard of a DM').toBe(0);
  for (const channel of [sandbox.channel, other.channels[0], ann.dm]) {
    await startGame({ game: 'hide', players: [ann], channel });
    expect(await ann.autocomplete(channel, 'play', 'move')).not.toEqual([]);
  }

  const [, monitor] = await bot.printed(/(http:\/\/127\.0\.0\.1:\d+)\/healthz/);
  expect(await (await fetch(`${monitor}/healthz`)).text()).toBe('ok\n');
  expect((await fetch(monitor)).status).toBe(404);
  const metrics = await (await fetch(`${monitor}/metrics`)).text();
  expect(metrics).toMatch(/^deadletter_running_games 3$/m);
  expect(metrics).toMatch(/^deadletter_outbox_depth \d+$/m);
  expect(metrics).toMatch(/^deadletter_acknowledge_seconds_count [1-9]/m);
  expect(metrics).toMatch(/^deadletter_render_seconds_count [1-9]/m);

  const board = textOf((await ann.command(sandbox.channel, 'board', { text: true })).message);
  const { stdout } = await run(['backup'], { env, cwd });
  const [, copy] = /^Backed up .* to (.*backups.*\.db)$/m.exec(stdout)!;
  expect(statSync(copy).mode & 0o077, 'what others may do with the secrets').toBe(0);
  await startGame({ game: 'hide', players: [ann], channel: sandbox.server.channels[1] });
  await bot.kill();

  for (const suffix of ['', '-wal', '-shm']) rmSync(database + suffix);
  copyFileSync(copy, database);
  const restored = start(['start'], { env, cwd });
  await restored.printed(/^Ready/m);
  expect(restored.output.stdout).toContain(`Database: ${database} (3 games)`);
  expect(textOf((await ann.command(sandbox.channel, 'board', { text: true })).message)).toBe(board);
  expect(await restored.kill('SIGTERM')).toMatchObject({ code: 0 });
});

test('/healthz fails until Discord answers, and a signal stops a start that is waiting', async () => {
  const silent = `http://127.0.0.1:${await serve()}/api`;
  const bot = start(['start'], { env: { ...liveOn({ token: 'a.b.c', apiUrl: silent }), METRICS_PORT: '0' } });
  const [url] = await bot.printed(/http:\S+\/healthz/);
  const reply = await fetch(url);
  expect([reply.status, await reply.text()]).toEqual([503, 'not connected to Discord\n']);
  expect((await bot.kill('SIGTERM')).code).toBe(0);
});
