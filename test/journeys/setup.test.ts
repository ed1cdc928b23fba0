import { describe, expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { buttonsOf, selectsOf, textOf } from '../../src/sandbox/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { onePicture } from '../released/one-picture.ts';
import { openClub, type Club } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { control, controlFor, playOut } from '../support/players.ts';
import { says } from '../support/says.ts';
import { ask, configure } from '../support/strangers.ts';

const WEEK = 7 * DAY;
const TAGS = ['Last Door', 'Open', 'Playing', 'Over'];

const open = (options: Parameters<typeof openClub>[0] = {}) =>
  openClub({ games: [lastDoor], worker: onePicture, ...options });

/** Gives the thread that it opens. */
async function newLobby(club: Club, host = club.people[0]) {
  await club.say(host, 'game new', { game: 'door' });
  return club.sandbox.server.threads.at(-1).id;
}

async function playThrough(club: Club, channel: string) {
  await club.say(club.people[0], 'game start', {}, channel);
  await playOut(club, channel);
}

const threadOf = (club: Club, id: string) => club.sandbox.server.threads.find((one) => one.id === id);

test('a server that sets nothing up has nothing stored, and nothing more is asked of Discord', async () => {
  const club = await open();
  await club.begin('door', club.people.slice(0, 2));
  await playOut(club);
  await ask(club, club.sandbox.manager, 'server setup');
  await club.wait(2 * WEEK);
  const counts = await club
    .db()
    .read((tx) => Promise.all([tx.server.count(), tx.alarm.count(), tx.thread.count()]));
  expect(counts).toEqual([0, 0, 0]);
  expect(
    club.sandbox.requests.filter(({ route }) =>
      /^(GET|PATCH) \/(channels\/:channel|guilds\/:guild)$/.test(route),
    ),
  ).toEqual([]);
});

test('friends meet no option or vacant seat that is for strangers, until something is set up', async () => {
  const club = await open();
  const [ann, ben, cat, dev] = club.people;
  const listed = async () =>
    selectsOf(await ask(club, ann, 'game option'))[0].options.map(({ value }) => value);
  const releases = async () => controlFor(await ask(club, ben, 'game leave'), 'release') !== undefined;
  await club.say(ann, 'game new', { game: 'door' });
  await club.say(ann, 'game option', { name: 'hints', value: 'off' });
  const usual = await listed();
  expect(usual.filter((id) => /seats|autostart|joining|rated/.test(id))).toEqual([]);
  await club.say(ann, 'game option', { name: 'seats', value: '4' });
  expect(await listed()).toEqual([...usual, 'seats']);
  for (const person of [ben, cat]) await club.say(person, 'game join');
  await club.say(ann, 'game start');
  const { manager } = club.sandbox;
  await manager.press(await ask(club, manager, 'game replace', { player: cat.id }), control('propose'));
  expect(await club.say(dev, 'find')).toMatch(says('find.none'));
  expect(await releases()).toBe(false);

  await configure(club, 'lobbies', '2');
  expect(await club.say(dev, 'find')).toMatch(says('find-advert.seat'));
  expect(await releases()).toBe(true);
  expect(await listed()).toContain('joining');
});

test('with no home channel, a thread whose name is taken gets a number', async () => {
  const club = await open();
  const values = { game: 'door', thread: true };
  await Promise.all([1, 2, 3].map(() => club.people[0].command(club.channel, 'game new', values)));
  expect(club.sandbox.server.threads.map(({ name }) => name)).toEqual(
    ['', '#2 ', '#3 '].map((number) => `Last Door ${number}with Ann`),
  );
});

test('only a manager sees or changes the set-up, as they stand when they press', async () => {
  const club = await open();
  const { manager, server } = club.sandbox;
  await configure(club, 'moderators', 'Moderators');
  const moderator = club.people[4];
  expect(await club.say(moderator, 'server setup')).toMatch(says('managers-only'));
  expect(await club.say(moderator, 'server games')).not.toMatch(says('moderators-only'));
  expect(await club.say(manager, 'server setup', {}, manager.dm)).toMatch(says('server-only'));

  const screen = await configure(club, 'lobbies', '2');
  const forged = await manager.sendControl(screen, 'configure:lobbies', { values: ['-1'] }).answer;
  expect(textOf(forged.message)).toMatch(says('unknown-button'));
  const abroad = club.sandbox.addServer('Elsewhere').channels[0];
  const stolen = await manager.sendControl(screen, 'configure:results', { values: [abroad] }).answer;
  expect(textOf(stolen.message)).toMatch(says('setup-channel-gone'));
  server.removeMember(manager);
  server.addMember(manager);
  for (const id of ['configure:lobbies', 'clear:moderators', 'setup:home', 'tags:']) {
    const { message } = await manager.sendControl(screen, id, { values: ['1'] }).answer;
    expect(textOf(message)).toMatch(says('managers-only'));
  }
});

test('a channel is saved only once the bot has what that feature needs there, and no more is asked for', async () => {
  const club = await open();
  const { sandbox } = club;
  const [, second] = sandbox.server.channels;
  sandbox.setBotPermissions(second, {
    deny: ['CreatePublicThreads', 'ReadMessageHistory', 'MentionEveryone'],
  });
  const refused = textOf(await configure(club, 'home', 'second-table'));
  expect(refused).toContain(`I need **Create Public Threads** in <#${second}>`);
  expect(refused).toContain('**Home channel:** None');
  expect(textOf(await configure(club, 'results', 'second-table'))).not.toContain('⚠');

  sandbox.setBotPermissions(second, { deny: ['AttachFiles'] });
  const later = await ask(club, sandbox.manager, 'server setup');
  expect(textOf(later)).toContain('I need **Attach Files**');
  const { message } = await sandbox.manager.press(later, 'Turn off');
  expect(textOf(message)).not.toContain('⚠');
});

describe('with a home channel', () => {
  test('each game has a thread with a name of its own, archived a week after its last game ends', async () => {
    const club = await open();
    const [ann] = club.people;
    await configure(club, 'home', 'second-table');
    const [played, idle] = [await newLobby(club), await newLobby(club)];
    expect(club.sandbox.server.threads).toMatchObject(
      [1, 2].map((number) => ({
        name: `Last Door #${number} with Ann`,
        parentId: club.sandbox.server.channels[1],
        members: expect.arrayContaining([ann.id]),
      })),
    );
    await playThrough(club, played);
    await club.wait(WEEK - HOUR);
    await ann.press(club.lastPost(played), control('rematch'));
    await club.wait(2 * HOUR);
    expect(threadOf(club, played).archived).toBe(false);
    await playThrough(club, played);
    await club.restart(WEEK);
    expect([played, idle].map((id) => threadOf(club, id).archived)).toEqual([true, false]);
  });

  test('a game stays where it is with `thread:False`, or once the home channel has gone', async () => {
    const club = await open({ faulty: true });
    const [ann] = club.people;
    const [here, home, third] = club.sandbox.server.channels;
    await configure(club, 'home', 'second-table');
    await ann.press(await ask(club, ann, 'game new', { thread: false }), control('new'));
    club.sandbox.deleteChannel(home);
    await club.say(ann, 'game new', { game: 'door' }, third);
    expect([(await club.match(here)).status, (await club.match(third)).status]).toEqual(['lobby', 'lobby']);
    expect(await club.say(club.sandbox.manager, 'server setup')).toMatch(says('setup-channel-gone'));
  });

  test('a lost answer makes no second thread, and a burst at the limit leaves no empty one', async () => {
    const club = await open({ faulty: true });
    await configure(club, 'home', 'second-table');
    await configure(club, 'lobbies', '2');
    club.sandbox.faults.loseReply({ route: 'POST /channels/:channel/threads' });
    const asked = [1, 2, 3, 4].map(() => club.people[0].command(club.channel, 'game new', { game: 'door' }));
    const answers = (await Promise.all(asked)).map(({ message }) => textOf(message));
    expect(answers.filter((text) => says('too-many-lobbies').test(text))).toHaveLength(2);
    expect(club.sandbox.server.threads).toHaveLength(2);
    await club.say(club.people[0], 'game start', {}, club.sandbox.server.threads[0].id);
    await newLobby(club);
    expect(club.sandbox.server.threads).toHaveLength(3);
  });
});

describe('with a forum for a home', () => {
  test('the bot adds its tags when asked and allowed, and a post is tagged by game and state', async () => {
    const club = await open();
    const { sandbox } = club;
    const { forum, manager } = sandbox;
    sandbox.setTags(forum, ['Help', 'open']);
    const screen = await configure(club, 'home', 'forum');
    expect(textOf(screen)).toContain('lacks these tags: Last Door, Playing, Over.');
    expect(buttonsOf(screen).map(({ label }) => label)).toEqual(['Check again', 'Turn off']);
    sandbox.setBotPermissions(forum, { allow: ['ManageChannels'] });
    await manager.press(screen, 'Check again');
    expect(textOf((await manager.press(screen, 'Add the tags')).message)).not.toContain('⚠');
    sandbox.setBotPermissions(forum, { deny: ['CreatePublicThreads'] });

    const post = await newLobby(club);
    expect(threadOf(club, post).tags).toEqual(['open', 'Last Door']);
    await club.say(club.people[0], 'game start', {}, post);
    expect(threadOf(club, post).tags).toEqual(['Last Door', 'Playing']);
    await playOut(club, post);
    expect(threadOf(club, post).tags).toEqual(['Last Door', 'Over']);
    expect(sandbox.server.threads.map(({ name }) => name)).toEqual(['Find a game', 'Last Door #1 with Ann']);
  });

  test('the post that lists the lobbies comes back if it is deleted', async () => {
    const club = await open({ faulty: true });
    const { server, deleteChannel } = club.sandbox;
    await configure(club, 'home', 'forum');
    deleteChannel(server.threads[0].id);
    await newLobby(club);
    const [lobby, list] = server.threads;
    expect(list.name).toBe('Find a game');
    expect(textOf(club.lastPost(list.id))).toContain(lobby.id);
  });

  test('one that demands a tag is taken only once the bot has tags that it may apply', async () => {
    const club = await open();
    const { forum, setTags } = club.sandbox;
    setTags(forum, TAGS, { required: true, moderated: true });
    expect(textOf(await configure(club, 'home', 'forum'))).toContain('Not saved');
    setTags(forum, TAGS, { required: true });
    expect(textOf(await configure(club, 'home', 'forum'))).toContain(`**Home channel:** <#${forum}>`);
    expect(threadOf(club, await newLobby(club)).tags).toEqual(['Last Door', 'Open']);
  });
});

test('a poster reaches the results channel once, through an outage, but not from a private channel', async () => {
  const club = await open({ faulty: true });
  const { sandbox } = club;
  const [here, results, hidden] = sandbox.server.channels;
  const [ann, ben] = club.people;
  await configure(club, 'results', 'second-table');
  sandbox.hideChannel(hidden, [ann]);
  sandbox.hideChannel(results, [ann, ben]);
  await club.begin('door', [ann], { channel: hidden });
  await playOut(club, hidden);
  sandbox.faults.serverError({ route: 'POST /channels/:channel/messages', channelId: results, times: 4 });
  await club.begin('door', [ann, ben], { channel: here });
  await playOut(club, here);
  expect(club.posts(results)).toEqual([]);
  await club.restart(MINUTE);
  await club.wait(HOUR);
  expect(club.posts(results)).toMatchObject([
    {
      content: expect.stringContaining('Played by Ann and Ben'),
      attachments: [{ description: expect.any(String) }],
      mentions: [],
    },
  ]);
});

test('the role hears of a new lobby, but not twice in ten minutes, and nobody else does', async () => {
  const club = await open();
  const heard = () => club.people.map(({ notifications }) => notifications.length);
  const [, home] = club.sandbox.server.channels;
  club.sandbox.setBotPermissions(home, { deny: ['MentionEveryone'] });
  await configure(club, 'home', 'second-table');
  expect(textOf(await configure(club, 'ping', 'Moderators'))).toMatch(says('setup-role-unmentionable'));
  expect(textOf(await configure(club, 'ping', 'Up for a game'))).not.toContain('⚠');
  const thread = await newLobby(club);
  await club.restart();
  await newLobby(club);
  expect(heard()).toEqual([0, 1, 1, 0, 0, 0]);
  expect(club.people[1].notifications[0].message).toMatchObject({
    channelId: home,
    content: expect.stringContaining(thread),
  });
  await club.people[1].press(club.people[1].notifications[0].message, 'Join');
  expect((await club.match(thread)).participants).toHaveLength(2);
  await club.wait(10 * MINUTE);
  await newLobby(club);
  expect(heard()).toEqual([0, 2, 2, 0, 0, 0]);
});

test('the role is not mentioned in a private thread, which that would open to it', async () => {
  const club = await open();
  const { sandbox } = club;
  await configure(club, 'ping', 'Up for a game');
  const secret = sandbox.addThread(club.channel, 'secret', { private: true });
  club.people[0].say(secret, `<@${sandbox.botId}>`);
  const pings = () => sandbox.requests.filter(({ body }) => body?.allowed_mentions?.roles?.length);
  expect(await club.say(club.people[0], 'game new', { game: 'door' }, secret)).toMatch(says('lobby-opened'));
  expect(pings()).toHaveLength(0);
  await club.say(club.people[0], 'game new', { game: 'door' });
  expect(pings()).toHaveLength(1);
});

test('a lobby begins with the pace, deadline and pack of its server, and cannot take a game or pack that is barred', async () => {
  const club = await open({ games });
  const { manager } = club.sandbox;
  const [ann] = club.people;
  await configure(club, 'pace', 'chat');
  await configure(club, 'deadline', '12 hours');
  await configure(club, 'games', ['plague']);
  const screen = await ask(club, manager, 'server setup');
  const { message } = await manager.select(screen, 'setup:', 'packs');
  const [usual, other] = message.components[2].components[0].options.map(({ value }) => value);
  await manager.select(screen, control('configure'), other);

  expect(await club.say(ann, 'game new', { game: 'hide', thread: true })).toMatch(says('game-barred'));
  expect(club.sandbox.server.threads).toEqual([]);
  const chooser = await ask(club, ann, 'game new');
  expect(buttonsOf(chooser).filter(({ custom_id }) => control('new').test(custom_id))).toHaveLength(1);
  await ann.press(chooser, control('new'));
  expect(await club.say(ann, 'game option', { name: 'pack', value: usual })).toMatch(says('pack-barred'));
  const [, packs] = selectsOf(await ask(club, ann, 'game option', { name: 'pack' }));
  expect(packs.options.map(({ value }) => value)).toEqual([other]);
  expect(await club.match()).toMatchObject({ deadline: 12 * HOUR, options: { pace: 'chat', pack: other } });
  expect(await club.say(ann, 'game new', { game: 'hide' }, ann.dm)).toMatch(says('lobby-opened'));
});

test('the daily challenge is posted once a day, once after downtime, and not when it is turned off', async () => {
  const club = await open({ games, faulty: true });
  const { sandbox } = club;
  const [, daily] = sandbox.server.channels;
  const days = () => club.posts(daily).map(({ createdAt }) => new Date(createdAt).toISOString().slice(8, 13));
  const screen = await configure(club, 'daily', 'second-table');
  for (const hours of [13, 1, 23]) await club.wait(hours * HOUR);
  await club.restart(3 * DAY + 2 * HOUR);
  sandbox.setBotPermissions(daily, { deny: ['SendMessages'] });
  await club.wait(23 * HOUR);
  sandbox.setBotPermissions(daily, {});
  await club.wait(DAY);
  await sandbox.manager.press(screen, 'Turn off');
  await club.wait(2 * DAY);
  expect(days()).toEqual(['22T12', '23T02', '27T03', '29T02']);
  expect(buttonsOf(club.lastPost(daily))[0].label).toMatch(/^Play/);
  expect(await club.db().read((tx) => tx.alarm.count())).toBe(0);
});

test('the daily post and archiving go on after the clock is put back, and a small step posts nothing twice', async () => {
  const club = await open({ games: [lastDoor, ...games], faulty: true });
  const [, home, daily] = club.sandbox.server.channels;
  const alarms = async () =>
    (await club.db().read((tx) => tx.alarm.findMany({ orderBy: { key: 'asc' } }))).map(
      ({ at }) => at - club.now(),
    );
  await configure(club, 'home', home);
  await configure(club, 'daily', daily);
  club.setClock(-MINUTE);
  await club.wait(0);
  expect(club.posts(daily)).toHaveLength(1);
  club.setClock(365 * DAY);
  await club.say(club.people[0], 'game leave', {}, await newLobby(club));
  club.setClock(0);
  await club.wait(0);
  expect(await alarms()).toEqual([WEEK, 14 * HOUR]);
});

test('damaged settings stop no game', async () => {
  const club = await open({ faulty: true });
  await configure(club, 'results', 'second-table');
  await club.begin('door', [club.people[0]]);
  await club.db().write((tx) => tx.server.updateMany({ data: { settings: '{' } }));
  await club.restart();
  await playOut(club);
  expect(await club.say(club.sandbox.manager, 'server setup')).toContain('**Results channel:** None');
});

test("a server's settings, threads and alarms go with the rest of its data", async () => {
  const club = await open({ limits: { daysAfterRemoval: 1 }, faulty: true });
  const { server, manager } = club.sandbox;
  await configure(club, 'home', 'second-table');
  await playThrough(club, await newLobby(club));
  await club.stop();
  server.removeBot();
  await club.start();
  await club.wait(2 * DAY);
  const counts = (tx) => Promise.all([tx.server, tx.alarm, tx.thread, tx.job].map((table) => table.count()));
  expect(await club.db().read(counts)).toEqual([0, 0, 0, 0]);
  server.inviteBot();
  expect(await club.say(manager, 'server setup')).toContain('**Home channel:** None');
});
