import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { DAY, HOUR } from '../../src/matches/index.ts';
import { selectsOf, textOf, type Person } from '../../src/sandbox/index.ts';
import type { Club } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { control, playOut, takeTurn } from '../support/players.ts';
import { inOrder, says } from '../support/says.ts';
import { ask, configure, joinFirst, openServer, queueUp } from '../support/strangers.ts';

/** Opens one game of `/server games`. */
async function inspect(club: Club, moderator: Person, index = 0) {
  const list = await ask(club, moderator, 'server games');
  const { value } = selectsOf(list)[0].options[index];
  return (await moderator.select(list, control('inspect'), value)).message;
}

async function replace(club: Club, moderator: Person, player: Person) {
  const screen = await inspect(club, moderator);
  await moderator.press(screen, t('oversee-act.replace'));
  await moderator.select(screen, control('unseat'), player.id);
  await moderator.press(screen, t('ask-replace.yes'));
  await club.settle();
}

test('the list is longest stalled first, with its figures, and each act is logged', async () => {
  const club = await openServer();
  const { manager: fay, server } = club.sandbox;
  const [ann, ben, cat, dev] = club.people;
  const [first, second, third] = server.channels;
  await club.begin('door', [dev]);
  await playOut(club);
  await club.begin('door', [ann, ben]);
  await club.wait(HOUR);
  await club.begin('door', [cat, dev], { channel: second });
  await club.wait(HOUR);
  await club.say(ben, 'game new', { game: 'door' }, third);
  await club.wait(HOUR);
  await takeTurn(ann, first, quickRandom(1));
  const figures = { started: 3, finished: 1, abandoned: 0, newcomers: 4, returning: 1 };
  expect(await club.say(fay, 'server games')).toMatch(
    inOrder(says('oversee.figures', figures), second, third, first),
  );

  const screen = await inspect(club, fay);
  const pings = cat.notifications.length;
  await fay.press(screen, t('oversee-act.nudge'));
  await club.settle();
  expect(textOf(cat.notifications[pings].message)).toMatch(says('news-moderator-nudge'));
  expect(await club.say(fay, 'server games')).toMatch(inOrder(second, third, first));
  await replace(club, fay, cat);
  await fay.press(screen, t('oversee-act.end'));
  expect((await club.match(second)).status).toBe('running');
  const { message: list } = await fay.press(screen, t('ask-end.yes'));
  expect(textOf(list)).toMatch(says('oversee.figures', { ...figures, abandoned: 1 }));
  await club.say(fay, 'game pause');
  await club.say(ann, 'game option', { name: 'hints', value: 'off' });
  const who = '**Fay**';
  const log = await club.say(fay, 'server log');
  expect(log).toMatch(
    inOrder(
      says('act.pause', { who }),
      fay.id,
      says('act.end', { who }),
      says('act.replace', { who, player: '**Cat**' }),
      says('act.nudge', { who }),
    ),
  );
  expect(log).not.toContain('Ann');
  await club.wait(30 * DAY);
  expect(await club.say(fay, 'server games')).toMatch(
    says('oversee.figures', { started: 0, newcomers: 0, returning: 0 }),
  );
});

test('every control checks its presser’s rights, and their server, when it is pressed', async () => {
  const club = await openServer();
  const { sandbox } = club;
  const fay = sandbox.manager;
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  const { id, version } = await club.match();
  const screen = await inspect(club, fay);
  const ids = [
    `inspect:${id}:0`,
    `prod:${id}:0`,
    `unseat:${id}:0`,
    `rule:${id}:0:end:game-alone`,
    `rule:${id}:0:replace-1:game-alone`,
  ];
  const press = async (customId: string, from = screen) =>
    textOf(
      (
        await fay.sendControl(from, customId, { values: /^unseat/.test(customId) ? [ben.id] : undefined })
          .answer
      ).message,
    );
  const other = sandbox.addServer('Other', { managers: [fay] });
  const abroad = await ask(club, fay, 'server games', {}, other.channels[0]);
  for (const customId of ids) expect(await press(customId, abroad)).toMatch(says('oversee-gone'));
  expect(await press(`enter:${id}`, abroad)).toMatch(says('advert-gone'));
  sandbox.server.removeMember(fay);
  sandbox.server.addMember(fay);
  for (const customId of [...ids, 'oversee::0', 'acts::0'])
    expect(await press(customId)).toMatch(says('moderators-only'));
  for (const path of ['server ban', 'server unban'])
    expect(await club.say(fay, path, { user: ann.id })).toMatch(says('moderators-only'));
  expect((await club.match()).version).toBe(version);
});

test('a moderator cannot reach a seat’s secrets by emptying it, by offering it or through a friend', async () => {
  const club = await openServer();
  const fay = club.sandbox.manager;
  const [ann, ben, cat, dev, eve] = club.people;
  await configure(club, 'moderators', 'Moderators');
  await club.begin('door', [ann, ben, cat]);
  await takeTurn(ann, club.channel, quickRandom(1));
  await replace(club, eve, ben);
  expect(await joinFirst(club, eve)).toMatch(says('seat-moderated'));
  await club.say(fay, 'game option', { name: 'deadline', value: '1 hour' });
  expect(await joinFirst(club, ben)).toMatch(says('seat-had-one'));
  expect(await joinFirst(club, fay)).toMatch(says('seat-moderated'));
  const [{ value: seat }] = await fay.autocomplete(club.channel, 'game substitute', 'seat');
  expect(await club.say(fay, 'game substitute', { user: fay.id, seat })).toMatch(says('seat-moderated'));
  expect(await joinFirst(club, dev)).toMatch(says('find-entered.playing'));
  expect(await club.say(dev, 'game substitute', { user: fay.id })).toMatch(says('seat-moderated'));
  expect(await club.say(fay, 'hand')).toMatch(says('not-playing'));
  expect(fay.messages(fay.dm)).toEqual([]);
  expect(await club.say(cat, 'game substitute', { user: fay.id })).toMatch(says('seat-offered'));
});

test('a ban closes every way into a new game, outlasts deleting one’s data, and can be lifted', async () => {
  const club = await openServer();
  const { manager: fay, server } = club.sandbox;
  const [ann, ben, cat] = club.people;
  const [, second, third] = server.channels;
  await club.begin('door', [ann, ben], { channel: second });
  await club.begin('door', [ann, cat], { channel: third });
  await club.say(ann, 'game new', { game: 'door' });
  await club.say(ben, 'game join');
  await queueUp(club, ben);
  expect(await club.say(fay, 'server ban', { user: ben.id })).toMatch(says('ban-done'));
  expect(await club.say(fay, 'server ban', { user: ben.id })).toMatch(says('ban-done.already'));
  expect((await club.match()).participants).toHaveLength(1);
  expect(await club.say(ben, 'games')).toContain(second);
  await club.say(cat, 'game substitute', { user: ben.id }, third);
  const tries = [
    await club.say(ben, 'game join'),
    await club.say(ben, 'game join', {}, third),
    await club.say(ben, 'game new', { game: 'door' }, server.addChannel('spare')),
    await joinFirst(club, ben),
    await queueUp(club, ben),
  ];
  for (const answer of tries) expect(answer).toMatch(says('banned'));
  expect(await club.say(ben, 'game new', { game: 'door' }, ben.dm)).toMatch(says('lobby-opened'));

  await queueUp(club, fay);
  for (const person of [ben, fay]) {
    const privacy = await ask(club, person, 'privacy');
    await person.press(privacy, control('forget'));
    await person.press(privacy, control('forget', 'sure'));
    await club.settle();
    expect(readFileSync(club.database, 'latin1')).not.toContain(person.id);
  }
  expect(await club.say(ben, 'game join')).toMatch(says('banned'));
  expect(await club.say(fay, 'server log')).toMatch(says('act.ban', { player: t('act-unnamed.player') }));
  await club.say(fay, 'server unban', { user: ben.id });
  expect(await club.say(ben, 'game join')).toMatch(says('lobby-joined'));
});

test.each([true, false])(
  'two deadlines missed running vacate a seat only if the server says so: %s',
  async (on) => {
    const club = await openServer(() => ({ vacateMissedSeats: on }));
    const [ann, ben, cat] = club.people;
    const listed = async () => says('find-advert.seat').test(await club.say(cat, 'find'));
    /** Passes the turn while opening as few doors as can be. */
    const pass = async (person: Person) => {
      for (const move of ['open', 'stop']) await club.say(person, 'play', { move });
    };
    await club.begin('door', [ann, ben], { options: { deadline: '1 day' } });
    for (const annPlays of [false, true, false]) {
      await (annPlays ? pass(ann) : club.wait(DAY));
      await pass(ben);
      expect(await listed()).toBe(false);
    }
    await club.wait(DAY);
    expect((await club.match()).status).toBe('running');
    expect(await listed()).toBe(on);
    if (!on) return;
    expect(textOf(ann.notifications.at(-1).message)).toMatch(says('news-missed-deadlines'));
    await club.say(ann, 'game reclaim');
    expect(await listed()).toBe(false);
  },
);

test('a manager is not offered, and cannot move, a game in a channel that they cannot see', async () => {
  const club = await openServer();
  const { manager: fay, server, hideChannel } = club.sandbox;
  const [ann, ben] = club.people;
  const [, open, staff] = server.channels;
  const suggested = async () =>
    (await fay.autocomplete(club.channel, 'game move', 'game')).map(({ value }) => value);
  await club.begin('door', [ann], { channel: staff });
  hideChannel(staff, [ann]);
  expect(await suggested()).toEqual([]);
  for (const values of [{}, { game: (await club.match(staff)).id }])
    expect(await club.say(fay, 'game move', values)).toMatch(says('no-game-to-move'));
  await club.begin('door', [ben], { channel: open });
  expect(await suggested()).toEqual([(await club.match(open)).id]);
  expect(await club.say(fay, 'game move')).toMatch(says('game-moved'));
  expect((await club.match()).participants).toMatchObject([{ name: 'Ben' }]);
});

test("a manager's `/game move` reads only the likeliest of many games, yet finds any by name or if its channel is lost", async () => {
  const club = await openServer(undefined, { worker: fewPictures(Infinity), faulty: true });
  const { manager: fay, server, addThread, deleteChannel } = club.sandbox;
  const [ann, ben, cat] = club.people;
  const begin = async (player: Person) => {
    const channel = addThread(server.channels[1], 'table');
    await club.begin('door', [player], { channel });
    await club.wait(1000);
    return { channel, id: (await club.match(channel)).id };
  };
  const [lost, oldest] = [await begin(ann), await begin(ben)];
  deleteChannel(lost.channel);
  await expect.poll(async () => (await club.match(lost.channel)).pause?.cause).toBe('channel');
  await club.wait(1000);
  for (let count = 0; count < 26; count++) await begin(cat);

  const caller = { userId: fay.id, guildId: server.id, channelId: club.channel, manager: true };
  expect(await club.matches().movable(caller)).toHaveLength(26);
  expect(await fay.autocomplete(club.channel, 'game move', 'game', 'door ben')).toMatchObject([
    { value: oldest.id },
  ]);
  await club.say(fay, 'game move');
  expect((await club.match()).id).toBe(lost.id);
});
