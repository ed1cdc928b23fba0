#!/usr/bin/env node
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { isServerUrl, SERVER_URL_FORM } from './cli/database-url.ts';
import type { CheckFlags } from './cli/pack/check.ts';
import type { InitFlags } from './cli/pack/init.ts';
import type { PreviewFlags } from './cli/pack/preview.ts';
import { UsageProblem } from './cli/problem.ts';
import { progress } from './cli/progress.ts';
import { databaseAddress, loadSettings, type Settings } from './cli/settings.ts';
import type { SimulateFlags } from './cli/simulate.ts';
import { readTextFile } from './cli/text-file.ts';
import { ConnectionProblem, TokenProblem } from './discord/gateway/problem.ts';
import { games } from './games/index.ts';
import { isPostgres } from './store/address.ts';
import { StoreProblem } from './store/problem.ts';

const { version, description } = z
  .object({ version: z.string(), description: z.string() })
  .parse(createRequire(import.meta.url)('../package.json'));

/** Asking again in the same way cannot work, so a service manager need not. */
const USAGE_EXIT = 2;

const VERIFY_EXIT = { fair: 0, differs: 1, unreadable: USAGE_EXIT, 'other rules': 3 };

function settingsHere(): Settings {
  const { settings, notes } = loadSettings(process.env, process.cwd());
  for (const note of notes) console.error(`Note: ${note}`);
  return settings;
}

function databaseHere(): string {
  return databaseAddress(settingsHere(), process.cwd());
}

/** For a command that PostgreSQL has its own `tool` for. */
async function fileHere(tool: string): Promise<string> {
  const address = databaseHere();
  if (isPostgres(address))
    throw new UsageProblem(
      `This command is for SQLite. With PostgreSQL, use ${tool}: docs/scaling.md says how.`,
    );
  (await import('./store/sqlite/checkup.ts')).requireSqlite();
  return address;
}

function wholeFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

/** Takes what either Copy Channel ID or Copy Link gives. */
function channelIdIn(text: string): string {
  const id = /^(?:https:\/\/[\w.]+\/channels\/\d+\/)?(\d{17,20})$/.exec(text.trim())?.[1];
  if (id) return id;
  throw new InvalidArgumentError("Give a channel's id or link. Choose Copy Link from its menu in Discord.");
}

function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

// Each command loads its own parts, so that `verify` does not wait for discord.js.
const program = new Command('deadletter')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_EXIT));

program
  .command('start')
  .description('Run the bot: on Discord when DISCORD_TOKEN is set, otherwise in the sandbox')
  .option('--live', 'fail without a token, rather than open the sandbox')
  .action(async ({ live }: { live?: boolean }) => {
    const settings = settingsHere();
    const token = settings.DISCORD_TOKEN;
    if (live && !token)
      throw new UsageProblem(`DISCORD_TOKEN is not set. Put it in the environment or in ${resolve('.env')}.`);
    const { startLive, startSandboxed } = await import('./cli/start.ts');
    await (token ? startLive(games, settings, token) : startSandboxed(games, settings));
    process.exit();
  });

program
  .command('sandbox')
  .description('Run the bot against a local chat page, token or not, with a database of its own')
  .action(async () => {
    const settings = settingsHere();
    await (await import('./cli/start.ts')).startSandboxed(games, settings);
    process.exit();
  });

program
  .command('simulate')
  .description('Play games between computer players, and report win rates, length and hand-offs')
  .argument('<game>', games.map(({ id }) => id).join(', '))
  .option('-n, --games <count>', 'how many games', wholeFrom(1), 1000)
  .option('-p, --players <count>', 'how many players (default: 4, or the nearest allowed)', wholeFrom(1))
  .option('--variant <id>', 'a mission or an edition')
  .option('--option <name=value>', 'a table option; may be repeated', repeated)
  .option('--random <seats>', 'seats that move at random, counted from 0: "1,2,3" or "all"')
  .option('--strategy <seat=name>', 'how a seat, or "all", plays; may be repeated', repeated)
  .option('--pack <folder>', "a pack's folder, or the id of a built-in one")
  .option('--uses', 'also list how often each verb, card, place and ending comes into play')
  .option('--seed <number>', "the first game's seed", wholeFrom(0), 1)
  .option('--json', 'print JSON')
  .action(async (id: string, flags: SimulateFlags) => {
    console.log((await import('./cli/simulate.ts')).runSimulation(games, id, flags));
  });

const packCommand = program
  .command('pack')
  .description('Write, check and look at a pack of your own cards and maps');

packCommand
  .command('init')
  .description("Write a commented copy of a game's built-in pack to edit, with a JSON Schema for editors")
  .argument('<game>', games.map(({ id }) => id).join(', '))
  .argument('<folder>', 'a new or empty folder')
  .option('--extends', 'write only a short pack.yaml, in which you state what differs')
  .action(async (id: string, folder: string, flags: InitFlags) => {
    console.log((await import('./cli/pack/init.ts')).initPack(games, id, folder, flags));
  });

packCommand
  .command('check')
  .description("List a pack's faults, play it through, and give its win rates beside the built-in pack's")
  .argument('<folder>', "a pack's folder, or the id of a built-in one")
  .option('-n, --games <count>', 'games for each win rate (default: what a few seconds allow)', wholeFrom(1))
  .option('--variant <id>', 'play only this mission, house or scenario')
  .addHelpText('after', '\nExit code: 0 sound, 2 faulty.')
  .action(async (folder: string, flags: CheckFlags) => {
    console.log(await (await import('./cli/pack/check.ts')).checkPack(games, folder, flags));
  });

packCommand
  .command('preview')
  .description("Draw each variant's opening board and a sheet for each deck, as PNG files")
  .argument('<folder>', "a pack's folder, or the id of a built-in one")
  .option('--out <folder>', 'where to (default: _NAME-preview, beside the pack)')
  .action(async (folder: string, flags: PreviewFlags) => {
    console.log((await (await import('./cli/pack/preview.ts')).previewPack(games, folder, flags)).join('\n'));
  });

program
  .command('doctor')
  .description('Check the settings, database, games, fonts, token, commands and permissions')
  .option('--channel <id>', 'also try posts, a thread and a DM for real there, and clean up', channelIdIn)
  .action(async ({ channel }: { channel?: string }) => {
    process.exitCode = (await (await import('./cli/doctor.ts')).doctor(games, channel)) ? 0 : 1;
  });

program
  .command('backup')
  .description('Copy the live database, which is safe while the bot runs')
  .argument('[file]', 'where to (default: the backups folder beside the database)')
  .action(async (file: string | undefined) => {
    const { backUp, backupPath, timeLabel } = await import('./store/sqlite/backup.ts');
    const database = await fileHere('pg_dump');
    const to = file ? resolve(file) : backupPath(database, timeLabel(Date.now()));
    const show = progress('Copying');
    await backUp(database, to, show);
    show(1);
    console.log(`Backed up ${database} to ${to}`);
  });

program
  .command('restore')
  .description(
    "Check a backup and put it in the database's place, keeping what was there. Stop the bot first",
  )
  .argument('<file>', 'a backup')
  .action(async (file: string) => {
    const { restoreBackup } = await import('./cli/restore.ts');
    console.log(await restoreBackup(resolve(file), await fileHere('pg_restore'), games));
  });

program
  .command('copy-db')
  .description(
    'Copy the SQLite database into an empty PostgreSQL one, and check the copy. Stop the bot first',
  )
  .argument('<url>', 'postgresql://USER:PASSWORD@HOST:5432/DATABASE')
  .action(async (url: string) => {
    // Commander's own refusal would print the password.
    if (!isServerUrl(url)) throw new UsageProblem(`The address must have the form ${SERVER_URL_FORM}.`);
    console.log(await (await import('./cli/copy-db.ts')).copyDatabase(databaseHere(), url, games));
  });

const gamesCommand = program
  .command('games')
  .description('List the open games, end one, or put back one that will not load. The bot may be running');

gamesCommand
  .command('list', { isDefault: true })
  .description('List the open games with their status, and none of their secrets')
  .action(async () => {
    console.log(await (await import('./cli/games.ts')).listGames(databaseHere(), games));
  });

for (const [action, summary] of [
  ['end', 'End a game with no winner, and tell its players'],
  ['revert', 'Put a game that will not load back to its last good post, and tell its players'],
] as const)
  gamesCommand
    .command(action)
    .description(summary)
    .argument('<id>', 'from the list')
    .action(async (id: string) => {
      const { repairGame } = await import('./cli/games.ts');
      console.log(await repairGame(databaseHere(), games, { id, action }));
    });

program
  .command('verify')
  .description('Replay an exported game from its seed, and check its hash')
  .argument('<file>', 'a file from /game export')
  .addHelpText(
    'after',
    '\nExit code: 0 verified, 1 differs, 2 not a readable export, 3 played under other rules.',
  )
  .action(async (file: string) => {
    const { MAX_EXPORT_BYTES, verify } = await import('./matches/index.ts');
    const { kind, message } = verify(games, readTextFile(file, MAX_EXPORT_BYTES));
    console[kind === 'fair' ? 'log' : 'error'](message);
    process.exitCode = VERIFY_EXIT[kind];
  });

try {
  await program.parseAsync();
} catch (error) {
  const ours =
    error instanceof UsageProblem || error instanceof StoreProblem || error instanceof ConnectionProblem;
  console.error(ours ? error.message : error);
  process.exit(error instanceof UsageProblem || error instanceof TokenProblem ? USAGE_EXIT : 1);
}
