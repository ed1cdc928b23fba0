import { expect, test } from 'vitest';
import { t } from '../../src/language/index.ts';
import { DAY, HOUR } from '../../src/matches/index.ts';
import { buttonsOf, textOf, type Person } from '../../src/sandbox/index.ts';
import type { Club } from '../support/club.ts';
import { control, controlFor, isMyTurn, panelFrom, playOut } from '../support/players.ts';
import { says } from '../support/says.ts';
import { ask, configure, homeIn, joinFirst, openServer, queueUp } from '../support/strangers.ts';

const set = (club: Club, host: Person, name: string, value: string, channel = club.channel) =>
  club.say(host, 'game option', { name, value }, channel);

const names = async (club: Club, channel: string) =>
  (await club.match(channel)).participants.map(({ kind, name }) => (kind === 'person' ? name : kind));

const lastWith = (club: Club, channel: string, action: Parameters<typeof controlFor>[1]) =>
  club.posts(channel).findLast((post) => controlFor(post, action));

test('a stranger finds a lobby in another channel, and filling its last seat starts it', async () => {
  const club = await openServer();
  const [ann, ben, cat, dev] = club.people;
  const elsewhere = club.sandbox.server.channels[1];
  expect(await club.say(ben, 'find')).toMatch(says('find.none'));
  expect(await club.say(ben, 'find', {}, ben.dm)).toMatch(says('server-only'));
  await club.say(ann, 'game new', { game: 'door' });
  await set(club, ann, 'seats', '3');
  await set(club, ann, 'autostart', 'on');
  const stale = await ask(club, dev, 'find', {}, elsewhere);
  expect(textOf(stale)).toMatch(says('find-advert', { host: 'Ann', count: 1, seats: 3 }));
  expect(await joinFirst(club, ben, elsewhere)).toMatch(says('find-entered'));
  expect(await set(club, ann, 'seats', '1')).toMatch(says('seats-too-few', { count: 2 }));
  expect(await joinFirst(club, cat, elsewhere)).toMatch(says('find-entered.playing'));
  expect(await club.awaited()).toEqual([ann]);
  expect(ann.notifications.map(({ kind }) => kind)).toEqual(['mention']);
  expect(textOf((await dev.press(stale, control('enter'))).message)).toMatch(says('advert-gone'));
  expect(await club.say(dev, 'find')).toMatch(says('find.none'));
});

test('a seat count alone only closes the lobby, and a computer can be what starts it', async () => {
  const club = await openServer();
  const [ann, ben, cat] = club.people;
  await club.say(ann, 'game new', { game: 'door' });
  await set(club, ann, 'seats', '2');
  await club.say(ben, 'game join');
  expect(await club.say(cat, 'game join')).toMatch(says('seats-taken'));
  expect(await club.say(cat, 'find')).toMatch(says('find.none'));
  await club.say(ben, 'game leave');
  await set(club, ann, 'autostart', 'on');
  expect(isMyTurn(await panelFrom(ann.command(club.channel, 'game addbot')))).toBe(true);
});

test('a game by invitation is never advertised, admits only its guests, and stays so in a rematch', async () => {
  const club = await openServer();
  const [ann, ben, cat] = club.people;
  await club.say(ann, 'game new', { game: 'door' });
  const stale = await ask(club, cat, 'find');
  await set(club, ann, 'joining', 'invitation');
  expect(await club.say(cat, 'find')).toMatch(says('find.none'));
  expect(textOf((await cat.press(stale, control('enter'))).message)).toMatch(says('not-invited'));
  expect(await club.say(cat, 'game invite', { user: cat.id })).toMatch(says('host-only', { deed: 'invite' }));
  await club.say(ann, 'game invite', { user: ben.id });
  expect(ben.notifications).toEqual([]);
  expect(await club.say(ben, 'game join')).toMatch(says('lobby-joined'));
  await club.say(ann, 'game start');
  await ann.press(await ask(club, ann, 'game end'), control('end'));
  await club.settle();
  const ending = club.lastPost();
  await ben.press(ending, control('rematch'));
  expect(await club.say(cat, 'game join')).toMatch(says('not-invited'));
  expect(await club.say(ann, 'game join')).toMatch(says('lobby-joined'));
});

test('nobody is shown, or can join, a game in a channel that they cannot see', async () => {
  const club = await openServer();
  const { sandbox } = club;
  const [ann, ben, cat] = club.people;
  const staff = sandbox.server.addChannel('staff');
  const secret = sandbox.addThread(club.channel, 'secret', { private: true });
  sandbox.setBotPermissions(club.channel, { allow: ['ManageThreads'] });
  for (const channel of [staff, sandbox.addThread(staff, 'within'), secret])
    await club.say(ann, 'game new', { game: 'door' }, channel);
  const before = await ask(club, cat, 'find');
  expect(buttonsOf(before).filter(({ custom_id }) => control('enter').test(custom_id))).toHaveLength(2);
  expect(textOf(before)).not.toContain(secret);
  sandbox.hideChannel(staff, [ann, ben]);
  expect(await club.say(cat, 'find')).toMatch(says('find.none'));
  expect(textOf((await cat.press(before, control('enter'))).message)).toMatch(says('advert-gone'));
  expect(await joinFirst(club, ben)).toMatch(says('find-entered'));
  const list = await club.say(sandbox.manager, 'server games');
  expect(list.match(new RegExp(says('oversee.hidden'), 'g'))).toHaveLength(3);
  expect(list).not.toMatch(/Ann|Last Door/);
});

test("the home channel keeps one board of its own games, through a restart and the board's deletion", async () => {
  const club = await openServer(({ channel }) => homeIn(channel));
  const { sandbox } = club;
  const [ann, ben] = club.people;
  const boards = () => club.posts().filter((post) => controlFor(post, 'wish'));
  for (let count = 0; count < 5; count++) {
    await club.say(ann, 'game new', { game: 'door' });
    await club.wait(1000);
  }
  const threads = sandbox.server.threads.map(({ id }) => id);
  expect(boards()).toHaveLength(1);
  expect(threads.map((id) => textOf(boards()[0]).includes(id))).toEqual([false, true, true, true, true]);
  const { message: more } = await ben.press(boards()[0], control('find'));
  expect(textOf((await ben.press(more, t('button-next'))).message)).toContain(threads[0]);
  await club.restart();
  await ben.press(boards()[0], t('find-join', { number: 1 }));
  await club.settle();
  expect(sandbox.server.threads.at(-1).members).toContain(ben.id);
  expect(textOf(boards()[0])).toMatch(says('find-advert', { number: 1, count: 2 }));
  await club.say(ann, 'game start', {}, threads[4]);
  expect(textOf(boards()[0])).not.toContain(threads[4]);
  sandbox.deleteMessage(boards()[0]);
  await club.say(ann, 'game leave', {}, threads[3]);
  expect(threads.map((id) => textOf(boards()[0]).includes(id))).toEqual([true, true, true, false, false]);
  expect(sandbox.refusals.splice(0).map(({ reason }) => reason)).toHaveLength(1);
  expect(ben.notifications.filter(({ message }) => message.channelId === club.channel)).toEqual([]);
});

test('enough people in the queue get a thread, are asked who is ready, and start', async () => {
  const club = await openServer();
  const [ann, ben, cat, dev] = club.people;
  expect(await queueUp(club, ann, { players: '2' })).toMatch(says('queue-joined', { players: 2 }));
  await queueUp(club, dev, { pace: 'printed' });
  await club.restart(HOUR);
  expect(club.sandbox.server.threads).toEqual([]);
  await queueUp(club, ben);
  const [{ id: thread, members }] = club.sandbox.server.threads;
  expect(members).toEqual(expect.arrayContaining([ann.id, ben.id]));
  expect(club.people.map(({ notifications }) => notifications.length)).toEqual([1, 1, 0, 0, 0, 0]);
  const check = lastWith(club, thread, 'ready');
  expect(textOf((await cat.press(check, control('ready'))).message)).toMatch(says('not-in-lobby'));
  expect(textOf((await ann.press(check, control('ready'))).message)).toMatch(says('lobby-ready'));
  expect(await club.say(ann, 'game start', {}, thread)).toMatch(says('start-unready'));
  await ben.press(check, control('ready'));
  await club.settle();
  expect(await club.awaited(thread)).toEqual([ann]);
  expect(await club.say(ann, 'find')).not.toMatch(says('find.queued'));
  await dev.press(await ask(club, dev, 'find'), control('unqueue'));
  await club.wait(DAY);
  expect(club.sandbox.server.threads).toHaveLength(1);
});

test('computers fill in after the chosen wait, even through downtime, and for whoever does not answer', async () => {
  const club = await openServer();
  const [ann, ben, cat] = club.people;
  await queueUp(club, ann, { players: '4', wait: '1' });
  await queueUp(club, ben, { wait: '24' });
  await queueUp(club, cat, { wait: '0' });
  await club.wait(HOUR - 1000);
  expect(club.sandbox.server.threads).toEqual([]);
  await club.restart(2 * HOUR);
  const [{ id: thread }] = club.sandbox.server.threads;
  expect(await names(club, thread)).toEqual(['Ann', 'Ben']);
  await ben.press(lastWith(club, thread, 'ready'), control('ready'));
  await club.wait(DAY);
  expect(await names(club, thread)).toEqual(['Ben', 'computer', 'computer', 'computer']);
  expect(await club.awaited(thread)).toEqual([ben]);
  expect(await club.say(cat, 'find')).toMatch(says('find.queued'));
  await club.wait(6 * DAY);
  expect(await club.say(cat, 'find')).not.toMatch(says('find.queued'));
});

test('a table of people only keeps a refused seat for a stranger', async () => {
  const club = await openServer();
  const [ann, ben, cat] = club.people;
  await queueUp(club, ann, { players: '2', wait: '0' });
  await queueUp(club, ben);
  const [{ id: thread }] = club.sandbox.server.threads;
  const check = lastWith(club, thread, 'ready');
  await ann.press(check, control('ready'));
  await ben.press(check, control('leave'));
  await club.wait(2 * DAY);
  expect(await joinFirst(club, cat)).toMatch(says('find-entered.playing'));
  expect(await names(club, thread)).toEqual(['Ann', 'Cat']);
});

test('a party whose thread Discord refuses is told so', async () => {
  const club = await openServer(undefined, { faulty: true });
  const [ann] = club.people;
  await queueUp(club, ann, { wait: '1' });
  club.sandbox.setBotPermissions(club.channel, { deny: ['CreatePublicThreads'] });
  await club.wait(HOUR);
  expect(club.lastPost().mentions).toEqual([ann.id]);
  expect(textOf(club.lastPost())).toMatch(says('queue-failed'));
  expect(await queueUp(club, ann)).toMatch(says('permissions-missing'));
});

test('a seat that is left stays its owner’s, unless they open it to others', async () => {
  const club = await openServer(() => ({ lobbiesEach: 2 }));
  const [ann, ben, cat, dev] = club.people;
  await club.begin('door', [ann, ben, cat]);
  await ben.press(await ask(club, ben, 'game leave'), control('quit'));
  expect(await club.say(dev, 'find')).toMatch(says('find.none'));
  await cat.press(await ask(club, cat, 'game leave'), control('release'));
  const stale = await ask(club, club.people[4], 'find');
  expect(await joinFirst(club, dev)).toMatch(says('find-entered.playing'));
  expect(textOf((await club.people[4].press(stale, control('enter'))).message)).toMatch(
    says('seat-not-vacant'),
  );
  expect((await club.match()).participants.at(-1)).toMatchObject({ userId: dev.id, seat: 2 });
  expect(await club.say(cat, 'game reclaim')).toMatch(says('no-seat-kept'));
});

test('the board follows the home channel, and in a forum stays one though its post is archived', async () => {
  const club = await openServer(undefined, { faulty: true });
  const { sandbox } = club;
  const [ann, ben] = club.people;
  const boardsIn = (channel: string) => club.posts(channel).filter((post) => controlFor(post, 'wish'));
  await configure(club, 'home', club.channel);
  expect(boardsIn(club.channel).map(textOf)).toEqual([expect.stringMatching(says('find.none'))]);
  await configure(club, 'home', sandbox.server.addChannel('tables', 'forum'));
  expect(boardsIn(club.channel)).toEqual([]);
  const [{ id: post }] = sandbox.server.threads;
  sandbox.archiveThread(post);
  await club.say(ben, 'game new', { game: 'door', invitation: true });
  await club.say(ben, 'game new', { game: 'door', thread: false });
  await club.say(ann, 'game new', { game: 'door' });
  const [board, ...others] = boardsIn(post).map(textOf);
  expect(others).toEqual([]);
  expect(board).toMatch(says('find-advert', { host: 'Ann' }));
  expect(board).not.toContain('Ben');
  expect(await club.say(sandbox.manager, 'server log')).toMatch(says('act.setup', { who: '**Fay**' }));
});

test('someone who deletes their data while their thread is being opened is not seated afterwards', async () => {
  const club = await openServer();
  const [ann, ben] = club.people;
  await queueUp(club, ann, { players: '2' });
  const privacy = await ask(club, ann, 'privacy');
  await ann.press(privacy, control('forget'));
  const screen = await ask(club, ben, 'find');
  await ben.press(screen, control('wish'));
  const opening = club.sandbox.faults.delay({ route: 'POST /channels/:channel/threads' }, 500);
  await ben.press(screen, control('queue'));
  await expect.poll(() => opening.hits, { timeout: 10_000 }).toBe(1);
  await ann.press(privacy, control('forget', 'sure'));
  await club.settle();
  expect(await names(club, club.sandbox.server.threads[0].id)).toEqual(['Ben']);
});

test('the queue and a ready check go on after the clock is put back', async () => {
  const club = await openServer(undefined, { faulty: true });
  const [ann, ben, cat] = club.people;
  club.setClock(365 * DAY);
  await queueUp(club, ann, { players: '2', wait: '1' });
  await queueUp(club, ben, { wait: '1' });
  await queueUp(club, cat, { wait: '6' });
  const [{ id: thread }] = club.sandbox.server.threads;
  await ben.press(lastWith(club, thread, 'ready'), control('ready'));
  await club.settle();
  club.setClock(0);
  await club.wait(0);
  await club.wait(5 * HOUR);
  expect(club.sandbox.server.threads).toHaveLength(1);
  await club.wait(HOUR);
  expect(club.sandbox.server.threads).toHaveLength(2);
  await club.wait(18 * HOUR);
  expect(await names(club, thread)).toEqual(['Ben', 'computer']);
});

test("the queue keeps to the operator's limits, and seats people once there is room", async () => {
  const club = await openServer(undefined, { limits: { gamesPerUser: 1, gamesPerServer: 2 } });
  const [ann, ben, cat, dev] = club.people;
  const { server } = club.sandbox;
  const [, second, third] = server.channels;
  await queueUp(club, ann, { players: '2', wait: '0' });
  await club.say(ann, 'game new', { game: 'door' });
  await queueUp(club, ben, { wait: '0' });
  expect(server.threads).toEqual([]);

  await club.say(cat, 'game new', { game: 'door' }, second);
  await club.say(ann, 'game leave');
  await club.say(dev, 'game new', { game: 'door' }, third);
  await club.wait(HOUR);
  expect(server.threads).toEqual([]);
  await club.say(dev, 'game leave', {}, third);
  await club.wait(HOUR);
  expect(await names(club, server.threads[0].id)).toEqual(['Ann', 'Ben']);
});

test('a party whose seating the outbox has given up on is seated at the next look', async () => {
  const club = await openServer(undefined, { faulty: true });
  const [ann] = club.people;
  const queued = () => club.db().read((tx) => tx.queueEntry.count());
  await queueUp(club, ann, { wait: '1' });
  club.matches().arrange = () => Promise.reject(new Error('A bug'));
  await club.wait(HOUR);
  await club.db().write((tx) => tx.job.deleteMany());
  await club.restart();
  expect(await queued()).toBe(1);
  await club.wait(HOUR);
  expect(await names(club, club.sandbox.server.threads[0].id)).toEqual(['Ann']);
  expect(await queued()).toBe(0);
});

test('the options of a game from the queue are locked, and those of its rematch are not', async () => {
  const club = await openServer();
  const [ann, ben] = club.people;
  await queueUp(club, ann, { players: '2' });
  await queueUp(club, ben);
  const [{ id: thread }] = club.sandbox.server.threads;
  expect(await set(club, ann, 'deadline', '2 days', thread)).toMatch(says('options-locked', { lobby: true }));
  for (const one of [ann, ben]) await one.press(lastWith(club, thread, 'ready'), control('ready'));
  await club.settle();
  await playOut(club, thread);
  await ann.press(lastWith(club, thread, 'rematch'), control('rematch'));
  await set(club, ann, 'autostart', 'off', thread);
  await club.say(ben, 'game join', {}, thread);
  await set(club, ann, 'deadline', '2 days', thread);
  expect(await club.match(thread)).toMatchObject({ status: 'lobby', locked: false, deadline: 2 * DAY });
});
