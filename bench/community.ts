import type Sqlite from 'better-sqlite3';
import { textOf, type Message, type Person } from '../src/sandbox/index.ts';
import { control, controlFor } from '../test/support/players.ts';
import { processorTime } from './compiled.ts';
import { median, ms, times, whole, type Figure } from './figures.ts';
import { addPastGames } from './growth.ts';
import { outboxEmpty } from './playing.ts';
import type { Session, Town } from './town.ts';

const WARM_UP = 40;
const REPEATS = 100;
const ENTRANTS = 8;
const WITHIN = 1.2;

/** A few games fill every screen as a great many do, which tells the cost of showing them from that of size. */
const SIZES = [
  { open: 0, finished: 0 },
  { open: 12, finished: 100 },
  { open: 500, finished: 10_000 },
];
type Size = (typeof SIZES)[number];

function strangersIn({ sandbox }: Town) {
  const server = sandbox.addServer('Strangers', { channels: ['home'], members: [] });
  const [home] = server.channels;
  const members = Array.from({ length: ENTRANTS }, (_, number) =>
    sandbox.addUser(`Member ${number}`, { server }),
  );
  for (const manager of members.slice(-2)) server.addMember(manager, { manager: true });
  const threads = Array.from({ length: SIZES.at(-1).open }, (_, number) =>
    sandbox.addThread(home, `Table ${number}`),
  );
  return { guildId: server.id, home, members, threads };
}
type Strangers = ReturnType<typeof strangersIn>;

/** Moves the stored games into the home channel's threads, and turns every other one back into a lobby with room. */
function addOpenGames(db: Sqlite.Database, { guildId, threads }: Strangers): void {
  const move = db.prepare(
    `UPDATE "Table" SET guildId = @guildId, channelId = @thread, openIn = @thread, waitingSince = updatedAt WHERE id = @id`,
  );
  const reopen = db.prepare(
    `UPDATE "Table" SET status = 'lobby', advert = 'lobby', state = NULL, wakeAt = NULL, record = ? WHERE id = ?`,
  );
  const rows = db.prepare<[], { id: string; record: string }>('SELECT id, record FROM "Table"').all();
  for (const [index, { id, record }] of rows.entries()) {
    const stored = JSON.parse(record);
    const participants = stored.participants.slice(0, 3).map((one: object) => ({ ...one, wait: null }));
    if (index % 2) reopen.run(JSON.stringify({ ...stored, play: null, participants }), id);
    move.run({ id, guildId, thread: threads[index] });
  }
}

function fill(db: Sqlite.Database, town: Town, strangers: Strangers, { finished }: Size): void {
  const { guildId, home, members } = strangers;
  db.prepare('INSERT INTO Server (id, settings) VALUES (?, ?)').run(
    guildId,
    JSON.stringify({ home: { channelId: home, forum: false } }),
  );
  addOpenGames(db, strangers);
  addPastGames(db, town, finished, { ...town.venues[0], guildId, players: members });
  // A game's set-up is what counts it, and its players, in the server's figures.
  db.exec(
    `INSERT INTO Move (tableId, number, text, rulesVersion, saveVersion, events, posted, at)
     SELECT id, 0, '', 1, 1, CAST('[]' AS BLOB), 1, unixepoch(updatedAt) * 1000 FROM "Table" WHERE status = 'finished';
     INSERT INTO Rating (guildId, userId, game, name, mu, sigma, games, change, form)
     SELECT guildId, userId, game, name, 20 + 10.0 * sum(won) / sum(played), 3, sum(played), 0, '[]'
     FROM Tally WHERE userId <> '' GROUP BY guildId, userId, game`,
  );
}

/** Each is asked by a member of its own, to stay within the rate limit, and says if the answer was the right one. */
const REQUESTS: Record<string, { member: number; right: (answer: Message, size: Size) => boolean }> = {
  find: { member: 1, right: (answer, { open }) => Boolean(controlFor(answer, 'enter')) === open > 0 },
  'server games': {
    member: -1,
    right: (answer, { open }) => textOf(answer).includes(open > 0 ? `${open} open` : 'No game'),
  },
  'server setup': { member: -2, right: (answer) => answer.components.length > 0 },
  stats: {
    member: 0,
    right: (answer, { finished }) => finished === 0 || textOf(answer).includes('Member 0'),
  },
  'league standings': { member: 2, right: (answer) => answer.attachments.length === 1 },
};

async function startLeague(session: Session, { home, members }: Strangers): Promise<void> {
  const organiser = members.at(-1);
  const { message } = await organiser.command(home, 'league create', { game: 'plague', weeks: 4 });
  for (const member of members) await member.command(home, 'league join');
  await organiser.press(message, control('league-hurry'));
  await outboxEmpty(session);
}

async function timeRequest({ bot }: Session, ask: () => Promise<void>) {
  const waits: number[] = [];
  let before = 0;
  for (let count = -WARM_UP; count < REPEATS; count++) {
    if (count === 0) before = processorTime(bot.pid).main;
    const began = performance.now();
    await ask();
    waits.push(performance.now() - began);
  }
  return { wall: median(waits.slice(WARM_UP)), main: (processorTime(bot.pid).main - before) / REPEATS };
}

async function timeRequests(session: Session, strangers: Strangers, size: Size) {
  const taken: Awaited<ReturnType<typeof timeRequest>>[] = [];
  for (const [path, { member, right }] of Object.entries(REQUESTS)) {
    if (path === 'league standings') await startLeague(session, strangers);
    const person: Person = strangers.members.at(member);
    const ask = async () => {
      const { message } = await person.command(strangers.home, path);
      if (!right(message, size)) throw new Error(`/${path} gave the wrong answer: ${textOf(message)}`);
    };
    taken.push(await timeRequest(session, ask));
  }
  return taken;
}

/** What a server of strangers asks for, when it is empty, when it has a few games and when it has a great many. */
export async function community({ town }: { town: Town }): Promise<Figure[]> {
  const strangers = strangersIn(town);
  const runs: Awaited<ReturnType<typeof timeRequests>>[] = [];
  for (const size of SIZES) {
    const database = await town.store(size.open, (db) => fill(db, town, strangers, size));
    runs.push(await town.withBot(database, (session) => timeRequests(session, strangers, size)));
  }
  const { open, finished } = SIZES.at(-1);
  return Object.keys(REQUESTS).map((path, index) => {
    const [empty, few, many] = runs.map((run) => run[index]);
    const beside = (other: typeof many) => `${ms(other.main)}: ${times(many.main / other.main)}`;
    return {
      what: `\`/${path}\`, ${whole(open)} open and ${whole(finished)} finished games`,
      figure: `${ms(many.wall)} (main thread ${ms(many.main)}); with a few, ${beside(few)}; with none, ${beside(empty)}`,
      target: `within ${WITHIN}× of none`,
      met: many.main <= WITHIN * empty.main,
    };
  });
}
