import { readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { runSimulation } from '../../src/cli/simulate.ts';
import { games } from '../../src/games/index.ts';
import { scratchFolder } from '../support/club.ts';
import { build } from '../support/process.ts';
import { run } from './terminal.ts';

beforeAll(build);

test('every command has --help, which does nothing else', async () => {
  const cwd = scratchFolder();
  const { stdout } = await run(['--help'], { cwd });
  const commands = stdout.split('Commands:')[1].match(/(?<=^ {2})(?!help)[\w-]+/gm)!;
  expect(commands).toEqual([
    'start',
    'sandbox',
    'simulate',
    'pack',
    'doctor',
    'backup',
    'restore',
    'copy-db',
    'games',
    'verify',
  ]);
  for (const command of commands)
    expect(await run([command, '--help'], { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Usage: deadletter ${command} `),
    });
  expect(readdirSync(cwd)).toEqual([]);
});

test('a slip on the command line does not exit as a game that differs would', async () => {
  const stderr = [/missing required argument 'file'/, /^Add --help/];
  expect(await run(['verify'], { stderr })).toMatchObject({ code: 2 });
});

test('backup with no database makes none', async () => {
  const cwd = scratchFolder();
  const stderr = [/^There is no database at .*DATABASE_URL/];
  expect(await run(['backup', 'copy.db'], { cwd, stderr })).toMatchObject({ code: 1 });
  expect(readdirSync(cwd)).toEqual([]);
});

test('simulate reports rates with intervals, and the same seed gives the same report', async () => {
  const { code, stdout } = await run('simulate hide -n 5 -p 2 --option pace=quick --random 1'.split(' '));
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Hide and Seek \(standard, 2 seats, pace=quick.*: 5 games from seed 1$/m);
  expect(stdout).toMatch(/^seat 1 wins +[\d.]+% +\(95%: [\d.]+% to [\d.]+%\)$/m);
  expect(stdout).toMatch(/^hand-offs +median \d/m);
  const flags = { games: 5, seed: 1, players: 2, option: ['pace=quick'], random: '1' };
  expect(stdout).toBe(`${runSimulation(games, 'hide', flags)}\n`);
  expect(JSON.parse(runSimulation(games, 'hide', { ...flags, json: true }))).toMatchObject({
    games: 5,
    randomSeats: [1],
  });
});

test.each([
  ['chess', {}, /no game "chess"\. Choose from: hide, /],
  ['hide', { players: 7 }, /1-6 players, not 7/],
  ['hide', { variant: 'epic' }, /has these variants: standard/],
  ['hide', { option: ['pace'] }, /takes name=value/],
  ['hide', { option: ['pace=slow'] }, /takes one of: printed, chat, quick/],
  ['hide', { random: '4' }, /seats from 0 to 3/],
  ['hide', { random: '' }, /seats from 0 to 3/],
])('simulate %s %j says what it takes', (game, flags, advice) => {
  expect(() => runSimulation(games, game, { games: 1, seed: 1, ...flags })).toThrow(advice);
});
