import { expect, test } from 'vitest';
import { leagueFrom } from '../../src/community/leagues/record.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY, HOUR } from '../../src/users/calendar.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { control, controlFor, playOut, takeTurn } from '../support/players.ts';
import { says } from '../support/says.ts';
import { configure } from '../support/strangers.ts';

const worker = fewPictures(Infinity);
const rows = (club, model) => club.db().read((tx) => tx[model].findMany());

async function confirm(club, person, path, action, ending = '', channel = club.channel) {
  const { message } = await person.command(channel, path);
  const answer = await person.press(message, control(action, ending));
  await club.settle();
  return answer.message;
}

async function forget(club, person) {
  await person.press(await confirm(club, person, 'privacy', 'forget'), control('forget', 'sure'));
  await club.settle();
}

async function signedUp(count, plan, options = {}) {
  const club = await openClub({ worker, ...options });
  const { manager } = club.sandbox;
  const { message: panel } = await manager.command(club.channel, 'league create', { game: 'door', ...plan });
  for (const person of club.people.slice(0, count)) await club.say(person, 'league join');
  const league = async () =>
    leagueFrom((await rows(club, 'league')).find(({ game }) => game === (plan.game ?? 'door')));
  const threads = async () => (await league()).rounds.at(-1).tables.map(({ match }) => match.channelId);
  const posted = (pattern) => club.posts().filter((post) => pattern.test(textOf(post))).length;
  return { club, manager, panel, league, threads, posted };
}

test('only a rated game moves ratings, leaving ranks last, and all of it can be deleted', async () => {
  const club = await openClub({ worker });
  const [ann, ben, cat] = club.people;
  await club.begin('door', [ann, ben], { options: { hints: 'off' } });
  await playOut(club);
  expect(await club.say(ann, 'stats')).not.toContain(t('ratings-own'));
  expect(await rows(club, 'server')).toEqual([]);

  await club.begin('door', [ann, ben, cat], { options: { deadline: '2 days', rated: 'on' } });
  await club.wait(DAY + HOUR);
  await takeTurn(ann, club.channel, quickRandom(1));
  await club.wait(2 * DAY);
  await confirm(club, cat, 'game leave', 'quit');
  await playOut(club);
  await club.restart();

  const ratings = await rows(club, 'rating');
  const of = (all, { id }) => all.find(({ userId }) => userId === id);
  expect(ratings.map(({ games }) => games)).toEqual([1, 1, 1]);
  expect(of(ratings, cat).mu).toBeLessThan(Math.min(of(ratings, ann).mu, of(ratings, ben).mu));
  const turns = await rows(club, 'punctuality');
  expect([ann, ben, cat].map((one) => of(turns, one))).toMatchObject([
    { slow: 1, missed: 0, left: 0 },
    { slow: 0, missed: 1, left: 0 },
    { taken: 0, left: 1 },
  ]);
  const { taken } = of(turns, ann);
  expect(await club.say(ann, 'stats')).toContain(
    t('reliability', { share: Math.floor((100 * (taken - 1)) / taken), turns: taken }),
  );
  expect(await club.say(ann, 'stats', { player: cat.id })).toMatch(
    says('rating-form', { results: t('rating-form.left') }),
  );

  await forget(club, cat);
  expect(JSON.stringify([await rows(club, 'rating'), await rows(club, 'punctuality')])).not.toContain(cat.id);
});

test('a league of five goes through a no-show, a late joiner, a drop-out and an outage to its winner', async () => {
  const { club, league, threads, posted } = await signedUp(5, { weeks: 2, players: 2 });
  const [signUp] = club.posts();
  const late = club.sandbox.addUser('<@1> **Late**');
  expect(textOf(signUp)).toMatch(says('league-players', { count: 5 }));
  await club.wait(3 * DAY);
  const [three, two] = await threads();
  await late.press(signUp, control('league-join'));
  await playOut(club, three);
  const [player, noShow] = (await club.match(two)).participants.map(({ userId }) =>
    club.sandbox.user(userId),
  );
  await takeTurn(player, two, quickRandom(1));

  await club.restart(10 * DAY);
  expect([posted(says('league-extended')), (await league()).rounds.length]).toEqual([1, 1]);
  await club.wait(7 * DAY);
  expect((await club.match(two)).status).toBe('finished');
  expect(club.posts().map(textOf).join()).toMatch(says('league-dropped', { players: noShow.name }));
  expect(await club.say(club.sandbox.manager, 'league join')).toMatch(says('league-too-late'));

  const { message: own } = await late.press(club.lastPost(), control('league-game'));
  expect((await threads()).filter((id) => textOf(own).includes(id))).toHaveLength(1);
  await confirm(club, player, 'league leave', 'league-quit');
  for (const thread of await threads()) await playOut(club, thread);
  await club.settle();
  const final = club.lastPost();
  expect(textOf(final)).toMatch(says('league-winners'));
  expect(final.attachments[0].description).toMatch(says('league-caption'));
  expect(textOf(final)).not.toContain('<@1>');
  expect((await rows(club, 'rating')).reduce((sum, { games }) => sum + games, 0)).toBe(10);
  expect(await rows(club, 'alarm')).not.toContainEqual(
    expect.objectContaining({ key: expect.stringMatching(/^league/) }),
  );

  await forget(club, late);
  expect(JSON.stringify([await rows(club, 'league'), await rows(club, 'entrant')])).not.toMatch(
    new RegExp(`${late.id}|Late`),
  );
  const { message } = await player.command(club.channel, 'league standings', { csv: true });
  expect(String(club.sandbox.bytesOf(message.attachments[0]))).toContain(t('former-player'));
});

test('only moderators organise, bad plans are refused, and a double tap starts one round', async () => {
  const { club, manager, panel, league, posted } = await signedUp(1, { weeks: 3, options: 'deadline: 12h' });
  const [ann, ben] = club.people;
  const create = (person, plan) => club.say(person, 'league create', { game: 'plague', weeks: 2, ...plan });
  expect(await create(ann)).toMatch(says('moderators-only'));
  expect(await create(manager, { game: 'door' })).toMatch(says('league-exists'));
  expect(await create(manager, { players: 1 })).toMatch(says('league-table-size'));
  expect(await create(manager, { rounds: 3 })).toMatch(says('league-too-many-rounds'));
  expect(await create(manager, { options: 'hints: on' })).toMatch(says('unknown-option'));
  expect(await create(manager, { options: 'deadline: off' })).toMatch(says('league-needs-deadline'));
  expect(await club.say(ann, 'league end')).toMatch(says('moderators-only'));
  expect(textOf((await ann.press(club.posts()[0], control('organise'))).message)).toMatch(
    says('moderators-only'),
  );
  expect(textOf(panel)).toContain('12 hours');

  const manage = async () => (await manager.press(club.posts()[0], control('organise'))).message;
  const start = async (from) => textOf((await manager.press(from, control('league-hurry'))).message);
  expect(await start(panel)).toMatch(says('league-needs-players'));
  await club.say(ben, 'league join');
  const { message: values } = await manager.select(await manage(), control('league-option'), ['deadline']);
  await manager.select(values, control('league-set'), ['2 days']);
  const [one, other] = [await manage(), await manage()];
  await start(one);
  await club.settle();
  expect(await start(other)).toMatch(says('league-moved-on'));
  const [{ match }] = (await league()).rounds[0].tables;
  expect(await club.match(match.channelId)).toMatchObject({ locked: true, hints: false, deadline: 2 * DAY });

  await confirm(club, manager, 'league end', 'league-end', 'finish:1');
  expect([posted(says('league-round')), posted(says('league-final'))]).toEqual([1, 1]);
  expect(controlFor(club.posts()[0], 'league-join')).toBeUndefined();
  expect(await club.say(club.people[2], 'league join')).toMatch(says('league-is-over'));
});

test('a round waits for permission to open, and closes over a lost thread and a damaged game', async () => {
  const { club, league, threads, posted } = await signedUp(4, { weeks: 1, players: 2 }, { faulty: true });
  club.sandbox.setBotPermissions(club.channel, { deny: ['CreatePublicThreads'] });
  await club.wait(3 * DAY);
  await club.wait(HOUR);
  expect(posted(says('league-blocked'))).toBe(1);
  club.sandbox.setBotPermissions(club.channel, {});
  await club.wait(HOUR);
  const [lost, damaged] = await threads();
  club.sandbox.deleteChannel(lost);
  await club
    .db()
    .write((tx) => tx.match.updateMany({ where: { channelId: damaged }, data: { state: '{}' } }));
  await club.wait(7 * DAY);
  await club.wait(HOUR);
  expect((await league()).rounds[0].tables.map(({ result }) => result.kind)).toEqual(['decided', 'unplayed']);
  expect(posted(says('league-winners', { points: 10 }))).toBe(1);
});

test('in Plague two players change sides, and a league with one player is called off', async () => {
  const { club, manager, threads, posted } = await signedUp(2, { game: 'plague', weeks: 2 });
  const zombiePlayer = async () => {
    const { participants, state } = await club.match((await threads())[0]);
    return participants[JSON.parse(state.json).position.zombieSeat].userId;
  };
  await club.say(manager, 'league create', { game: 'door', weeks: 1 });
  expect(await club.say(club.people[0], 'league join')).toMatch(says('league-which'));
  await club.say(club.people[0], 'league join', { game: 'door' });
  await club.wait(3 * DAY);
  expect([posted(says('league-too-few')), posted(says('league-called-off'))]).toEqual([1, 1]);

  const first = await zombiePlayer();
  await confirm(club, manager, 'game end', 'end', '', (await threads())[0]);
  await manager
    .press((await manager.press(club.posts()[0], control('standings'))).message, control('organise'))
    .then(({ message }) => manager.press(message, control('league-hurry')));
  await club.settle();
  expect([first, await zombiePlayer()].sort()).toEqual(
    club.people
      .slice(0, 2)
      .map(({ id }) => id)
      .sort(),
  );
});

test.each([
  [{ game: 'zeds' }, 2],
  [{ game: 'silver', variant: 'keep-running' }, 5],
  [{ game: 'silver', variant: 'freedom' }, 2],
])('five people in a league of %o sit at %i tables that the game allows', async (plan, tables) => {
  const { club, threads } = await signedUp(5, { weeks: 1, ...plan });
  await club.wait(3 * DAY);
  const matches = await Promise.all((await threads()).map((thread) => club.match(thread)));
  expect(matches.map(({ status, variant }) => [status, variant])).toEqual(
    Array(tables).fill(['running', plan.variant ?? 'standard']),
  );
  expect(matches.flatMap(({ participants }) => participants.filter(({ userId }) => userId))).toHaveLength(5);
});

test("a server's ratings and leagues go with the rest of its data", async () => {
  const { club, threads } = await signedUp(
    2,
    { weeks: 2 },
    { limits: { daysAfterRemoval: 1 }, faulty: true },
  );
  await club.wait(3 * DAY);
  await playOut(club, (await threads())[0]);
  const kept = async () => {
    const models = ['rating', 'handicap', 'punctuality', 'league', 'entrant'];
    return (await Promise.all(models.map((model) => rows(club, model)))).map(({ length }) => length);
  };
  expect(await kept()).toEqual([2, 1, 2, 1, 2]);
  club.sandbox.server.removeBot();
  await expect.poll(() => rows(club, 'removal'), { timeout: 20_000 }).toHaveLength(1);
  await club.wait(2 * DAY);
  expect(await kept()).toEqual([0, 0, 0, 0, 0]);
});

test('a round that began under a fast clock closes a week after the clock is put back', async () => {
  const { club, league } = await signedUp(2, { weeks: 2, options: 'deadline: 30 days' }, { faulty: true });
  club.setClock(365 * DAY);
  await club.wait(0);
  club.setClock(0);
  await club.wait(0);
  expect((await league()).rounds).toMatchObject([{ closesAt: club.now() + 7 * DAY }]);
  expect(await rows(club, 'alarm')).toMatchObject([{ at: new Date(club.now() + 7 * DAY) }]);
});

test('nobody signs up for games in a home channel that they cannot see', async () => {
  const { club } = await signedUp(0, { weeks: 1 });
  const [ann, ben] = club.people;
  const [, home] = club.sandbox.server.channels;
  await configure(club, 'home', 'second-table');
  club.sandbox.hideChannel(home, [ann]);
  expect(await club.say(ben, 'league join')).toMatch(says('league-home-hidden'));
  expect(await club.say(ann, 'league join')).toMatch(says('league-joined'));
});

test("a league in a private channel keeps its games there, and another's go to the home channel", async () => {
  const { club, manager } = await signedUp(2, { weeks: 1 });
  const [, , cat, dev] = club.people;
  const [, home, staff] = club.sandbox.server.channels;
  await configure(club, 'home', 'second-table');
  club.sandbox.hideChannel(staff, [cat, dev, manager]);
  await club.say(manager, 'league create', { game: 'hide', weeks: 1 }, staff);
  for (const one of [cat, dev]) await club.say(one, 'league join', {}, staff);
  await club.wait(3 * DAY);
  const opened = await rows(club, 'thread');
  const parentsOf = ({ id }) => opened.flatMap(({ key, parentId }) => (key.includes(id) ? parentId : []));
  const parents = (await rows(club, 'league')).map((one) => [one.game, parentsOf(one)]);
  expect(Object.fromEntries(parents)).toEqual({ door: [home], hide: [staff] });
});

test("a league keeps to the operator's limits: a player sits out, and a table waits for room", async () => {
  const limits = { gamesPerUser: 1, gamesPerServer: 2 };
  const { club, league, threads, posted } = await signedUp(
    5,
    { weeks: 2, players: 2 },
    { limits, faulty: true },
  );
  const [ann] = club.people;
  const opened = async () => (await league()).rounds[0].tables.filter(({ match }) => match).length;
  await club.say(ann, 'game new', { game: 'door' });
  await club.wait(3 * DAY);
  expect([posted(says('league-sitting-out', { count: 1 })), posted(says('league-blocked'))]).toEqual([1, 1]);
  expect((await league()).rounds[0].tables.flatMap(({ entrants }) => entrants).sort()).toEqual([1, 2, 3, 4]);
  expect(await opened()).toBe(1);
  await club.say(ann, 'game leave');
  await club.wait(HOUR);
  for (const thread of await threads()) await playOut(club, thread);
  await club.wait(7 * DAY);
  expect((await league()).rounds[1].tables.flatMap(({ entrants }) => entrants)).toContain(0);
});

test('a league that has room for none of its players ends', async () => {
  const { club, posted } = await signedUp(2, { weeks: 1 }, { limits: { gamesPerUser: 1 } });
  await club.begin('door', club.people.slice(0, 2));
  await club.wait(3 * DAY);
  expect([posted(says('league-sitting-out', { count: 2 })), posted(says('league-unopened'))]).toEqual([1, 1]);
});
