import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Game } from '../src/engine/index.ts';
import { startSandbox, type Person, type Sandbox } from '../src/sandbox/index.ts';
import { migrate } from '../src/store/sqlite/migrations.ts';
import { launchBot, MAIN, type Launched } from '../test/support/process.ts';
import { nameFor, PLAYERS } from './games.ts';
import { playOriginals, type Original } from './originals.ts';

const CHANNELS_PER_SERVER = 10;

/** As the Dockerfile and the systemd unit set them, unless the environment says otherwise. */
export const {
  MALLOC_ARENA_MAX = '1',
  NODE_OPTIONS = '--max-semi-space-size=1 --max-old-space-size=1024 --v8-pool-size=0',
} = process.env;

/** A channel with its own four players, who are part of the way through a copy of one original. */
export interface Venue {
  matchId: string;
  guildId: string;
  channel: string;
  players: Person[];
  original: Original;
  game: Game;
}

export interface TownOptions {
  venues: number;
  originalsPerGame: number;
  /** Where the bot is to write processor profiles. */
  profiles?: string;
}

/** A running bot, and a look into its database that tells the load generator whose turn it is. */
export interface Session {
  sandbox: Sandbox;
  bot: Launched;
  db: Sqlite.Database;
}

export function standIn(): Promise<Sandbox> {
  // A late answer is to be measured, not thrown away, so the deadlines are wide.
  return startSandbox({
    history: false,
    pictureBytes: 0,
    requestsPerSecond: 50,
    deadlineMs: 120_000,
    timeoutMs: 240_000,
  });
}

function settle(sandbox: Sandbox, originals: readonly Original[], count: number): Venue[] {
  const venues: Venue[] = [];
  while (venues.length < count) {
    const server = sandbox.addServer(`Server ${venues.length}`, { channels: [], members: [] });
    for (let room = 0; room < CHANNELS_PER_SERVER; room++) {
      const number = venues.length;
      const original = originals[number % originals.length];
      venues.push({
        matchId: (36 ** 8 + number).toString(36),
        guildId: server.id,
        channel: server.addChannel(`table-${room}`),
        players: Array.from({ length: PLAYERS }, (_, seat) =>
          sandbox.addUser(nameFor(number * PLAYERS + seat), { server }),
        ),
        original,
        game: original.game,
      });
    }
  }
  return venues;
}

/** Copies each venue's original, with its whole history, into that channel and under those players' names. */
function copyGames(db: Sqlite.Database, venues: readonly Venue[]): void {
  db.exec('INSERT INTO Pack SELECT * FROM originals.Pack');
  const recordOf = db.prepare<[string], string>('SELECT record FROM originals."Table" WHERE id = ?').pluck();
  const match = db.prepare(
    `INSERT INTO "Table" (id, game, pack, status, guildId, channelId, openIn, version, record, state, wakeAt, updatedAt)
     SELECT @matchId, game, pack, status, @guildId, @channel, @channel, version, @record, state, wakeAt, updatedAt
     FROM originals."Table" WHERE id = @from`,
  );
  const same = 'number, participant, seat, text, rulesVersion, saveVersion, events, snapshot, posted, at';
  const moves = db.prepare(
    `INSERT INTO Move (tableId, interactionId, ${same})
     SELECT @matchId, @matchId || '-' || number, ${same} FROM originals.Move WHERE tableId = @from`,
  );
  const restorePoints = db.prepare(
    `INSERT INTO RestorePoint SELECT @matchId, number, saveVersion, state FROM originals.RestorePoint WHERE tableId = @from`,
  );
  const member = db.prepare(
    'INSERT INTO Member (tableId, userId, name, seated, bots) VALUES (?, ?, ?, 1, 0)',
  );
  const user = db.prepare('INSERT INTO User (id, record) VALUES (?, ?)');
  for (const { matchId, guildId, channel, players, original } of venues) {
    const record = JSON.parse(recordOf.get(original.id));
    players.forEach(({ id, name }, place) => Object.assign(record.participants[place], { userId: id, name }));
    match.run({ matchId, guildId, channel, record: JSON.stringify(record), from: original.id });
    for (const rows of [moves, restorePoints]) rows.run({ matchId, from: original.id });
    for (const { id, name, dm } of players) {
      member.run(matchId, id, name);
      user.run(id, JSON.stringify({ dmChannelId: dm }));
    }
  }
}

/** The stand-in for Discord, filled with servers and players, and the means to run the built bot against it. */
export async function buildTown({ venues: count, originalsPerGame, profiles }: TownOptions) {
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-bench-'));
  const source = join(folder, 'originals.db');
  const running = new Set<Launched>();
  process.once('exit', () => {
    for (const bot of running) void bot.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  const originals = await playOriginals(source, originalsPerGame);
  const sandbox = await standIn();
  const venues = settle(sandbox, originals, count);
  let databases = 0;

  return {
    folder,
    sandbox,
    originals,
    venues,
    running,

    /** Makes a database that holds the games at the first so many venues, and gives its path. */
    async store(games: number, amend?: (db: Sqlite.Database) => void): Promise<string> {
      const path = join(folder, `${++databases}.db`);
      await migrate(path, Date.now());
      const db = new Sqlite(path);
      db.pragma('journal_mode = OFF');
      db.prepare('ATTACH ? AS originals').run(source);
      db.transaction(() => {
        copyGames(db, venues.slice(0, games));
        amend?.(db);
      })();
      db.pragma('main.journal_mode = WAL');
      db.close();
      return path;
    },

    /** Runs the bot, as it is shipped, for as long as `measure` takes. Whatever it complains of fails the run. */
    async withBot<Result>(database: string, measure: (session: Session) => Promise<Result>): Promise<Result> {
      const flags = profiles ? ['--cpu-prof', `--cpu-prof-dir=${profiles}`] : [];
      const bot = await launchBot(sandbox, {
        cwd: folder,
        command: [process.execPath, ...flags, MAIN],
        env: {
          DATABASE_URL: `file:${database}`,
          RATE_LIMIT_PER_MINUTE: '240',
          // The largest server has the usual 500 open games, and then a league's.
          MAX_GAMES_PER_SERVER: '600',
          MALLOC_ARENA_MAX,
          NODE_OPTIONS,
        },
      });
      running.add(bot);
      const db = new Sqlite(database, { readonly: true });
      try {
        const result = await measure({ sandbox, bot, db });
        const complaint = /^.*"level":(?:[456]0|"(?:warn|error|fatal)").*$/m.exec(bot.output.stdout);
        const refusal = sandbox.refusals.find(({ status }) => status !== 429);
        if (complaint || refusal) throw new Error(`The bot went wrong: ${complaint?.[0] ?? refusal.reason}`);
        return result;
      } finally {
        db.close();
        await bot.kill('SIGTERM');
        running.delete(bot);
      }
    },
  };
}

export type Town = Awaited<ReturnType<typeof buildTown>>;
