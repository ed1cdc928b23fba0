import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { quickRandom } from '../src/engine/random.ts';
import { isMyTurn } from '../test/support/players.ts';
import { launchBot } from '../test/support/process.ts';
import { processorTime } from './compiled.ts';
import { median, ms, seconds, whole, type Figure } from './figures.ts';
import { nameFor } from './games.ts';
import { standIn } from './town.ts';

const MEMBERS = 10;
const OPENINGS_A_MINUTE = 1000;
const DAYS_READY = 3;

/** A new installation is asked for its first challenge. Once the coming days are chosen, a crowd opens today's. */
export async function daily({ quick }: { quick: boolean }): Promise<Figure[]> {
  const count = quick ? 100 : OPENINGS_A_MINUTE;
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-bench-'));
  const sandbox = await standIn();
  const crowd = Array.from({ length: count / MEMBERS }, (_, number) => {
    const server = sandbox.addServer(`Server ${number}`, { channels: [], members: [] });
    const channel = server.addChannel('general');
    return Array.from({ length: MEMBERS }, (_, place) => ({
      person: sandbox.addUser(nameFor(number * MEMBERS + place), { server }),
      channel,
    }));
  }).flat();
  const path = join(folder, 'daily.db');
  const bot = await launchBot(sandbox, { cwd: folder, env: { DATABASE_URL: `file:${path}` } });
  const db = new Sqlite(path, { readonly: true });
  const bytes = () =>
    Number(db.pragma('page_count', { simple: true })) * Number(db.pragma('page_size', { simple: true }));
  try {
    const first = await sandbox.user(0).command(sandbox.channel, 'daily');
    const chosen = db.prepare<[], string>('SELECT game FROM Daily ORDER BY day').pluck();
    for (let waited = 0; chosen.all().length < DAYS_READY; waited++) {
      if (waited > 900) throw new Error('The coming days were never chosen');
      await sleep(1000);
    }

    const before = { bytes: bytes(), ...processorTime(bot.pid) };
    const random = quickRandom(1);
    const answers = await Promise.all(
      crowd.map(async ({ person, channel }) => {
        await sleep(random.below((60_000 * count) / OPENINGS_A_MINUTE));
        return person.command(channel, 'daily');
      }),
    );
    const after = processorTime(bot.pid);
    const slowest = Math.max(...answers.map(({ acknowledgedMs }) => acknowledgedMs));
    const waits = answers.map(({ settledMs }) => settledMs);
    const panels = answers.filter(
      ({ message }) => isMyTurn(message) && message.attachments.length > 0,
    ).length;
    const what = `${whole(count)} openings of \`${chosen.get()}\``;
    return [
      {
        what: 'The first `/daily` of a new installation',
        figure: seconds(first.settledMs),
        target: 'a panel',
        met: isMyTurn(first.message),
      },
      {
        what: `${what}: slowest acknowledgement`,
        figure: `${seconds(slowest)}, at a load average of ${loadavg()[0].toFixed(1)}`,
        target: '3 s',
        met: slowest <= 3000,
      },
      {
        what: `${what}: panels`,
        figure: `${whole(panels)}; median ${seconds(median(waits))}, slowest ${seconds(Math.max(...waits))}`,
        target: whole(count),
        met: panels === count,
      },
      {
        what: `${what}: each costs`,
        figure: `${ms((after.all - before.all) / count)} of processor time (main thread ${ms((after.main - before.main) / count)}) and ${whole((bytes() - before.bytes) / count)} bytes`,
      },
    ];
  } finally {
    db.close();
    await bot.kill('SIGTERM');
    await sandbox.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
