import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { leagueFrom, type League } from '../src/community/leagues/record.ts';
import { quickRandom } from '../src/engine/random.ts';
import { startSandbox, textOf, type Person } from '../src/sandbox/index.ts';
import { DAY, HOUR } from '../src/users/calendar.ts';
import { jobsOnDisk, peek } from '../test/reliability/peek.ts';
import { control, tapAny, offersMoves } from '../test/support/players.ts';
import { build } from '../test/support/process.ts';
import { says } from '../test/support/says.ts';
import { auditLeague } from './league-audit.ts';
import { LeagueHost } from './league-host.ts';
import { whole } from './whole.ts';

const PLAYERS = 40;
const WEEKS = 4;
const OUTAGE = 9 * DAY;

const { kills, seed } = new Command('npm run league --')
  .description(
    `Run a league of ${PLAYERS} from sign-up to the end on a moved clock, while killing the real bot`,
  )
  .option(
    '--kills <count>',
    'how many times to kill it as each round closes, and again as the next opens',
    whole,
    3,
  )
  .option('--seed <number>', 'decides the points at which it is killed', whole, 1)
  .parse()
  .opts<{ kills: number; seed: number }>();

await build();
const began = performance.now();
const random = quickRandom(seed);
const cwd = mkdtempSync(join(tmpdir(), 'deadletter-league-'));
const clock = { ahead: 0 };
const sandbox = await startSandbox({
  now: () => Date.now() + clock.ahead,
  deadlineMs: 600_000,
  timeoutMs: 600_000,
});
const host = new LeagueHost(sandbox, cwd, clock, random);
const { channel, manager } = sandbox;
process.on('exit', () => host.close());
console.error(`Working in ${cwd}, which is kept if anything fails`);

const stored = (): League => leagueFrom(peek(host.database, 'SELECT * FROM League')[0]);
const round = () => stored().rounds.at(-1);
const isOpened = (number: number) => (): boolean =>
  stored().rounds.length === number &&
  round().tables.every(({ match }) => match) &&
  jobsOnDisk(host.database) === 0;

async function say(person: Person, path: string, values = {}) {
  return (await person.command(channel, path, values)).message;
}

/** Everyone who is awaited in a game plays, until each but the `absent` has taken two turns or the game cannot go on. */
async function playSomeTurns(channelId: string, absent: Person): Promise<void> {
  for (;;) {
    const [{ record }] = peek(host.database, `SELECT record FROM "Table" WHERE channelId = '${channelId}'`);
    const people = JSON.parse(record).participants.filter(
      ({ userId, presence }) => userId && userId !== absent.id && presence === 'seated',
    );
    const next = people.find(({ wait }) => wait);
    if (!next || people.every(({ turns }) => turns.taken >= 2)) return;
    const person = sandbox.user(next.userId);
    const { message: panel } = await person.command(channelId, 'play');
    if (offersMoves(panel)) await tapAny(person, panel, random);
  }
}

async function playRound(absent: Person): Promise<void> {
  const play = async () => {
    for (const { match } of round().tables) await playSomeTurns(match.channelId, absent);
    await host.settled();
  };
  await play();
  // The absent player's deadline passes, which lets the rest of their table play.
  await host.passTo(host.now() + DAY + HOUR);
  await host.until(
    'deadlines',
    () =>
      peek(host.database, `SELECT id FROM "Table" WHERE wakeAt < '${new Date(host.now()).toISOString()}'`)
        .length === 0,
  );
  await host.settled();
  await play();
}

const players = Array.from({ length: PLAYERS }, (_, index) =>
  sandbox.addUser(index === 7 ? '=1+1' : `Player ${index + 1}`),
);
const [absent, quitter, forgotten] = players;
const late = sandbox.addUser('Latecomer');

await host.start();
await say(manager, 'league create', { game: 'hide', weeks: WEEKS });
for (const [index, player] of players.entries()) {
  assert.match(textOf(await say(player, 'league join')), says('league-joined'));
  if (index !== PLAYERS / 2) continue;
  await host.kill();
  await host.start();
}
await host.passTo(stored().startsAt);

for (let number = 1; number <= WEEKS; number++) {
  await host.killUntil(`round ${number} to open`, kills, isOpened(number));
  console.error(`Round ${number}: ${round().tables.length} tables, after ${host.kills} kills`);
  if (number === 1) await say(late, 'league join');
  await playRound(absent);
  if (number === 2) {
    await quitter.press(await say(quitter, 'league leave'), control('league-quit'));
    const { closesAt } = round();
    await host.kill();
    await host.start(OUTAGE);
    await host.until('the round to be extended', () => round().closesAt > closesAt);
    assert.equal(stored().rounds.length, number, 'an outage cost a round');
  }
  if (number === 3) {
    const { message } = await forgotten.press(await say(forgotten, 'privacy'), control('forget'));
    await forgotten.press(message, control('forget', 'sure'));
  }
  await host.passTo(round().closesAt);
  await host.killUntil(
    `round ${number} to close`,
    kills,
    () => stored().over || stored().rounds.length > number,
  );
}
await host.killUntil('the last posts', 1, () => jobsOnDisk(host.database) === 0);

const [file] = (await say(late, 'league standings', { csv: true })).attachments;
await host.kill();
const summary = auditLeague(
  { sandbox, database: host.database, league: stored(), csv: String(sandbox.bytesOf(file)) },
  { absent, quitter, forgotten, late },
);
await sandbox.close();
rmSync(cwd, { recursive: true });
console.table(summary);
console.log(
  `${host.kills} kills in ${Math.round((performance.now() - began) / 1000)} s (seed ${seed}): every round opened once, and every game was rated once.`,
);
