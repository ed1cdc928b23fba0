import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { playGames, type ChaosGame, type Venue } from '../scripts/chaos/players.ts';
import { watching } from '../scripts/chaos/watching.ts';
import { quickRandom } from '../src/engine/random.ts';
import { games } from '../src/games/index.ts';
import { startSandbox } from '../src/sandbox/index.ts';
import { jobsOnDisk, matchOnDisk } from '../test/reliability/peek.ts';
import { createDatabase, startPostgres } from '../test/support/postgres-server.ts';
import { build, launchBot } from '../test/support/process.ts';
import { processorTime, resident } from './compiled.ts';
import { MALLOC_ARENA_MAX, NODE_OPTIONS } from './town.ts';

/** Each process compiles its own code, which costs most in its first minute. */
const [WARM_UP, SECONDS] = [60, 30];

/** With its children, living and dead, in milliseconds. */
function familyTime(pid: number): number {
  const [ownDead, systemDead] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(13, 15);
  const living = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g).map(Number);
  return [pid, ...living].reduce((sum, one) => sum + processorTime(one).all, 10 * (+ownDead + +systemDead));
}

/** Eight tables, one of each game on each of two shards, play as fast as the bot answers. */
async function measure(store: 'SQLite' | 'PostgreSQL', shares: readonly string[]) {
  const cwd = mkdtempSync(join(tmpdir(), 'deadletter-processes-'));
  const sandbox = await startSandbox({ shards: 2, pictureBytes: 0, deadlineMs: 30_000 });
  sandbox.onRequest(() => (sandbox.requests.length = 0));
  const postgres = store === 'PostgreSQL' ? await startPostgres() : undefined;
  const address = postgres ? await createDatabase(postgres.url) : join(cwd, 'games.db');
  const servers = [sandbox.server, sandbox.addServer('Second')];
  const bots = await Promise.all(
    shares.map((SHARDS) =>
      launchBot(sandbox, {
        cwd,
        env: { DATABASE_URL: address, SHARD_COUNT: '2', SHARDS, MALLOC_ARENA_MAX, NODE_OPTIONS },
      }),
    ),
  );
  const records = postgres && watching(address);
  const playedGames: ChaosGame[] = [];
  let closing = false;
  const venueIn = (server): Venue => ({
    ...{ sandbox, server, playedGames, unanswered: 0 },
    host: { alive: async () => ({ died: new Promise(() => undefined) }) },
    matchIn: records?.matchIn ?? ((channel) => matchOnDisk(address, channel)),
    jobsOf: records?.jobsOf ?? ((id) => jobsOnDisk(address, id)),
    requests: () => sleep(50),
    excuses: () => [],
    closing: () => closing,
  });
  const playing = Promise.all(
    servers.flatMap((server, seed) =>
      games.map((game) => playGames(venueIn(server), game, quickRandom(seed))),
    ),
  );
  const totals = () => ({
    moves: playedGames.flatMap(({ intents }) => intents).filter(({ acknowledged }) => acknowledged).length,
    bots: bots.reduce((sum, { pid }) => sum + processorTime(pid).all, 0),
    database: postgres ? familyTime(postgres.pid()) : 0,
  });
  await sleep(WARM_UP * 1000);
  const before = totals();
  await sleep(SECONDS * 1000);
  const after = totals();
  const memory = bots.reduce((sum, { pid }) => sum + resident(pid, 'VmHWM'), 0);
  closing = true;
  await playing;
  await Promise.all([...bots.map((bot) => bot.kill()), records?.close()]);
  await Promise.all([sandbox.close(), postgres?.remove()]);
  rmSync(cwd, { recursive: true });
  const moves = after.moves - before.moves;
  return {
    store,
    processes: shares.length,
    'moves a second': +(moves / SECONDS).toFixed(1),
    'bot, ms a move': Math.round((after.bots - before.bots) / moves),
    'PostgreSQL, ms a move': +((after.database - before.database) / moves).toFixed(1),
    'peak MB': Math.round(memory / 1e6),
  };
}

await build();
console.table([
  await measure('SQLite', ['0,1']),
  await measure('PostgreSQL', ['0,1']),
  await measure('PostgreSQL', ['0', '1']),
]);
