import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { loadSettings, SETTING_NAMES } from '../../src/cli/settings.ts';
import { run } from '../cli/terminal.ts';
import { scratchFolder } from '../support/club.ts';
import { build } from '../support/process.ts';
import { recorded, unzipped } from './fixtures.ts';
import { unpacked } from './reopen.ts';

beforeAll(build);

/** Each value's place and type, such as `spreads.moves.median: number`. */
function shapeOf(value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => shapeOf(inner, path ? `${path}.${key}` : key));
}

test('the settings keep their names and defaults', () => {
  const { names, defaults } = recorded('settings.json');
  expect(SETTING_NAMES).toEqual(expect.arrayContaining(names));
  const { settings } = loadSettings({}, scratchFolder());
  for (const name of names) expect(settings[name], name).toBe(defaults[name]);
});

test('the subcommands and --version are there, and --live without a token exits with 2', async () => {
  const [help, live] = await Promise.all([
    run(['--help']),
    run(['start', '--live'], { stderr: [/DISCORD_TOKEN/] }),
  ]);
  expect(help.code).toBe(0);
  for (const word of ['-V, --version', 'start', 'sandbox', 'simulate', 'doctor', 'backup', 'verify'])
    expect(help.stdout).toMatch(new RegExp(`^  ${word} `, 'm'));
  expect(live.code).toBe(2);
});

// Between them these use every flag and leave out every flag. The figures may change with the computer players.
test('simulate --json keeps its flags, defaults and keys in every game', async () => {
  await Promise.all(
    recorded('simulate.json').map(async ({ args, report }) => {
      const { code, stdout } = await run(args);
      expect(code, args.join(' ')).toBe(0);
      const { game, setup, firstSeed, randomSeats, games } = report;
      expect(JSON.parse(stdout)).toMatchObject({ game, setup, firstSeed, randomSeats, games });
      expect(shapeOf(JSON.parse(stdout))).toEqual(expect.arrayContaining(shapeOf(report)));
    }),
  );
});

test('verify exits with 0 when fair, 1 when it differs, 2 when unreadable and 3 under other rules', async () => {
  const cwd = scratchFolder();
  const fair = JSON.parse(unzipped('exports/hide_standard_2.json.gz').toString());
  const files = [fair, { ...fair, winners: [] }, {}, { ...fair, rulesVersions: [999] }];
  const codes = files.map(async (content, index) => {
    writeFileSync(join(cwd, `${index}.json`), JSON.stringify(content));
    return (await run(['verify', `${index}.json`], { cwd, stderr: content === fair ? [] : [/./] })).code;
  });
  expect(await Promise.all(codes)).toEqual([0, 1, 2, 3]);
});

test('backup copies a database of the release to the file that is named', async () => {
  const env = { DATABASE_URL: `file:${unpacked('unsent.db')}` };
  const copy = join(scratchFolder(), 'copy.db');
  expect((await run(['backup', copy], { env })).code).toBe(0);
  expect(existsSync(copy)).toBe(true);
});
