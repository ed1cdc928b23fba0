import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Logger } from 'pino';
import { startBot, type Bot, type BotSettings } from '../app.ts';
import type { Line } from '../discord/gateway/connection.ts';
import { WAITS } from '../discord/gateway/waits.ts';
import { counted, type Game } from '../engine/index.ts';
import { freshSeed } from '../engine/random.ts';
import { awakeClock } from '../health/awake-clock.ts';
import { Troubles } from '../health/troubles.ts';
import { requireNotVanished } from '../store/sqlite/backup.ts';
import { isPostgres } from '../store/address.ts';
import type { Database } from '../store/database.ts';
import { openDatabase } from '../store/open.ts';
import { countMatches } from '../store/matches.ts';
import { localWorker } from '../workers/tasks.ts';
import { TASKS_PER_THREAD, workerPool } from '../workers/pool.ts';
import { keepBackups } from './backups.ts';
import { alertPath, sandboxPath } from './database-url.ts';
import { createLog } from './log.ts';
import { UsageProblem } from './problem.ts';
import { progress } from './progress.ts';
import { shardingOf } from './sharding.ts';
import { databaseAddress, databasePath, type Settings } from './settings.ts';
import { openPacks } from './pack/library.ts';

type Undo = () => unknown;

async function useDatabase(address: string, undo: Undo[]): Promise<Database> {
  const db = await openDatabase(address, Date.now(), progress('Upgrading the database'));
  undo.push(() => db.close());
  console.log(`Database: ${db.name} (${counted(await countMatches(db), 'game')})`);
  return db;
}

async function runBot(
  games: readonly Game[],
  settings: Settings,
  db: Database,
  place: Line & Pick<BotSettings, 'alertFile'>,
  { undo, fail, log, troubles }: Run,
): Promise<Bot> {
  const { WORKER_THREADS: threads, METRICS_PORT: port } = settings;
  let online = (): boolean => false;
  const monitor =
    port === undefined
      ? undefined
      : await (
          await import('./monitor.ts')
        ).startMonitor(settings.METRICS_HOST, port, { db, troubles, online: () => online() });
  if (monitor) {
    undo.push(() => monitor.close());
    console.log(`Health and metrics: ${monitor.url}/healthz and /metrics`);
  }
  const worker =
    threads === 0 ? localWorker(games) : workerPool(new URL('worker-thread.js', import.meta.url), threads);
  // A signal may come before there is a bot to close it.
  undo.push(() => worker.close());
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'A promise failed unobserved'));

  const bot = await startBot({
    ...place,
    db,
    games,
    packs: openPacks(games, settings, log),
    worker,
    tasksAtOnce: TASKS_PER_THREAD * Math.max(1, threads),
    log,
    troubles,
    limits: {
      gamesPerUser: settings.MAX_GAMES_PER_USER,
      gamesPerServer: settings.MAX_GAMES_PER_SERVER,
      daysAfterRemoval: settings.DELETE_SERVER_DATA_AFTER_DAYS,
    },
    operator: { contact: settings.OPERATOR_CONTACT, privacyUrl: settings.PRIVACY_URL },
    perMinute: settings.RATE_LIMIT_PER_MINUTE,
    waits: WAITS,
    now: Date.now,
    awake: awakeClock(),
    newSeed: freshSeed,
    onAcknowledged: (milliseconds) => monitor?.onAcknowledged(milliseconds),
    onDrawn: (milliseconds) => monitor?.onDrawn(milliseconds),
    onOverload: (shed) => monitor?.onOverload(shed),
    onFatal: fail,
  });
  undo.push(() => bot.stop());
  online = () => bot.online();
  return bot;
}

interface Run {
  /** What to close, last first, however the run ends. */
  readonly undo: Undo[];
  readonly fail: (problem: Error) => void;
  readonly log: Logger;
  readonly troubles: Troubles;
}

/** Runs until a signal or a fatal problem, then shuts down in order. */
async function untilStopped(settings: Settings, begin: (run: Run) => Promise<void>): Promise<void> {
  const undo: Undo[] = [];
  const log = createLog(settings.LOG_LEVEL);
  try {
    await new Promise<void>((stop, fail) => {
      for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop());
      begin({ undo, fail, log, troubles: new Troubles(log) }).catch(fail);
    });
    console.log('Stopping.');
  } finally {
    for (const step of undo.reverse()) await step();
  }
}

export function startLive(games: readonly Game[], settings: Settings, token: string): Promise<void> {
  return untilStopped(settings, async (run) => {
    const address = databaseAddress(settings, process.cwd());
    const inFile = !isPostgres(address);
    const file = databasePath(settings, process.cwd());
    if (inFile) requireNotVanished(file);
    else mkdirSync(dirname(file), { recursive: true });
    const db = await useDatabase(address, run.undo);
    const sharding = shardingOf(settings);
    const place = {
      token,
      apiUrl: settings.DISCORD_API_URL,
      sharding,
      requestsPerSecond: settings.DISCORD_REQUESTS_PER_SECOND,
      alertFile: alertPath(file, sharding),
    };
    const bot = await runBot(games, settings, db, place, run);
    if (inFile) run.undo.push(keepBackups(address, run));
    console.log(`Invite the bot to a server: ${bot.invite}`);
    console.log(`Ready: ${bot.name} is online. Try /game new in Discord.`);
  });
}

export function startSandboxed(games: readonly Game[], settings: Settings): Promise<void> {
  return untilStopped(settings, async (run) => {
    const live = databasePath(settings, process.cwd());
    const db = await useDatabase(sandboxPath(live, '.db'), run.undo);
    const { startSandbox } = await import('../sandbox/index.ts');
    const port = settings.SANDBOX_PORT;
    const taught = games.find(({ lesson }) => lesson);
    const sandbox = await startSandbox({
      port,
      history: false,
      file: sandboxPath(live, '.chat'),
      firstStep: taught && { label: 'Learn a game in five minutes', command: `/learn game:${taught.id}` },
      suggestedCommand: '/game new',
    }).catch((error: unknown) => {
      const taken = error instanceof Error && 'syscall' in error && error.syscall === 'listen';
      throw taken
        ? new UsageProblem(
            `Port ${port} is not free. Set SANDBOX_PORT to another, or to 0 to have one picked.`,
          )
        : error;
    });
    run.undo.push(() => sandbox.close());
    await runBot(games, settings, db, { token: sandbox.token, apiUrl: sandbox.apiUrl }, run);
    console.log(`Ready: the sandbox is at ${sandbox.url}`);
    if (!settings.DISCORD_TOKEN)
      console.log('To play on Discord instead, set DISCORD_TOKEN. docs/running.md says how.');
  });
}
