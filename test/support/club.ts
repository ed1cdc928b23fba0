import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { createLog } from '../../src/cli/log.ts';
import { startBot, type Bot, type BotSettings } from '../../src/app.ts';
import { WAITS, type Waits } from '../../src/discord/gateway/waits.ts';
import type { Game } from '../../src/engine/index.ts';
import { games as allGames } from '../../src/games/index.ts';
import { Troubles } from '../../src/health/troubles.ts';
import { startSandbox, textOf, type Person, type SandboxOptions } from '../../src/sandbox/index.ts';
import type { Database } from '../../src/store/database.ts';
import { openDatabase } from '../../src/store/open.ts';
import type { Shards } from '../../src/store/shards.ts';
import { lastGameIn, openMatchIn } from '../../src/store/matches.ts';
import { localWorker, type Worker } from '../../src/workers/tasks.ts';
import { matchFrom } from '../../src/matches/model/match.ts';
import { lastDoor } from './last-door/game.ts';
import { openApiViolations } from './openapi.ts';
import { postsIn, startGame, type Start } from './players.ts';
import { scratchDatabase, scratchFolder } from './scratch.ts';
import { PackLibrary } from '../../src/packs/index.ts';
import { packByHash } from '../../src/store/packs.ts';

/** Monday 22 March 2027, noon UTC: six days before Europe's clocks go forward. */
export const MONDAY = Date.UTC(2027, 2, 22, 12);

export { scratchFolder };

interface ClubOptions {
  games?: readonly Game[];
  /** The owner's folder of packs. */
  packs?: string;
  /** Of everyone's app, and of the games that `begin` starts. */
  language?: string;
  seed?: number;
  database?: string;
  sharding?: Shards;
  perMinute?: number;
  patience?: number;
  mostOpen?: number;
  waits?: Partial<Waits>;
  onAcknowledged?: (milliseconds: number) => void;
  onOverload?: BotSettings['onOverload'];
  limits?: { gamesPerUser?: number; gamesPerServer?: number; daysAfterRemoval?: number };
  operator?: { contact?: string; privacyUrl?: string };
  /** The application's owner, who is the first of the people, gets DMs about troubles. */
  alerts?: boolean;
  choosing?: BotSettings['choosing'];
  sandbox?: SandboxOptions;
  worker?: (real: Worker) => Worker;
  /** The test brings about refusals or logged errors on purpose, and checks them itself. */
  faulty?: boolean;
}

interface Process {
  db: Database;
  bot: Bot;
  troubles: Troubles;
  stop(): Promise<void>;
}

/**
 * The real bot with real discord.js, a database and canvas, in this process, on a stand-in for Discord and a clock
 * that the test moves. When the test ends, every request must have been one that Discord would take.
 */
export async function openClub(options: ClubOptions = {}) {
  const { language, games = [...allGames, lastDoor], database = await scratchDatabase() } = options;
  let time = MONDAY;
  let awake = 0;
  /** How far the host's clock is ahead of Discord's. */
  let error = 0;
  let seed = options.seed ?? 1;
  const now = () => time;
  const logs: Record<string, unknown>[] = [];
  const log = createLog('debug', { write: (line) => logs.push(JSON.parse(line)) });
  const sandbox = await startSandbox({ now, deadlineMs: 20_000, ...options.sandbox });
  const processes = new Set<Process>();
  let running: Process | undefined;

  async function launch(sharding?: Shards): Promise<Process> {
    const troubles = new Troubles(log);
    const db = await openDatabase(database, time);
    const worker = localWorker(games);
    const bot = await startBot({
      token: sandbox.token,
      apiUrl: sandbox.apiUrl,
      sharding,
      db,
      games,
      packs: new PackLibrary(games, options.packs ?? join(dirname(database), 'packs'), now, () => undefined),
      worker: options.worker?.(worker) ?? worker,
      tasksAtOnce: 2,
      choosing: { effort: { redeals: 1, drafts: 1 }, daysAhead: 0, ...options.choosing },
      waits: { ...WAITS, check: 2 ** 30, identify: 0, ...options.waits },
      onDrawn: () => undefined,
      onOverload: options.onOverload,
      log,
      troubles,
      limits: { gamesPerUser: 50, gamesPerServer: 500, ...options.limits },
      operator: options.operator,
      alertFile: options.alerts ? `${database}.alerts` : undefined,
      perMinute: options.perMinute ?? 0,
      now: () => time + error,
      awake: () => awake,
      newSeed: () => createHash('sha256').update(String(seed++)).digest('hex'),
      // As generous as the deadline, or on a busy machine a deferral would race the reply and one be refused.
      patience: options.patience ?? 7000,
      mostOpen: options.mostOpen,
      onAcknowledged: options.onAcknowledged ?? (() => undefined),
      onFatal: (problem) => log.fatal({ err: problem }),
    });
    const launched = {
      db,
      bot,
      troubles,
      async stop() {
        processes.delete(launched);
        await bot.stop();
        await db.close();
      },
    };
    processes.add(launched);
    await bot.settle();
    return launched;
  }

  async function start() {
    running = await launch(options.sharding);
  }

  async function stop() {
    await running?.stop();
    running = undefined;
  }

  await start();
  onTestFinished(async () => {
    for (const one of processes) await one.stop();
    await sandbox.close();
    expect(openApiViolations(sandbox.requests)).toEqual([]);
    if (options.faulty) return;
    expect(sandbox.refusals.map(({ reason }) => reason)).toEqual([]);
    expect(logs.filter(({ level }) => Number(level) >= 40)).toEqual([]);
  });

  const club = {
    sandbox,
    database,
    logs,
    channel: sandbox.channel,
    people: [0, 1, 2, 3, 4, 5].map((index) => sandbox.user(index)),
    now,
    stop,
    start,
    db: () => running!.db,
    matches: () => running!.bot.matches,
    online: () => running!.bot.online(),
    troubles: () => running!.troubles,
    /** Starts another bot on the same database, as a second process would. */
    launch,
    async settle() {
      // One may leave work to another that has already settled.
      for (let round = 0; round < processes.size; round++)
        await Promise.all([...processes].map(({ bot }) => bot.settle()));
    },
    /** Moves the clock with the bot running. */
    async wait(duration: number) {
      await club.settle();
      time += duration;
      awake += duration;
      await club.settle();
    },
    /** The host sleeps for this long, with the bot frozen on it. The bot has yet to notice. */
    suspend(duration: number) {
      time += duration;
    },
    /** Sets the host's clock this far ahead of the true time. The bot has yet to notice. */
    setClock(ahead: number) {
      error = ahead;
    },
    /** The bot is down for this long. */
    async restart(downtime = 0) {
      await stop();
      time += downtime;
      await start();
    },
    async begin(game: string, players: readonly Person[], more: Partial<Start> = {}) {
      const chosen = { ...(language && { language }), ...more.options };
      const panel = await startGame({ game, players, channel: sandbox.channel, ...more, options: chosen });
      await club.settle();
      return panel;
    },
    /** Runs a command, lets the bot finish, and gives the text of its private reply. */
    async say(person: Person, path: string, values = {}, channel = sandbox.channel) {
      const { message } = await person.command(channel, path, values);
      await club.settle();
      expect(channel === person.dm || message.onlyFor === person.id, 'the reply is private').toBe(true);
      return textOf(message);
    },
    posts: (channel = sandbox.channel) => postsIn(sandbox.user(0), channel),
    lastPost: (channel = sandbox.channel) => club.posts(channel).at(-1),
    /** The stored match, for checks that no screen can make. */
    async match(channel = sandbox.channel) {
      const row = (await openMatchIn(club.db(), channel)) ?? (await lastGameIn(club.db(), channel));
      return matchFrom(row, games, await packByHash(club.db(), row.pack ?? ''));
    },
    async awaited(channel = sandbox.channel) {
      const { participants } = await club.match(channel);
      return participants.flatMap(({ wait, userId }) => (wait && userId ? [sandbox.user(userId)] : []));
    },
  };
  for (const person of language ? club.people : []) person.setLocale(language);
  return club;
}

export type Club = Awaited<ReturnType<typeof openClub>>;
