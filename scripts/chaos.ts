import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { pick, quickRandom } from '../src/engine/random.ts';
import { games } from '../src/games/index.ts';
import { startSandbox } from '../src/sandbox/index.ts';
import { Database } from '../src/store/database.ts';
import { bareServices } from '../test/support/without-discord.ts';
import { jobsOnDisk, peek } from '../test/reliability/peek.ts';
import { build } from '../test/support/process.ts';
import { audit } from './chaos-audit.ts';
import { FAULTS } from './chaos-faults.ts';
import { Host } from './chaos-host.ts';
import { playGames, type ChaosGame, type ChaosRun } from './chaos-players.ts';
import { whole } from './whole.ts';

/** A bot is killed within this many requests, at the last one's heels or a moment later. */
const MOST_REQUESTS = 40;
const MOMENT = 30;
/** One kill in this many comes during start-up instead. */
const EARLY = 10;
/** After the last kill, games get this long for each kill to reach their ends. The rest are ended early. */
const GRACE_PER_KILL = 250;
const LONGEST_GRACE = 30_000;
/** Once every fault has had its turn, one life in this many meets one. */
const FAULTY = 6;
/** A fault can leave every player waiting for an answer that was lost. */
const SILENCE = 1000;
const STUCK_AFTER = 120_000;
/**
 * Already acknowledged: when a deferral is sent after a slow reply, Discord refuses whichever comes second. Unknown
 * channel: it was deleted. Entry Point left out: the application has Activities.
 */
const EXPECTED_REFUSALS = [40060, 10003, 50240];

const { kills, seed } = new Command('npm run chaos --')
  .description(
    'Play every game through the stand-in for Discord while killing the real bot, with faults mixed in',
  )
  .option('--kills <count>', 'how many times to kill it', whole, 200)
  .option('--seed <number>', 'decides the points at which it is killed, and the faults', whole, 1)
  .parse()
  .opts<{ kills: number; seed: number }>();

await build();
const began = performance.now();
const seconds = () => Math.round((performance.now() - began) / 1000);
const random = quickRandom(seed);
const cwd = mkdtempSync(join(tmpdir(), 'deadletter-chaos-'));
const sandbox = await startSandbox({
  deadlineMs: STUCK_AFTER,
  timeoutMs: STUCK_AFTER,
  pictureBytes: 0,
  activities: true,
});
const host = new Host(sandbox, cwd);
const { database } = host;
const struck = new Map<string, number>();
const waiting = new Set<() => void>();
let closing = false;
process.on('exit', () => host.close());
sandbox.onRequest(() => {
  // The journal would keep every picture.
  sandbox.requests.length = 0;
  for (const count of waiting) count();
});

function requests(count: number): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(silence);
      waiting.delete(onRequest);
      resolve();
    };
    const silence = setTimeout(done, SILENCE);
    const onRequest = () => (--count > 0 ? void silence.refresh() : done());
    waiting.add(onRequest);
  });
}

/** Each in turn, and from then on one now and then. */
function nextFault(): string | undefined {
  const names = Object.keys(FAULTS);
  return names[struck.size] ?? (random.below(FAULTY) === 0 ? pick(random, names) : undefined);
}

async function playAWhile() {
  await requests(1 + random.below(MOST_REQUESTS));
}

async function live() {
  await host.start();
  const name = nextFault();
  if (name !== undefined) {
    await playAWhile();
    if (!struck.has(name)) console.error(`At ${seconds()} s: ${name}`);
    struck.set(name, (struck.get(name) ?? 0) + 1);
    const stuck = setTimeout(() => assert.fail(`The bot never got over ${name}`), 2 * STUCK_AFTER);
    await FAULTS[name](run, random).catch((error: unknown) => {
      throw new Error(`After ${name}`, { cause: error });
    });
    clearTimeout(stuck);
  }
  await playAWhile();
  if (random.below(2) === 0) await sleep(random.below(MOMENT));
}

async function killAgainAndAgain() {
  for (let killed = 0; killed < kills; killed++) {
    if (random.below(EARLY) === 0) {
      await host.launch();
      await sleep((host.startUp * random.below(100)) / 100);
    } else await live();
    await host.stop('SIGKILL');
    // Discord's allowance is for a day, and these are many days' restarts.
    sandbox.gateway.identifies = 0;
    if ((killed + 1) % 20 === 0) console.error(`${killed + 1} of ${kills} kills in ${seconds()} s`);
  }
  await host.start();
  await sleep(Math.min(kills * GRACE_PER_KILL, LONGEST_GRACE));
  closing = true;
  setTimeout(() => assert.fail('The games never came to rest'), 5 * STUCK_AFTER).unref();
}

console.error(`Working in ${cwd}, which is kept if anything fails`);
const playedGames: ChaosGame[] = [];
const current = () => games.map((game) => playedGames.findLast((played) => played.game === game));
const run: ChaosRun = {
  sandbox,
  host,
  playedGames,
  current,
  requests,
  closing: () => closing,
  unanswered: 0,
};
await Promise.all([
  killAgainAndAgain(),
  ...games.map((game, index) => playGames(run, game, quickRandom(seed + index + 1))),
]);
while (jobsOnDisk(database) > 0) await sleep(100);
await host.stop('SIGTERM');
host.close();
assert.deepEqual(peek(database, 'PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
assert.deepEqual(
  sandbox.refusals.filter(({ code }) => !EXPECTED_REFUSALS.includes(code)).map(({ reason }) => reason),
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
console.log(`Faults: ${[...struck].map(([name, count]) => `${name} ${count}`).join(', ')}.`);
console.log(`${kills} kills in ${seconds()} s (seed ${seed}): nothing lost, doubled or out of order.`);
