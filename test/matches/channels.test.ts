import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY } from '../../src/users/calendar.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { takeTurn } from '../support/players.ts';
import { doorSays, holding, says } from '../support/says.ts';

test('a game runs in a thread of its own, which wakes when there is something to post', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  await club.say(ann, 'game new', { game: 'door', thread: true });
  const [{ id: thread, name }] = club.sandbox.server.threads;
  expect(name).toBe(t('thread-name', { game: lastDoor.name, host: 'Ann' }));
  await club.say(ben, 'game join', {}, thread);
  await club.say(ann, 'game start', {}, thread);
  expect(await club.say(ann, 'game new', { thread: true }, thread)).toMatch(says('thread-not-here'));
  club.sandbox.archiveThread(thread);
  await club.restart();
  await club.wait(DAY);
  expect(club.sandbox.server.threads[0].archived).toBe(false);
  expect(club.lastPost(thread).mentions).toEqual([ann.id]);
});

test('/game status posts the board again only if it was deleted', async () => {
  const club = await openClub({ faulty: true });
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  expect(await club.say(ben, 'game status')).toMatch(
    says('status-awaited', { who: t('lobby-host', { name: 'Ann' }), task: doorSays('task'), away: false }),
  );
  expect(club.posts()).toHaveLength(2);
  club.sandbox.deleteMessage(club.lastPost());
  await club.say(ben, 'game status');
  await club.say(ben, 'game status');
  expect(club.posts()).toHaveLength(2);
  expect(club.lastPost().attachments).toHaveLength(1);
});

test('when its channel is deleted a game pauses, says so by DM, and moves elsewhere in the server', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  const [, other] = club.sandbox.server.channels;
  await club.begin('door', [ann, ben]);
  expect(await club.say(ben, 'game move', {}, other)).toMatch(says('no-game-to-move'));
  club.sandbox.deleteChannel(club.channel);
  await club.sandbox.until(() => [ann, ben].every((one) => one.messages(one.dm).length === 1));
  expect(textOf(ben.messages(ben.dm)[0])).toMatch(says('news-channel-lost'));
  await club.wait(500 * DAY);

  expect(await club.say(cat, 'game move', {}, other)).toMatch(says('no-game-to-move'));
  expect(await club.say(ben, 'game move', {}, club.sandbox.addServer('Far').channels[0])).toMatch(
    says('no-game-to-move'),
  );
  await club.say(ben, 'game move', {}, other);
  expect(await club.say(ann, 'door brace', {}, other)).toMatch(doorSays('braced', { who: 'Ann' }));
});

test('a post that the channel refuses is kept, and made when the game resumes', async () => {
  const club = await openClub({ faulty: true });
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  club.sandbox.setBotPermissions(club.channel, { deny: ['SendMessages'] });
  await takeTurn(ann, club.channel, quickRandom(1));
  await club.wait(DAY);
  expect(await club.say(ben, 'door open')).toMatch(says('game-lost-channel'));
  expect(await club.say(ben, 'game resume')).toMatch(
    says('permissions-missing', { permissions: holding(t('permission.SendMessages')) }),
  );
  // Discord gives one code for any missing permission, so the post is tried once more without its picture.
  expect(club.sandbox.refusals.map(({ request }) => request.files.length)).toEqual([1, 0]);

  club.sandbox.setBotPermissions(club.channel, {});
  await club.say(ben, 'game resume');
  expect(club.posts()[2]).toMatchObject({
    content: expect.stringMatching(doorSays('opened', { who: 'Ann' })),
    mentions: [ben.id],
  });
});

test('a game pauses when its channel is deleted, though nobody has used that since a restart', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  await club.restart();
  club.sandbox.deleteChannel(club.channel);
  await club.sandbox.until(() => ben.messages(ben.dm).length === 1);
  expect((await club.match()).pause.cause).toBe('channel');
});
