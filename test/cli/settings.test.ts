import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { shardingOf } from '../../src/cli/sharding.ts';
import { databasePath, loadSettings, SETTING_NAMES } from '../../src/cli/settings.ts';
import { scratchFolder } from '../support/club.ts';
import { ROOT } from '../support/process.ts';

const TOKEN = 'not.a-real.token';
const PLAIN = `DISCORD_TOKEN=${TOKEN}\nSANDBOX_PORT=81\n`;

function load(content: string | Buffer, env = {}, name = '.env') {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return loadSettings(env, folder);
}

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each(
  Object.entries({
    'a byte-order mark': `\ufeff${PLAIN}`,
    CRLF: PLAIN.replaceAll('\n', '\r\n'),
    'UTF-16': utf16(`\ufeff${PLAIN}`),
    'big-endian UTF-16': utf16(`\ufeff${PLAIN}`).swap16(),
    'double quotes': PLAIN.replace(/=(.*)/g, '="$1"'),
    'single quotes': PLAIN.replace(/=(.*)/g, "='$1'"),
    'typographic quotes': PLAIN.replace(/=(.*)/g, '=“$1”'),
    export: PLAIN.replace(/^\w/gm, 'export $&'),
    '$env:': PLAIN.replace(/^\w/gm, '$env:$&'),
    'stray spaces': PLAIN.replace(/(.*)=(.*)/g, ' \t$1\u00a0= $2 '),
    comments: PLAIN.replaceAll('\n', ' # why\n\n'),
    'lower-case names': PLAIN.toLowerCase(),
    'a Bot prefix': PLAIN.replace('=', '=Bot '),
    "the example's empty line below": `${PLAIN}DISCORD_TOKEN=\n`,
  }),
)('a .env with %s is read', (_, content) => {
  expect(load(content)).toMatchObject({ settings: { DISCORD_TOKEN: TOKEN, SANDBOX_PORT: 81 }, notes: [] });
});

test.each([
  [`DISCORD_TOKEN=${'aB-_'.repeat(8)}`, /^DISCORD_TOKEN looks like the Client Secret/],
  ['DISCORD_TOKEN=123456789012345678', /looks like the Application ID/],
  [`DISCORD_TOKEN=${'0f'.repeat(32)}`, /looks like the Public Key/],
  ['DISCORD_TOKEN=<your token>', /stray character/],
  ['DISCORD_TOKNE=a.b.c', /sets DISCORD_TOKNE.*Did you mean DISCORD_TOKEN\?/],
  ['BOT_TOKEN=a.b.c', /Did you mean DISCORD_TOKEN\?/],
  ['DATABASE_URI=file:x.db', /Did you mean DATABASE_URL\?/],
  [
    `# Mine\n${TOKEN}`,
    /^Line 2 of \.env is not a setting\. Write it as NAME=value in UTF-8, or start it with #\.$/,
  ],
  ['DATABASE_URL=mysql://localhost/bot', /^DATABASE_URL must name a SQLite file/],
  ['DATABASE_URL="postgresql://bot:a#b@db/games"', /^DATABASE_URL must have the form.*%23/],
  ['DATABASE_URL=postgresql://bot:12#34@db/games', /^DATABASE_URL must have the form.*%23/],
  ['DATABASE_URL=postgresql://bot:12/34@db/games', /^DATABASE_URL must have the form/],
  ['DATABASE_URL=postgresql://bot@db', /^DATABASE_URL must have the form/],
  ['SHARDS=0', /^SHARDS needs SHARD_COUNT/],
  ['SHARD_COUNT=2\nSHARDS=0', /SQLite cannot share/],
  ['SHARD_COUNT=2\nSHARDS=1,2', /^SHARDS has 2, but .* the last shard is 1/],
  ['SHARD_COUNT=2\nSHARDS=0-99999999999', /^SHARDS has 99999999999/],
  ['SHARD_COUNT=2\nSHARDS=1-0', /^SHARDS must list/],
  ['SHARD_COUNT=2\nSHARDS=0.1', /^SHARDS must list/],
  ['SHARD_COUNT=2\nSHARDS=[]', /^SHARDS must list/],
  ['DATABASE_URL=file::memory:', /must name a SQLite file/],
  ['DATABASE_URL=file:./data/', /must name a SQLite file/],
  ['SANDBOX_PORT=65536', /^SANDBOX_PORT must be a whole number from 0 to 65535/],
  ['OPERATOR_CONTACT=a`b', /^OPERATOR_CONTACT must be one line/],
  [`OPERATOR_CONTACT=${'a'.repeat(101)}`, /up to 100 characters/],
  ['PRIVACY_URL=example.org/privacy', /^PRIVACY_URL must be an address/],
  [`PRIVACY_URL=https://example.org/${'é'.repeat(100)}`, /up to 300 characters/],
  ['DELETE_SERVER_DATA_AFTER_DAYS=0', /must be a whole number from 1 to 3650/],
  ['LOG_LEVEL=loud', /^LOG_LEVEL must be one of/],
  ['DISCORD_API_URL=localhost:8080', /^DISCORD_API_URL must be an address/],
])('%j is refused by name', (content, advice) => {
  expect(() => load(content)).toThrow(advice);
});

test.each([
  ['UTF-16 and no mark', utf16(PLAIN), 1],
  ['UTF-16 added to UTF-8', Buffer.concat([Buffer.from('# Mine\r\n'), utf16(PLAIN)]), 2],
])('a .env with %s is refused, not taken for empty', (_, content, line) => {
  expect(() => load(content)).toThrow(RegExp(`^Line ${line} of \\.env .* in UTF-8`));
});

test('the environment wins, unless it is empty', () => {
  const { settings } = load(PLAIN, { SANDBOX_PORT: '82', DISCORD_TOKEN: '' });
  expect(settings).toMatchObject({ SANDBOX_PORT: 82, DISCORD_TOKEN: TOKEN });
});

test('what has no effect gets a note', () => {
  expect(load('CLIENT_ID=1').notes).toEqual(['.env sets CLIENT_ID, which Deadletter does not use.']);
  expect(load(PLAIN, {}, '.env.txt').notes).toEqual(['.env.txt is not read. Rename it to .env.']);
});

test.each([
  ['file:./data/a.db', '/bot/data/a.db'],
  ['file://./data/a.db', '/bot/data/a.db'],
  ['file:///srv/a.db?connection_limit=1', '/srv/a.db'],
  ['a.db', '/bot/a.db'],
  ['file:~/a.db', join(homedir(), 'a.db')],
])('DATABASE_URL=%s is the file %s', (url, path) => {
  expect(databasePath(load(`DATABASE_URL=${url}`).settings, '/bot')).toBe(path);
});

test.each(['1,2,3', '3, 2, 1', '1 2 3', '1;2;3;', '[1, 2, 3]', '1-3', '1 – 3', '01,2-3,3'])(
  'SHARDS=%s is shards 1 to 3',
  (text) => {
    const { settings } = load(`DATABASE_URL=postgres://bot:a@b@db:5432/games\nSHARD_COUNT=8\nSHARDS=${text}`);
    expect(shardingOf(settings)).toEqual({ count: 8, ids: [1, 2, 3] });
  },
);

test('with PostgreSQL, the sandbox still has a file of its own', () => {
  const { settings } = load('DATABASE_URL=postgresql://bot@db/games');
  expect(databasePath(settings, '/bot')).toBe('/bot/data/deadletter.db');
});

describe('exactly the settings that exist are listed', () => {
  const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

  test('in .env.example, with their true defaults', () => {
    const uncommented = read('.env.example').replace(/^# (?=[A-Z_]+=)/gm, '');
    expect(uncommented.match(/^[A-Z_]+(?==)/gm)?.sort()).toEqual(SETTING_NAMES.toSorted());
    expect(load(uncommented)).toEqual(load(''));
  });

  test("in the manual's table", () => {
    const listed = read('docs/running.md').match(/(?<=^\| `)[A-Z_]+(?=` +\|)/gm);
    expect(listed?.sort()).toEqual(SETTING_NAMES.toSorted());
  });
});
