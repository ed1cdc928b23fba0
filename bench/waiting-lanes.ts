import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSandbox } from '../src/sandbox/index.ts';
import { SqliteDatabase } from '../src/store/sqlite/database.ts';
import { addJobs } from '../src/store/jobs.ts';
import { MINUTE } from '../src/users/calendar.ts';
import { build, launchBot } from '../test/support/process.ts';
import { processorTime } from './compiled.ts';

const SECONDS = 20;
const JOBS_BEHIND = 2;

/** The share of a core, in per cent, that the real bot takes while this many lanes wait to try again. */
async function costOf(lanes: number): Promise<number> {
  const cwd = mkdtempSync(join(tmpdir(), 'deadletter-lanes-'));
  const db = await SqliteDatabase.open(join(cwd, 'data/deadletter.db'), Date.now());
  const waits = [20 * MINUTE, ...Array<number>(JOBS_BEHIND).fill(0)];
  await db.write(async (tx) => {
    for (let lane = 0; lane < lanes; lane++) {
      const jobs = waits.map((wait) => ({
        lane: `channel:${lane}`,
        payload: '{}',
        dueAt: new Date(Date.now() + wait),
      }));
      await addJobs(tx, String(lane), jobs);
    }
    await tx.job.updateMany({ where: { dueAt: { gt: new Date() } }, data: { attempts: 12 } });
  });
  await db.close();
  const sandbox = await startSandbox();
  const bot = await launchBot(sandbox, { cwd });
  // Until the pictures have warmed up.
  await sleep(15_000);
  const before = processorTime(bot.pid).all;
  await sleep(SECONDS * 1000);
  const cost = (processorTime(bot.pid).all - before) / SECONDS / 10;
  await bot.kill();
  await sandbox.close();
  rmSync(cwd, { recursive: true });
  return cost;
}

await build();
for (const lanes of [0, 500]) console.log(`${lanes} waiting lanes: ${await costOf(lanes)}% of a core`);
