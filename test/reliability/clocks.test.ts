import { describe, expect, test, vi } from 'vitest';
import { rateLimiter } from '../../src/discord/interactions/rate-limit.ts';
import { awakeClock } from '../../src/health/awake-clock.ts';
import { message } from '../../src/language/index.ts';
import { EVERY_SERVER } from '../../src/store/shards.ts';
import { saveUptime } from '../../src/store/uptime.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { openClub, type Club } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { control } from '../support/players.ts';
import { says } from '../support/says.ts';
import { annAndBen, doorTurn, jobsLeft, POST, sketching } from './watch.ts';

const YEAR = 365 * DAY;

/** Ann has used two of her twelve hours. */
async function onTheClock() {
  const table = await annAndBen();
  await table.club.say(table.ann, 'game option', { name: 'deadline', value: '12h' });
  await table.club.wait(2 * HOUR);
  return table;
}

async function expectTakeoverIn(club: Club, time: number) {
  await club.settle();
  const { moves } = (await club.match()).play;
  await club.wait(time - MINUTE);
  expect((await club.match()).play.moves, 'too soon').toBe(moves);
  await club.wait(MINUTE);
  expect((await club.match()).play.moves, 'too late').toBeGreaterThan(moves);
}

const through = (kind) => async (club: Club) => {
  club.troubles().raise(kind, message('no-game-here'));
  await club.wait(20 * DAY);
  club.troubles().clear(kind);
};

const OUTAGES: [string, (club: Club) => unknown][] = [
  ['the host sleeps', (club) => club.suspend(20 * DAY)],
  ['the clock jumps forward', (club) => club.setClock(YEAR)],
  ['the bot is down', (club) => club.restart(20 * DAY)],
  ['a shard is down', through('gateway')],
  ['Discord bars the host', through('rest')],
  ['the database is lost', through('database')],
  ['the disk is full', through('disk')],
];

test.each(OUTAGES)('a deadline stands still while %s', async (_, outage) => {
  const { club } = await onTheClock();
  await outage(club);
  await club.settle();
  await club.restart();
  await expectTakeoverIn(club, 10 * HOUR);
});

test('a failed backup stops no deadline', async () => {
  const { club } = await onTheClock();
  club.troubles().raise('backup', message('no-game-here'));
  await expectTakeoverIn(club, 10 * HOUR);
});

test('an outage is not forgotten among the many that follow it', async () => {
  const { club } = await onTheClock();
  club.suspend(5 * DAY);
  const blinks = Array.from({ length: 2100 }, (_, index) => club.now() - 2100 + index);
  await Promise.all(blinks.map((at) => saveUptime(club.db(), { shards: EVERY_SERVER, from: at, until: at })));
  await club.restart();
  await expectTakeoverIn(club, 12 * HOUR);
});

describe('time asleep', () => {
  test('makes nobody absent, even before the heartbeat has noticed it', async () => {
    const { club, ann, ben } = await annAndBen();
    club.suspend(20 * DAY);
    expect(await club.say(ben, 'game replace', { player: ann.id })).toMatch(says('replace-too-soon'));
    await club.say(ben, 'game pause');
    expect((await club.match()).pause).toBeNull();
    club.suspend(20 * DAY);
    await club.settle();
    expect((await club.match()).votes).toHaveLength(1);
  });

  test('costs no host their lobby', async () => {
    const club = await openClub({ games: [lastDoor], worker: sketching });
    const [ann, ben] = club.people;
    await club.say(ann, 'game new', { game: 'door' });
    await club.say(ben, 'game join');
    club.suspend(20 * DAY);
    await club.settle();
    expect(club.lastPost().content).toMatch(says('news-lobby-idle'));
    club.suspend(20 * DAY);
    await club.wait(DAY);
    expect(await club.match()).toMatchObject({ host: 0, status: 'lobby' });
  });
});

describe.each<[string, (club: Club) => Promise<void>]>([
  ['while the bot runs', (club) => club.settle()],
  ['between two runs', (club) => club.restart()],
])('a clock that was a year fast, and is corrected %s,', (_, notice) => {
  async function aYearFast() {
    const table = await onTheClock();
    table.club.setClock(YEAR);
    await table.club.settle();
    const correct = () => (table.club.setClock(0), notice(table.club));
    return { ...table, correct };
  }

  test('holds up no post, reminder or nudge', async () => {
    const { club, ann, ben, faults, correct } = await aYearFast();
    await club.say(ann, 'game option', { name: 'deadline', value: 'off' });
    faults.serverError({ route: POST, times: Infinity });
    await doorTurn(ann, club.channel);
    await club.say(ann, 'game nudge');
    expect(await jobsLeft(club)).toBeGreaterThan(0);
    faults.clear();
    await correct();
    await club.wait(MINUTE);
    expect(await jobsLeft(club)).toBe(0);
    const calls = ben.notifications.length;
    await club.wait(DAY);
    expect(ben.notifications).toHaveLength(calls + 1);
    expect(await club.say(ann, 'game nudge')).toMatch(says('nudged'));
  });

  test('keeps a deadline that began before it', async () => {
    const { club, correct } = await aYearFast();
    await correct();
    await expectTakeoverIn(club, 10 * HOUR);
  });

  test('keeps a deadline and an absence that began under it', async () => {
    const { club, ann, ben, correct } = await aYearFast();
    await club.say(ben, 'settings', { away: '3d' });
    await doorTurn(ann, club.channel);
    await club.settle();
    await correct();
    await expectTakeoverIn(club, 3 * DAY + 12 * HOUR);
  });

  test('leaves no stored time of a match ahead', async () => {
    const { club, ann, ben, correct } = await aYearFast();
    await doorTurn(ann, club.channel);
    for (const step of ['nudge', 'pause', 'resume', 'pause']) await club.say(ann, `game ${step}`);
    await club.say(ben, 'game resume');
    await correct();
    const { game, state, ...record } = await club.match();
    expect([game.id, state === null, record.votes.length]).toEqual(['door', false, 1]);
    const times = JSON.stringify(record)
      .match(/(?<=[:[,])\d{13}\b/g)
      .map(Number);
    expect(Math.max(...times)).toBe(club.now());
  });

  test('does not make its game the last one played for a year', async () => {
    const { club, ann, ben, correct } = await aYearFast();
    const end = async () => {
      await ann.press((await ann.command(club.channel, 'game end')).message, control('end'));
      await club.settle();
    };
    await end();
    await correct();
    await club.begin('door', [ann, ben]);
    const { id } = await club.match();
    await end();
    expect(await club.match()).toMatchObject({ id, status: 'ended' });
  });
});

test('nobody waits over a minute for the rate limit, whatever the clock does', () => {
  let now = YEAR;
  const waitFor = rateLimiter(1, () => now);
  expect([waitFor('ann'), waitFor('ann')]).toEqual([0, 60]);
  now = 0;
  expect([waitFor('ann'), waitFor('ann')]).toEqual([0, 60]);
});

test('the awake clock runs by itself, and misses the time in which the process was stopped', ({
  onTestFinished,
}) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const awake = awakeClock(5000);
  vi.advanceTimersByTime(MINUTE);
  expect(awake()).toBe(MINUTE);
  const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + DAY);
  expect(awake()).toBe(MINUTE + 5000);
  later.mockRestore();
});
