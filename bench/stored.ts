import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { quickRandom } from '../src/engine/random.ts';
import { textOf } from '../src/sandbox/index.ts';
import { dailyPath } from '../src/store/sqlite/daily-backups.ts';
import { processorTime } from './compiled.ts';
import { median, megabytes, ms, times, whole, type Figure } from './figures.ts';
import { outboxEmpty, poiseAll, press } from './playing.ts';
import type { Session, Town, Venue } from './town.ts';

const TARGET_KB = 25;
const TARGET_RATIO = 1.2;
const TABLES = 40;
const PAST_GAMES_EACH = 9;

/** Gives each running game's players earlier games in the same channel, each a closed copy with its whole history. */
function addPast(db: Sqlite.Database): void {
  const move = 'number, participant, seat, text, rulesVersion, saveVersion, events, snapshot, posted, at';
  db.exec('CREATE TEMP TABLE running AS SELECT id FROM main."Table"');
  for (let copy = 1; copy <= PAST_GAMES_EACH; copy++)
    db.exec(
      `INSERT INTO main."Table" (id, game, pack, status, guildId, channelId, version, record, state, updatedAt)
       SELECT 'p${copy}' || id, game, pack, 'finished', guildId, channelId, version, record, state, updatedAt
       FROM main."Table" WHERE id IN running;
       INSERT INTO main.Result SELECT 'p${copy}' || id, guildId, game, record ->> 'variant', 'people', 1, NULL
       FROM main."Table" WHERE id IN running;
       INSERT INTO main.Member (tableId, userId, name, seated, bots)
       SELECT 'p${copy}' || tableId, userId, name, seated, bots FROM main.Member WHERE tableId IN running;
       INSERT INTO main.Move (tableId, interactionId, ${move})
       SELECT 'p${copy}' || tableId, 'p${copy}' || interactionId, ${move} FROM main.Move WHERE tableId IN running`,
    );
}

/** Or the daily backup could fall in one round and not in another. */
function withTodaysBackup(database: string): string {
  const backup = dailyPath(database, Date.now());
  mkdirSync(dirname(backup), { recursive: true });
  writeFileSync(backup, '');
  return database;
}

/** The processor time of the bot's main thread, where the database is, for each of these in turn. */
async function costOfEach<T>(session: Session, items: readonly T[], ask: (item: T) => Promise<unknown>) {
  const before = processorTime(session.bot.pid).main;
  for (const item of items) await ask(item);
  await outboxEmpty(session);
  return (processorTime(session.bot.pid).main - before) / items.length;
}

async function listGames({ players, channel }: Venue, seat: number): Promise<void> {
  const { message } = await players[seat].command(channel, 'games');
  if (!textOf(message).includes(channel)) throw new Error('/games gave the wrong answer');
}

async function costs(session: Session, venues: readonly Venue[], round: number) {
  const start = processorTime(session.bot.pid).all;
  const poised = await poiseAll(session, venues, quickRandom(round));
  const players = venues.flatMap((venue) => venue.players.map((_, seat) => ({ venue, seat })));
  return {
    start,
    press: await costOfEach(session, poised.filter(Boolean), (one) => press(session, one)),
    games: await costOfEach(session, players, ({ venue, seat }) => listGames(venue, seat)),
  };
}

type Costs = Awaited<ReturnType<typeof costs>>;

const ROWS: Record<keyof Costs, string> = { start: 'Start to ready', press: 'A press', games: '`/games`' };

/** The size of the load's games. Then the same work with only the games being played, and among ten times the load's. */
export async function stored({ town, quick }: { town: Town; quick: boolean }): Promise<Figure[]> {
  const count = town.venues.length;
  let bytes = 0;
  const few = withTodaysBackup(await town.store(TABLES));
  const many = withTodaysBackup(
    await town.store(count, (db) => {
      bytes =
        Number(db.pragma('page_count', { simple: true })) * Number(db.pragma('page_size', { simple: true }));
      addPast(db);
    }),
  );
  const runs = new Map<string, Costs[]>([few, many].map((database) => [database, []]));
  for (let round = 0; round < (quick ? 1 : 3); round++)
    for (const database of round % 2 ? [many, few] : [few, many])
      runs
        .get(database)
        .push(await town.withBot(database, (session) => costs(session, town.venues.slice(0, TABLES), round)));
  const all = `${whole(count * (PAST_GAMES_EACH + 1))} games`;
  const { size } = statSync(many);
  rmSync(many);

  const kilobytes = bytes / count / 1000;
  return [
    {
      what: 'Database, with history',
      figure: `${kilobytes.toFixed(1)} KB a game; ${megabytes(size)} for ${all}`,
      target: `${TARGET_KB} KB`,
      met: kilobytes <= TARGET_KB,
    },
    ...Object.entries(ROWS).map(([key, what]) => {
      const [small, large] = [few, many].map((database) => median(runs.get(database).map((run) => run[key])));
      return {
        what: `${what}, ${all}`,
        figure: `${ms(large)}; with ${TABLES}, ${ms(small)}: ${times(large / small)}`,
        target: `within ${TARGET_RATIO}×`,
        met: large <= TARGET_RATIO * small,
      };
    }),
  ];
}
