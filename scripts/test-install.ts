import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Argument, program } from 'commander';
import sharp from 'sharp';
import { counted, type Game } from '../src/engine/index.ts';
import { secureRandom } from '../src/engine/random.ts';
import { games } from '../src/games/index.ts';
import { startSandbox, type Sandbox } from '../src/sandbox/index.ts';
import { startGame, takeTurn } from '../test/support/players.ts';
import { launch, launchBot, ROOT } from '../test/support/process.ts';

const MOVES = 6;
const FOR_DEVELOPERS = ['tsx', 'prisma', 'typescript'];

interface Place {
  readonly cwd: string;
  readonly command: readonly string[];
}

/** `npm run` passes its own project on to whatever it starts. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_prefix|allow_scripts)$/i.test(name)),
);

function run(cwd: string, command: string, ...args: string[]): void {
  console.log(`$ ${command} ${args.join(' ')}`);
  execFileSync(command, args, { cwd, env: { ...env, npm_config_loglevel: 'error' }, stdio: 'inherit' });
}

/** Each installs into `prefix` as docs/running.md says to, and gives the command. */
const WAYS: Record<string, (source: string, prefix: string) => string> = {
  tarball(source, prefix) {
    symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
    run(source, 'npm', 'pack', '--pack-destination', prefix);
    const tarball = join(prefix, readdirSync(prefix)[0]);
    run(prefix, 'npm', 'install', '--global', '--prefix', prefix, '--allow-scripts=better-sqlite3', tarball);
    return join(prefix, 'bin/deadletter');
  },
  git(source, prefix) {
    writeFileSync(join(prefix, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
    run(prefix, 'npm', 'install', `git+${pathToFileURL(source).href}`);
    return join(prefix, 'node_modules/.bin/deadletter');
  },
};

function checkNoDeveloperTools(prefix: string): void {
  const found = readdirSync(prefix, { recursive: true, encoding: 'utf8' }).filter((path) =>
    FOR_DEVELOPERS.some((name) => path.endsWith(`node_modules/${name}`)),
  );
  assert.deepEqual(found, [], 'A development tool was installed');
}

async function checkPage(place: Place): Promise<void> {
  const bot = launch(['start'], { ...place, env: { SANDBOX_PORT: '0' } });
  try {
    const [url] = await bot.printed(/http:\/\/127\.0\.0\.1:\d+/);
    const page = await fetch(url);
    assert.equal(page.status, 200, 'The sandbox page is not served');
    const parts = [...(await page.text()).matchAll(/(?:src|href)="([^":#]+)"/g)].map(([, path]) => path);
    assert.ok(parts.length > 0, 'The sandbox page names no script or style');
    for (const part of parts) assert.equal((await fetch(new URL(part, url))).status, 200, part);
    console.log(`The sandbox page is served, with ${parts.join(', ')}`);
  } finally {
    await bot.kill('SIGTERM');
  }
}

async function checkGame(sandbox: Sandbox, { id, variants }: Game): Promise<void> {
  const channel = sandbox.server.addChannel(id);
  const players = Array.from({ length: variants[0].players.min }, (_, index) => sandbox.user(index));
  const random = secureRandom('0'.repeat(64));
  await startGame({ game: id, players, channel });
  let moves = 0;
  for (let round = 0; round < MOVES && moves < MOVES; round++)
    for (const player of players) moves += await takeTurn(player, channel, random, MOVES - moves);
  assert.ok(moves > 0, `${id} took no move`);

  const [picture] = (await players[0].command(channel, 'board')).message.attachments;
  assert.ok(picture, `The board of ${id} has no picture`);
  const { width, height } = await sharp(sandbox.bytesOf(picture)).metadata();
  console.log(`${id}: ${counted(moves, 'move')}, and a board of ${width} by ${height}`);
}

async function checkPlay(place: Place): Promise<void> {
  const sandbox = await startSandbox({ deadlineMs: 20_000 });
  try {
    const bot = await launchBot(sandbox, { ...place, env: { LOG_LEVEL: 'warn' } });
    try {
      for (const game of games) await checkGame(sandbox, game);
    } finally {
      await bot.kill('SIGTERM');
    }
    // A picture that cannot be drawn falls back to text, and only the log tells.
    assert.doesNotMatch(bot.output.stdout, /"level":/);
    const settings = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl };
    const { code, stdout } = await launch(['doctor'], { ...place, env: settings }).exited;
    assert.equal(code, 0, stdout);
  } finally {
    await sandbox.close();
  }
}

async function testInstall(way: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-install-'));
  const [source, prefix, cwd] = ['source', 'prefix', 'home'].map((name) => join(folder, name));
  try {
    for (const each of [prefix, cwd]) mkdirSync(each);
    run(folder, 'git', 'clone', '--quiet', ROOT, source);
    const place = { cwd, command: [WAYS[way](source, prefix)] };
    rmSync(source, { recursive: true });
    checkNoDeveloperTools(prefix);
    await checkPlay(place);
    await checkPage(place);
    console.log(`Installed from ${way}: all is well.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

await program
  .name('npm run test:install --')
  .description('Install the last commit outside the checkout, then open the sandbox and play each game')
  .addArgument(new Argument('[ways...]').choices(Object.keys(WAYS)).default(Object.keys(WAYS), 'both'))
  .action(async (ways: string[]) => {
    for (const way of ways) await testInstall(way);
  })
  .parseAsync();
