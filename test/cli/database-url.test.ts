import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { locateDatabase } from '../../src/cli/database-url.ts';
import { loadSettings } from '../../src/cli/settings.ts';
import { scratchFolder } from '../support/club.ts';

const env = { HOME: '/home/ann', STATE_DIRECTORY: '/var/lib/bot', USERPROFILE: '/users/ann' };

function withDotEnv(line: string, folder = scratchFolder()) {
  writeFileSync(join(folder, '.env'), line);
  const { settings, notes } = loadSettings(env, folder);
  return { path: locateDatabase(settings.DATABASE_URL, folder, env).path, notes };
}

test.each([
  ['file:$HOME/club.db', '/home/ann/club.db'],
  ['file://$HOME/club.db', '/home/ann/club.db'],
  ['"${STATE_DIRECTORY}/club.db"', '/var/lib/bot/club.db'],
  ['file:%USERPROFILE%/club.db', '/users/ann/club.db'],
  ['file:///srv/my%20games/caf%C3%A9.db', '/srv/my games/café.db'],
  ['file://localhost/srv/club.db', '/srv/club.db'],
  ['file:///srv/100%/club.db', '/srv/100%/club.db'],
  ['/srv/my%20games/c$/club.db', '/srv/my%20games/c$/club.db'],
])('DATABASE_URL=%s is the file %s', (url, path) => {
  expect(withDotEnv(`DATABASE_URL=${url}`)).toEqual({ path, notes: [] });
});

test.each([
  ['file:$NOWHERE/club.db', /\$NOWHERE in it, which is not set/],
  ['file:%APPDATA%/club.db', /%APPDATA% in it/],
  ['"C:\\new\\club.db"', /is a Windows path/],
  ['file:///C:/games/club.db', /is a Windows path/],
])('DATABASE_URL=%s is refused', (url, advice) => {
  expect(() => withDotEnv(`DATABASE_URL=${url}`)).toThrow(advice);
});

test('on Windows, a quoted path keeps its backslashes', () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  expect(withDotEnv('DATABASE_URL="file:C:\\new\\rooms\\club.db"').path).toMatch(/C:\\new\\rooms\\club\.db$/);
});

test.each([
  ['file:$HOME/club.db', '$HOME/club.db'],
  ['file:$HOME/club.db', '$HOME/club.sandbox.db'],
  ['file:$NOWHERE/club.db', '$NOWHERE/club.db'],
  ['"games\\new/club.db"', 'games\new/club.db'],
  ['file://FOLDER/my%20games/club.db', 'my%20games/club.db'],
])('DATABASE_URL=%s keeps to the database that it has made at %j, and says so', (url, made) => {
  const folder = scratchFolder();
  const file = join(folder, made);
  mkdirSync(dirname(file));
  writeFileSync(file, '');
  expect(withDotEnv(`DATABASE_URL=${url.replace('FOLDER', folder)}`, folder)).toEqual({
    path: join(dirname(file), 'club.db'),
    notes: [expect.stringMatching(/^DATABASE_URL is taken letter for letter.*move the files/)],
  });
});
