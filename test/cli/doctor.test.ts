import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { PermissionFlagsBits } from 'discord.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkDiscord } from '../../src/discord/checkup/index.ts';
import { games } from '../../src/games/index.ts';
import { checkFile } from '../../src/store/sqlite/checkup.ts';
import { migrate } from '../../src/store/sqlite/migrations.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { build } from '../support/process.ts';
import { liveOn, run, serve, standIn } from './terminal.ts';

beforeAll(build);

const POLICY = 'https://example.org/privacy';

test('a healthy set-up passes every check, without disturbing the running bot', async () => {
  const club = await openClub({ games, sandbox: { application: { privacy_policy_url: POLICY } } });
  await club.begin('hide', [club.people[0]]);
  const before = club.sandbox.requests.length;
  const env = {
    ...liveOn(club.sandbox),
    DATABASE_URL: club.database,
    OPERATOR_CONTACT: 'ann',
    PRIVACY_URL: POLICY,
  };
  const { code, stdout } = await run(['doctor'], { env });

  const subjects = [
    'Settings',
    'Database',
    'Games',
    'Fonts and pictures',
    'Token',
    'Commands',
    'Permissions',
    'Add App',
    'Policy',
  ];
  expect(stdout.match(/^[^:\n]+/gm)).toEqual(subjects.map((subject) => `ok    ${subject}`));
  expect(stdout).toContain('is sound (games: 1)');
  expect(code).toBe(0);
  expect(new Set(club.sandbox.requests.slice(before).map(({ method }) => method))).toEqual(new Set(['GET']));
  expect(club.sandbox.gateway.identifies).toBe(1);
});

test('a misspelt setting fails', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), 'LOG_LEVL=warn');
  expect(await run(['doctor'], { cwd })).toMatchObject({
    code: 1,
    stdout: 'FAIL  Settings: .env sets LOG_LEVL, which is not a setting. Did you mean LOG_LEVEL?\n',
  });
});

test('a broken install and a refused token are all reported in one run, which creates nothing', async () => {
  const cwd = scratchFolder();
  const env = { ...liveOn(await standIn()), DISCORD_TOKEN: 'an.old.token', NODE_OPTIONS: '--no-addons' };
  const { code, stdout } = await run(['doctor'], { env, cwd });
  expect(stdout).toMatch(/^FAIL {2}Database: SQLite is not built/m);
  expect(stdout).toMatch(/^FAIL {2}Fonts and pictures: .*Install Deadletter again/m);
  expect(stdout).toMatch(/^FAIL {2}Token: Discord refused DISCORD_TOKEN/m);
  expect(code).toBe(1);
  expect(readdirSync(cwd)).toEqual([]);
});

describe('the database', () => {
  const edit = (path: string, sql: string) => new Sqlite(path).exec(sql).close();
  const faults: [string, (path: string) => unknown, RegExp][] = [
    ['is not SQLite', (path) => writeFileSync(path, 'Dear diary'), /cannot be read.*restore/],
    ['is damaged', (path) => writeFileSync(path, readFileSync(path).fill(7, 8192, 12288)), /restore/],
    ['is newer', (path) => edit(path, `UPDATE _prisma_migrations SET migration_name = '9'`), /newer release/],
    ['is not ours', (path) => edit(path, 'DROP TABLE _prisma_migrations'), /not a Deadletter database/],
  ];

  test.each(faults)('%s', async (_, spoil, advice) => {
    const path = join(scratchFolder(), 'live.db');
    await migrate(path, 0);
    spoil(path);
    expect(() => checkFile(path)).toThrow(advice);
  });

  test('has nowhere to go', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'data'), '');
    expect(() => checkFile(join(folder, 'data/live.db'))).toThrow(/cannot be written/);
    expect(() => checkFile(folder)).toThrow(/is a folder/);
  });
});

describe('on Discord', () => {
  async function report(credentials: { token: string; apiUrl: string }) {
    let lines = '';
    for await (const { level, text } of checkDiscord(credentials, { games, operator: {} }))
      lines += `${level} ${text}\n`;
    return lines;
  }

  /** For what the stand-in cannot be: an application that was set up wrongly. */
  async function answering(application: object, servers: unknown = []) {
    const port = await serve(({ url = '' }, response) => {
      const ours = { id: '1', name: 'Deadletter', ...application };
      const body = url.includes('/guilds') ? servers : url.includes('/commands') ? [] : ours;
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    });
    return report({ token: 'a.b.c', apiUrl: `http://127.0.0.1:${port}/api` });
  }

  test('a new application is told how to get its commands and a server', async () => {
    const sandbox = await standIn();
    sandbox.server.removeBot();
    const lines = await report(sandbox);
    expect(lines).toMatch(/^note Commands: \d+ missing.*`deadletter start`/m);
    expect(lines).toMatch(/^note Permissions: the bot is in no server yet\. Invite it: https:/m);
  });

  test('servers beyond the first page are checked', async () => {
    const sandbox = await standIn();
    for (let count = 0; count < 200; count++) sandbox.addServer(`Server ${count}`);
    expect(await report(sandbox)).toContain('ok Permissions: complete in 201 servers.');
  });

  test('a missing permission is named with its server', async () => {
    const permissions = String(
      2n ** 40n - 1n - PermissionFlagsBits.Administrator - PermissionFlagsBits.AttachFiles,
    );
    expect(await answering({}, [{ id: '2', name: 'Attic', permissions }])).toContain(
      'fail Permissions: in Attic the bot lacks Attach Files.',
    );
  });

  test('portal settings that would stop the bot are named', async () => {
    const lines = await answering({ interactions_endpoint_url: 'set', bot_require_code_grant: true });
    expect(lines).toMatch(/^fail Commands: .*Interactions Endpoint URL/m);
    expect(lines).toMatch(/^fail Permissions: .*Requires OAuth2 Code Grant/m);
  });

  test('a bad answer is laid at the check that met it', async () => {
    expect(await answering({}, 'Welcome')).toMatch(/^fail Permissions: Cannot reach.*DISCORD_API_URL/m);
  });
});
