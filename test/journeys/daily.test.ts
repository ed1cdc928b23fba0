import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { dailyPost, nextDailyPost } from '../../src/community/daily/boards.ts';
import { chosenDay } from '../../src/community/daily/days.ts';
import { trialsOf } from '../../src/engine/challenge/trials.ts';
import { games } from '../../src/games/index.ts';
import { DAY, HOUR, MINUTE, verify } from '../../src/matches/index.ts';
import { textOf, type Message, type Person } from '../../src/sandbox/index.ts';
import { deleteServer } from '../../src/store/servers.ts';
import { dailyPostScreen } from '../../src/ui/community/daily.ts';
import { workerPool } from '../../src/workers/pool.ts';
import { MONDAY, openClub, scratchFolder } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { controlFor, isMyTurn } from '../support/players.ts';

const TODAY = '2027-03-22';
const SCORED = /\d+, par \d+/;
const TO_MIDNIGHT = 12 * HOUR;

async function withDaily(ids = ['zeds'], options = {}) {
  const installed = games.filter(({ id }) => ids.includes(id));
  const club = await openClub({ games: installed, worker: fewPictures(1000), ...options });
  const services = () => ({ db: club.db(), games: installed, now: club.now });
  const chosen = () => chosenDay(services(), new Date(club.now()).toISOString().slice(0, 10));
  const open = async (person: Person, channel = club.channel) =>
    (await person.command(channel, 'daily')).message;
  const type = async (person: Person, { channelId }: Message, move: string) =>
    (await person.command(channelId, 'play', { move })).message;
  return {
    club,
    services,
    chosen,
    open,
    type,
    /** In Zeds, by doing as little as can be. */
    async finish(person: Person, panel: Message) {
      while (isMyTurn(panel)) {
        const moves = (await person.autocomplete(panel.channelId, 'play', 'move')).map(({ value }) => value);
        panel = await type(person, panel, moves.includes('end') ? 'end' : moves[0]);
      }
      return panel;
    },
    matchOf: (panel: Message) => controlFor(panel, 'hint').split(':')[1],
    days: async () =>
      (await club.db().read((tx) => tx.daily.findMany({ orderBy: { day: 'asc' } }))).map(
        ({ day, game }) => `${day} ${game}`,
      ),
    /** Gives someone a score without the play. */
    score: (person: Person, day: string, score: number | null, guildId?: string) =>
      club.db().write(async (tx) => {
        await tx.dailyAttempt.create({ data: { userId: person.id, day, game: 'zeds', score, won: false } });
        if (guildId)
          await tx.dailyEntry.create({ data: { guildId, day, userId: person.id, name: person.name } });
      }),
    board: (person: Person, channel = club.channel) => club.say(person, 'daily', { board: true }, channel),
  };
}

test.each(games.map(({ id }) => id))(
  "%s: the computer's moves score par, and the export verifies",
  async (id) => {
    const { club, chosen, open, type, matchOf, board } = await withDaily([id]);
    const [ann] = club.people;
    let panel = await open(ann);
    const { deal, par } = await chosen();
    const match = matchOf(panel);
    expect(textOf(panel)).toContain(`is **${par}**`);
    for (const { move } of trialsOf(deal).par.decisions) panel = await type(ann, panel, move);
    expect(textOf(panel)).toContain(`**${par}, par ${par}**`);
    expect(club.posts()).toEqual([]);
    const published = await board(ann);

    await club.wait(TO_MIDNIGHT + 2 * HOUR);
    const { message } = await ann.command(club.channel, 'game export', { game: match });
    const file = club.sandbox.bytesOf(message.attachments[0]).toString();
    expect(verify(games, file)).toMatchObject({
      kind: 'fair',
      message: expect.stringContaining(`score ${par}.`),
    });
    const hashes = verify(games, file).message.match(/[0-9a-f]{32,}/g);
    expect(hashes).toEqual(published.match(/[0-9a-f]{32,}/g));
    expect(hashes).toHaveLength(2);
    expect(verify(games, JSON.stringify({ ...JSON.parse(file), score: par + 1 })).kind).toBe('differs');
  },
);

test('there is one attempt, the same for all, with no hints, and sealed by every route until 02:00', async () => {
  const { club, chosen, open, finish, matchOf } = await withDaily();
  const [ann, bob] = club.people;
  const [first, again, bobs] = [await open(ann), await open(ann, ann.dm), await open(bob, bob.dm)];
  const match = matchOf(first);
  expect(matchOf(again)).toBe(match);
  expect(textOf(bobs)).toBe(textOf(first));
  expect(await club.say(ann, 'hint')).toMatch(/hints/i);
  const ending = await finish(ann, first);
  expect(textOf(await open(ann))).toMatch(SCORED);

  const routes = ['replay', 'export', 'review', 'board'].map((action) => `${action}:${match}`);
  const tries = async () => {
    const texts = [];
    for (const id of [...routes, `daily:${TODAY}:unscored`])
      texts.push(textOf((await ann.sendControl(ending, id).answer).message));
    return texts.map((text) => text.includes('stays closed'));
  };
  await club.wait(TO_MIDNIGHT + 2 * HOUR - 1);
  expect(await tries()).toEqual(Array(5).fill(true));
  const { seed } = await club.db().read((tx) => tx.daily.findUnique({ where: { day: TODAY } }));
  expect(JSON.stringify([club.sandbox.requests.map(({ body }) => body), club.logs])).not.toContain(seed);
  await club.wait(1);
  expect(await tries()).toEqual(Array(5).fill(false));
  expect((await chosen()).deal.seed).not.toBe(seed);
  expect(textOf((await ann.sendControl(ending, 'daily:2027-03-24').answer).message)).toContain(
    'no challenge',
  );
});

test('an attempt scores if it is finished by 02:00, and neither a later one nor a replay does', async () => {
  const { club, open, finish, board } = await withDaily();
  const [ann, bob, cat] = club.people;
  await open(ann);
  const bobs = await open(bob);
  await club.wait(TO_MIDNIGHT + HOUR);
  const reminder = await open(ann);
  expect(textOf(reminder)).toContain('unfinished');
  const resumed = (await ann.press(reminder, 'Carry on')).message;
  expect(textOf(await finish(ann, resumed))).toMatch(SCORED);
  const begun = await cat.sendControl(await open(cat), `daily:${TODAY}`).answer;
  expect(textOf(begun.message)).toContain('That day is over');

  await club.wait(HOUR);
  await bob.press(bobs, /^move:.*:end$/);
  const late = await finish(bob, bobs);
  expect(textOf(late)).toContain('too late');
  expect(textOf(await finish(bob, (await bob.press(late, 'Play unscored')).message))).toContain('not scored');
  expect(await board(bob)).not.toContain('Your bests');
  expect(await board(ann)).toContain('Your streak: 1.');
});

test('deleting your data takes you off the board, and buys no second attempt that day', async () => {
  const { club, open, finish, board } = await withDaily();
  const [ann, bob] = club.people;
  await finish(ann, await open(ann));
  expect(await board(bob)).toContain(ann.name);
  const { message } = await ann.command(club.channel, 'privacy');
  expect(textOf(message)).toContain('Daily challenges');
  await ann.press((await ann.press(message, /^forget/)).message, /^forget:sure/);
  expect(await board(bob)).not.toContain(ann.name);
  expect(readFileSync(club.database, 'latin1')).not.toContain(ann.id);

  await club.restart();
  expect(textOf(await open(ann))).toContain('You have had your attempt');
  await club.wait(TO_MIDNIGHT + 2 * HOUR);
  expect(await club.db().read((tx) => tx.dailyMark.count())).toBe(0);
  expect(isMyTurn(await open(ann))).toBe(true);
});

test('a result is on the boards where it was played or shared, and is shared once', async () => {
  const { club, services, open, finish, board } = await withDaily();
  const [ann, bob] = club.people;
  const { guildId } = (await open(bob), await club.db().read((tx) => tx.dailyEntry.findFirst()));
  const inDm = await finish(ann, await open(ann, ann.dm));
  expect(textOf((await ann.press(inDm, 'Share')).message)).toContain('Copy this');
  const ending = await open(ann);
  expect(await board(bob)).toContain('Nobody in this server');

  await ann.press(ending, 'Share');
  expect(textOf((await ann.press(ending, 'Share')).message)).toContain('already shared');
  await club.settle();
  expect(club.posts().map(textOf)).toEqual([
    expect.stringMatching(/scored \d+\. Par is \d+\.\n[🟩🟨🟥⬛]{8}/u),
  ]);
  expect(await board(bob)).toContain(`#1 ${ann.name}`);
  const { message: panel } = await bob.press(club.lastPost(), "Play today's");
  expect([panel.onlyFor, isMyTurn(panel)]).toEqual([bob.id, true]);

  expect(nextDailyPost(MONDAY)).toBe(MONDAY + TO_MIDNIGHT + 2 * HOUR);
  await club.wait(DAY);
  expect(dailyPostScreen(await dailyPost(services(), guildId)).cards[0].description).toContain(ann.name);
  await deleteServer(club.db(), guildId);
  expect((await dailyPost(services(), guildId)).yesterday).toBeUndefined();
});

test('equals share a place, and someone far down still sees theirs', async () => {
  const { club, open, score, board } = await withDaily();
  await open(club.people[0]);
  const { guildId } = await club.db().read((tx) => tx.dailyEntry.findFirst());
  for (const [index, points] of [90, 90, 80, 70, 60, 50, 40, 30, 20].entries())
    await score({ id: String(index), name: `*P${index}*` }, TODAY, points, guildId);
  const [, bob] = club.people;
  await score(bob, TODAY, 10, guildId);
  const text = await board(bob);
  expect(text).toContain('#1 \\*P0\\* · 90\n#1 \\*P1\\* · 90\n#3 ');
  expect(text).toContain(`· 30\n**#10 ${bob.name} · 10**\n-# 10 players in all`);
});

test("a ban takes someone off that server's board, and leaves them their score", async () => {
  const { club, open, score, board } = await withDaily();
  const [ann, bob] = club.people;
  await open(bob);
  await score(ann, TODAY, 70, club.sandbox.server.id);
  expect(await board(bob)).toContain(ann.name);
  await club.say(club.sandbox.manager, 'server ban', { user: ann.id });
  expect(await board(bob)).not.toContain(ann.name);
  expect(await board(ann)).toContain('Your streak: 1.');
});

test('a streak lasts while its next day can still be scored', async () => {
  const { club, score, board } = await withDaily();
  const [ann, bob] = club.people;
  for (const [day, points] of [
    [15, 5],
    [16, 70],
    [17, 5],
    [18, null],
    [20, 5],
    [21, 0],
  ])
    for (const person of [ann, bob]) await score(person, `2027-03-${day}`, points);
  await score(bob, TODAY, null);
  expect(await board(ann)).toMatch(/Your streak: 2\. Your longest: 3\.\nYour bests: .* 70/);
  await club.wait(TO_MIDNIGHT + MINUTE);
  expect([await board(ann), await board(bob)].map((text) => /streak: (\d)/.exec(text)[1])).toEqual([
    '0',
    '2',
  ]);
  await club.wait(2 * HOUR);
  expect(await board(bob)).toContain('Your streak: 0.');
});

test('a score is kept for good, and an attempt with none only for its week', async () => {
  const { club, open, score } = await withDaily();
  const [ann, bob] = club.people;
  await open(ann);
  await score(bob, TODAY, 5);
  const kept = async () =>
    (await club.db().read((tx) => tx.dailyAttempt.findMany())).map(({ userId }) => userId);
  await club.wait(7 * DAY);
  expect(await kept()).toContain(ann.id);
  await club.wait(DAY);
  expect(await kept()).toEqual([bob.id]);
});

test('nothing is chosen until someone asks; then the games take turns, ahead of time and after downtime', async () => {
  const { club, open, days } = await withDaily(['hide', 'zeds'], { choosing: { daysAhead: 1 } });
  await club.wait(2 * DAY);
  expect(await days()).toEqual([]);
  await Promise.all(club.people.slice(0, 2).map((person) => open(person)));
  await club.settle();
  expect(await days()).toEqual(['2027-03-24 zeds', '2027-03-25 hide']);
  await club.restart(8 * DAY);
  expect(await days()).toEqual(['2027-03-25 hide', '2027-04-01 zeds', '2027-04-02 hide']);
});

test('a choice that fails is tried again', async () => {
  let broken = true;
  const worker = (real) => ({
    ...fewPictures(1000)(real),
    choose: (...task) => (broken ? Promise.reject(new Error('No thread')) : real.choose(...task)),
  });
  const { club, open, days } = await withDaily(['zeds'], { worker, faulty: true });
  expect(isMyTurn(await open(club.people[0]))).toBe(false);
  await club.wait(MINUTE);
  broken = false;
  await club.wait(10 * MINUTE);
  expect(await days()).toEqual([`${TODAY} zeds`]);
});

test('a thread that hangs while choosing is stopped, and the day is chosen from another seed', async () => {
  const entry = join(scratchFolder(), 'thread.mjs');
  writeFileSync(entry, 'export function choose() { for (;;); }');
  const hanging = workerPool(pathToFileURL(entry), 1);
  onTestFinished(() => hanging.close());
  const secrets = [];
  const worker = (real) => ({
    ...fewPictures(1000)(real),
    choose(task, signal) {
      secrets.push(task.secret);
      return task.secret === secrets[0] ? hanging.choose(task, signal) : real.choose(task);
    },
  });
  const { club, open, days } = await withDaily(['zeds'], {
    worker,
    choosing: { patience: 300 },
    faulty: true,
  });
  await open(club.people[0]);
  await club.wait(10 * MINUTE);
  expect(await days()).toEqual([`${TODAY} zeds`]);
  expect(secrets).toHaveLength(2);
});
