import { setTimeout as sleep } from 'node:timers/promises';
import { pick, quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { LEASE } from '../../src/store/postgres/server.ts';
import { createDatabase, startPostgres } from '../../test/support/postgres-server.ts';
import { says } from '../../test/support/says.ts';
import { Host } from './host.ts';
import { playGames, type Venue } from './players.ts';
import type { Trial } from './trial.ts';
import { watching } from './watching.ts';

const PAUSE = LEASE + 3000;

/** For this long after a fault, a process may still be finding out that its connections are gone. */
const AFTERMATH = 3000;

const OUT_OF_REACH =
  /PostgreSQL is out of reach|"trouble":"database"|database-unreachable|cannot reach my database/;

/** Requests to Discord that were under way time out in a pause. */
const TIMED_OUT = /This operation was aborted|other side closed|ECONNRESET/;

const EXCUSES = [says('database-unreachable'), says('fault')];

/** Three processes with a shard each, on PostgreSQL. Each game's server is on one of them, and its DMs on the first. */
export async function threeProcesses(trial: Trial): Promise<void> {
  const { sandbox, random, playedGames, requests } = trial;
  const postgres = await startPostgres();
  const url = await createDatabase(postgres.url);
  const servers = [sandbox.server, sandbox.addServer('Second'), sandbox.addServer('Third')];
  const hosts = servers.map(
    (_, shard) =>
      new Host(sandbox, trial.cwd, {
        DATABASE_URL: url,
        SHARD_COUNT: `${servers.length}`,
        SHARDS: `${shard}`,
      }),
  );
  process.on('exit', () => hosts.forEach((host) => host.close()));
  await Promise.all(hosts.map((host) => host.start()));
  const records = watching(url);
  let troubledUntil = 0;

  async function troubled(those: readonly Host[], mayLog: RegExp[], fault: () => Promise<void>) {
    for (const host of those) host.mayLog.push(...mayLog);
    troubledUntil = Infinity;
    await fault();
    troubledUntil = performance.now() + AFTERMATH;
    await sleep(AFTERMATH);
  }

  const restart = (how: 'shutdown' | 'crash') => () =>
    troubled(hosts, [OUT_OF_REACH], async () => {
      await postgres.stop(how);
      await sleep(random.below(2000));
      await postgres.start();
    });

  const faults = {
    'a pause past the lease': () => {
      const host = pick(random, hosts);
      return troubled([host], [OUT_OF_REACH, TIMED_OUT], () => host.pause(PAUSE));
    },
    'a restart of PostgreSQL': restart('shutdown'),
    'a crash of PostgreSQL': restart('crash'),
    'a handover': () => pick(random, hosts).handOver(() => requests(30)),
  };

  async function liveAndDie() {
    await trial.live(faults);
    const host = pick(random, hosts);
    await host.stop('SIGKILL');
    await host.start();
  }

  const venueOn = (shard: number): Venue => ({
    ...{ ...records, sandbox, playedGames, requests },
    server: servers[shard],
    host: hosts[shard],
    dmHost: hosts[0],
    closing: () => trial.closing,
    excuses: (since) => (since < troubledUntil ? EXCUSES : []),
    unanswered: 0,
  });
  await Promise.all([
    trial.killAgainAndAgain(liveAndDie, () => Promise.resolve()),
    ...games.map((game, index) =>
      playGames(venueOn((index + 1) % hosts.length), game, quickRandom(trial.terms.seed + index + 1)),
    ),
  ]);
  while ((await records.jobsOf()) > 0) await sleep(100);
  await records.close();
  for (const host of hosts) {
    await host.stop('SIGTERM');
    host.close();
  }
  await trial.auditAndReport(url);
  await postgres.remove();
}
