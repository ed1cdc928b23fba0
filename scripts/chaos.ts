import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { quickRandom } from '../src/engine/random.ts';
import { games } from '../src/games/index.ts';
import { startSandbox } from '../src/sandbox/index.ts';
import { Database } from '../src/store/database.ts';
import { bareServices } from '../test/support/without-discord.ts';
import { jobsOnDisk, peek } from '../test/reliability/peek.ts';
import { build, launch, type Launched } from '../test/support/process.ts';
import { audit } from './chaos-audit.ts';
import { playGames, type ChaosRun } from './chaos-players.ts';

/** A bot is killed within this many requests, at the last one's heels or a moment later. */
const MOST_REQUESTS = 40;
const MOMENT = 30;
/** One kill in this many comes during start-up instead. */
const EARLY = 10;
/** After the last kill, games get this long for each kill to reach their ends. The rest are ended early. */
const GRACE_PER_KILL = 500;
const STUCK_AFTER = 120_000;
const ALREADY_ACKNOWLEDGED = 40060;

function whole(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

const { kills, seed } = new Command('npm run chaos --')
  .description('Play every game through the stand-in for Discord while killing the real bot')
  .option('--kills <count>', 'how many times to kill it', whole, 200)
  .option('--seed <number>', 'decides the points at which it is killed', whole, 1)
  .parse()
  .opts<{ kills: number; seed: number }>();

await build();
const began = performance.now();
const random = quickRandom(seed);
const cwd = mkdtempSync(join(tmpdir(), 'deadletter-chaos-'));
const database = join(cwd, 'data/deadletter.db');
const sandbox = await startSandbox({ deadlineMs: STUCK_AFTER, timeoutMs: STUCK_AFTER, pictureBytes: 0 });
const env = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl, RATE_LIMIT_PER_MINUTE: '0' };

let bot: Launched;
let rise: (life: { died: Promise<unknown> }) => void;
const nextLife = () => new Promise<{ died: Promise<unknown> }>((resolve) => (rise = resolve));
let life = nextLife();
let closing = false;
let startUp = 1000;
let requests = 0;
process.on('exit', () => void bot?.kill());
sandbox.onRequest(() => {
  requests += 1;
  // The journal would keep every picture.
  sandbox.requests.length = 0;
});

async function startBot() {
  const launched = performance.now();
  bot = launch(['start'], { cwd, env });
  await bot.printed(/^Ready/m);
  startUp = performance.now() - launched;
  rise({ died: bot.exited });
}

async function stopBot(signal: NodeJS.Signals) {
  const { code, stdout, stderr } = await bot.kill(signal);
  const trouble = [...stdout.split('\n').filter((line) => /^\{"level":[456]0/.test(line)), stderr].join('\n');
  assert.equal(trouble, '', 'the bot reported trouble');
  assert.equal(code, signal === 'SIGKILL' ? null : 0, 'the bot ended by itself');
}

async function killAgainAndAgain() {
  for (let killed = 0; killed < kills; killed++) {
    if (random.below(EARLY) === 0) {
      bot = launch(['start'], { cwd, env });
      await sleep((startUp * (50 + random.below(50))) / 100);
    } else {
      await startBot();
      const last = requests + 1 + random.below(MOST_REQUESTS);
      await sandbox.until(() => requests >= last, { what: 'the bot to do something' });
      if (random.below(2) === 0) await sleep(random.below(MOMENT));
      life = nextLife();
    }
    await stopBot('SIGKILL');
    if ((killed + 1) % 20 === 0) console.error(`${killed + 1} of ${kills} kills`);
  }
  await startBot();
  await sleep(kills * GRACE_PER_KILL);
  closing = true;
  setTimeout(() => assert.fail('The games never came to rest'), 5 * STUCK_AFTER).unref();
}

console.error(`Working in ${cwd}, which is kept if anything fails`);
const run: ChaosRun = { sandbox, database, playedGames: [], alive: () => life, closing: () => closing };
await Promise.all([
  killAgainAndAgain(),
  ...games.map((game, index) => playGames(run, game, quickRandom(seed + index + 1))),
]);
while (jobsOnDisk(database) > 0) await sleep(100);
await stopBot('SIGTERM');
assert.deepEqual(peek(database, 'PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
assert.deepEqual(
  // When a deferral is sent after a slow reply, Discord refuses whichever comes second.
  sandbox.refusals.filter(({ code }) => code !== ALREADY_ACKNOWLEDGED).map(({ reason }) => reason),
  [],
);

const db = await Database.open(database, Date.now());
const summary: Record<string, Record<string, number>> = {};
for (const played of run.playedGames) {
  const counts = await audit(bareServices(db, games, Date.now()), sandbox, played).catch((error: unknown) => {
    throw new Error(`${played.game.id} in channel ${played.channel} failed`, { cause: error });
  });
  const row = (summary[played.game.id] ??= {});
  for (const [name, count] of Object.entries(counts)) row[name] = (row[name] ?? 0) + count;
}
await db.close();
await sandbox.close();
rmSync(cwd, { recursive: true });

console.table(summary);
const seconds = Math.round((performance.now() - began) / 1000);
console.log(`${kills} kills in ${seconds} s (seed ${seed}): nothing lost, doubled or out of order.`);
