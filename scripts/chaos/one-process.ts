import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { jobsOnDisk, matchOnDisk, peek } from '../../test/reliability/peek.ts';
import { says } from '../../test/support/says.ts';
import { FAULTS, type ChaosRun } from './faults.ts';
import { Host } from './host.ts';
import { playGames } from './players.ts';
import type { Trial } from './trial.ts';

/** One kill in this many comes during start-up instead. */
const EARLY = 10;

/** What a fault may rightly make the bot answer to a move. */
const EXCUSES = [says('database-lost'), says('game-lost-channel'), says('no-game-here')];

/** The bot as it is by default, on SQLite. */
export async function oneProcess(trial: Trial): Promise<void> {
  const { sandbox, random, playedGames, requests } = trial;
  const host = new Host(sandbox, trial.cwd);
  const { database } = host;
  process.on('exit', () => host.close());
  const run: ChaosRun = {
    ...{ sandbox, host, playedGames, requests },
    server: sandbox.server,
    current: () => games.map((game) => playedGames.findLast((played) => played.game === game)),
    closing: () => trial.closing,
    matchIn: (channel) => matchOnDisk(database, channel),
    jobsOf: (id) => jobsOnDisk(database, id),
    excuses: () => (host.mayLog.length > 0 ? EXCUSES : []),
    unanswered: 0,
  };
  const faults = Object.entries(FAULTS).map(([name, fault]) => [name, () => fault(run, random)]);

  async function liveAndDie() {
    if (random.below(EARLY) === 0) {
      await host.launch();
      await sleep((host.startUp * random.below(100)) / 100);
    } else {
      await host.start();
      await trial.live(Object.fromEntries(faults));
    }
    await host.stop('SIGKILL');
  }

  await Promise.all([
    trial.killAgainAndAgain(liveAndDie, () => host.start()),
    ...games.map((game, index) => playGames(run, game, quickRandom(trial.terms.seed + index + 1))),
  ]);
  while (jobsOnDisk(database) > 0) await sleep(100);
  await host.stop('SIGTERM');
  host.close();
  assert.deepEqual(peek(database, 'PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  await trial.auditAndReport(database);
}
