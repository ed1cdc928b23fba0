import type Sqlite from 'better-sqlite3';
import { pick, quickRandom } from '../src/engine/random.ts';
import { textOf, type Person } from '../src/sandbox/index.ts';
import { pastGameId, pastGameWriter } from '../test/support/past-games.ts';
import { processorTime } from './compiled.ts';
import { median, ms, times, whole, type Figure } from './figures.ts';
import { nameFor, PLAYERS } from './games.ts';
import type { Session, Town, Venue } from './town.ts';

const TARGET_MS = 50;
const REPEATS = 40;
const GAMES_PER_MEMBER = 20;
const GAME_GAP_MS = 600_000;

/** The worst case: every game was played in one server, and one user was in them all. */
export function addPastGames(
  db: Sqlite.Database,
  town: Town,
  count: number,
  { guildId, players: [regular] }: Venue,
): void {
  const random = quickRandom(1);
  const original = db.prepare<[string], { record: string; state: string }>(
    'SELECT record, state FROM originals."Table" WHERE game = ?',
  );
  const write = pastGameWriter(db, (game) => original.get(game));
  const members = Array.from({ length: count / GAMES_PER_MEMBER }, (_, number) => number);
  const scores = Array.from({ length: 200 }, (_, score) => score);
  for (let number = 0; number < count; number++) {
    const { game } = pick(random, town.originals);
    const first = pick(random, members);
    const others = Array.from({ length: PLAYERS - 1 }, (_, place) => ({
      id: String(first + place),
      name: nameFor(first + place),
    }));
    write({
      id: pastGameId(number),
      game: game.id,
      variant: pick(random, game.variants).id,
      guildId,
      company: 'people',
      score: pick(random, scores),
      at: Date.now() - (count - number) * GAME_GAP_MS,
      people: [regular, ...others].map(({ id, name }) => ({
        userId: id,
        name,
        won: pick(random, [true, false]),
        bots: false,
      })),
    });
  }
}

/** Each gives whether the answer was the right one. */
const REQUESTS: Record<string, (regular: Person, channel: string, count: number) => Promise<boolean>> = {
  '`/stats`': async (regular, channel) =>
    textOf((await regular.command(channel, 'stats')).message).includes(regular.name),
  '`/replay` suggestions, nothing typed': async (regular, channel) =>
    (await regular.autocomplete(channel, 'replay', 'game')).length === 25,
  '`/replay` suggestions, no match': async (regular, channel) =>
    (await regular.autocomplete(channel, 'replay', 'game', 'no such game')).length === 0,
  '`/replay` suggestions, the middle one by number': async (regular, channel, count) =>
    (await regular.autocomplete(channel, 'replay', 'game', String(count / 2)))[0].value ===
    pastGameId(count / 2 - 1),
};

async function timeRequests({ bot }: Session, { players: [regular], channel }: Venue, count: number) {
  const taken: { wall: number; main: number }[] = [];
  for (const [what, ask] of Object.entries(REQUESTS)) {
    await ask(regular, channel, count);
    const before = processorTime(bot.pid).main;
    const waits: number[] = [];
    while (waits.length < REPEATS) {
      const began = performance.now();
      if (!(await ask(regular, channel, count))) throw new Error(`${what} gave the wrong answer`);
      waits.push(performance.now() - began);
    }
    taken.push({ wall: median(waits), main: (processorTime(bot.pid).main - before) / REPEATS });
  }
  return taken;
}

/** What looks back over finished games, with some stored and with ten times as many. */
export async function growth({ town, quick }: { town: Town; quick: boolean }): Promise<Figure[]> {
  const [venue] = town.venues;
  const counts = quick ? [1000, 10_000] : [10_000, 100_000];
  const runs: Awaited<ReturnType<typeof timeRequests>>[] = [];
  for (const count of counts) {
    const database = await town.store(1, (db) => addPastGames(db, town, count, venue));
    runs.push(await town.withBot(database, (session) => timeRequests(session, venue, count)));
  }
  return Object.keys(REQUESTS).map((what, index) => {
    const [few, many] = runs.map((run) => run[index]);
    const shown = ({ wall, main }: typeof few) => `${ms(wall)} (main thread ${ms(main)})`;
    return {
      what: `${what}, ${whole(counts[0])} past games`,
      figure: `${shown(few)}; with ${whole(counts[1])}, ${shown(many)}: ${times(many.main / few.main)}`,
      target: `under ${TARGET_MS} ms with both`,
      met: [few, many].every(({ wall, main }) => Math.max(wall, main) < TARGET_MS),
    };
  });
}
