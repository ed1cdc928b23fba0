import { describe, expect, test } from 'vitest';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { MINUTE } from '../../src/users/calendar.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { doorSays, holding, says } from '../support/says.ts';
import { annAndBen, dmsOf, doorTurn, POST, sketching } from './watch.ts';

const NEW_THREAD = 'POST /channels/:channel/threads';
const LOOK = 'GET /channels/:channel';
const IN_A_THREAD = { game: 'door', thread: true };

async function emptyClub(faulty = true) {
  const club = await openClub({ games: [lastDoor], worker: sketching, faulty });
  const [ann, ben] = club.people;
  return { club, sandbox: club.sandbox, faults: club.sandbox.faults, ann, ben };
}

describe('a private thread that the bot is not in', () => {
  test('takes no lobby until the bot is mentioned, which the refusal says', async () => {
    const { club, sandbox, ann } = await emptyClub();
    const thread = sandbox.addThread(club.channel, 'Ours', { private: true });
    expect(await club.say(ann, 'game new', { game: 'door' }, thread)).toMatch(says('not-in-thread'));
    ann.say(thread, `<@${sandbox.botId}>`);
    await club.say(ann, 'game new', { game: 'door' }, thread);
    expect(await club.match(thread)).toMatchObject({ status: 'lobby', messageId: expect.any(String) });
  });

  test('is no place to move a game to', async () => {
    const { club, sandbox, ann } = await annAndBen();
    const thread = sandbox.addThread(club.channel, 'Ours', { private: true });
    expect(await club.say(ann, 'game move', {}, thread)).toMatch(says('not-in-thread'));
    expect(await club.match()).toMatchObject({ status: 'running', pause: null });
  });
});

test('a lobby is refused in a locked thread, where a moderator can still ask for one', async () => {
  const { club, sandbox, ann } = await emptyClub();
  const thread = sandbox.addThread(club.channel, 'Old');
  const { message } = await ann.command(thread, 'help');
  sandbox.lockThread(thread);
  const answer = await ann.sendControl(message, 'new:door').answer;
  expect(textOf(answer.message)).toMatch(says('thread-locked'));
});

test('a lobby that cannot be posted is closed, and its host is told', async () => {
  const { club, faults, ann } = await emptyClub();
  faults.error({ route: POST, channelId: club.channel }, { status: 403, code: 50001 });
  await club.say(ann, 'game new', { game: 'door' });
  expect(dmsOf(ann)).toEqual([expect.stringMatching(says('news-lobby-lost'))]);
});

describe('a new thread', () => {
  test('has its host as a member', async () => {
    const { club, sandbox, ann } = await emptyClub(false);
    await club.say(ann, 'game new', IN_A_THREAD);
    expect(sandbox.server.threads).toMatchObject([{ members: [sandbox.botId, ann.id] }]);
  });

  test('gets its lobby though the host cannot be added', async () => {
    const { club, sandbox, faults, ann } = await emptyClub();
    faults.serverError({ route: /thread-members/, times: Infinity });
    await club.say(ann, 'game new', IN_A_THREAD);
    expect(club.posts(sandbox.server.threads[0].id)).toHaveLength(1);
  });

  test.each(['loseReply', 'serverError'] as const)('is made once after a %s', async (fault) => {
    const { club, sandbox, faults, ann } = await emptyClub();
    await club.say(ann, 'game new', IN_A_THREAD);
    faults[fault]({ route: NEW_THREAD });
    await club.say(ann, 'game new', IN_A_THREAD);
    expect(sandbox.server.threads.map(({ id }) => club.posts(id).length)).toEqual([1, 1]);
  });

  test('is made once when it is the host who has to try again', async () => {
    const { club, sandbox, faults, ann } = await emptyClub();
    faults.loseReply({ route: NEW_THREAD });
    // The first look at the threads, which is for a free name, gets through.
    faults.delay({ route: /threads\/active/ }, 0);
    faults.serverError({ route: /threads\/active/, times: Infinity });
    expect(await club.say(ann, 'game new', IN_A_THREAD)).toMatch(says('fault'));
    expect(sandbox.server.threads).toHaveLength(1);
    faults.clear();
    await club.say(ann, 'game new', IN_A_THREAD);
    expect(sandbox.server.threads.map(({ id }) => club.posts(id).length)).toEqual([1]);
  });
});

describe("deleting a thread's channel", () => {
  async function inThread() {
    const opened = await emptyClub();
    const { club, sandbox, ann, ben } = opened;
    const thread = sandbox.addThread(club.channel, 'Table');
    await club.begin('door', [ann, ben], { channel: thread });
    const [, other, third] = sandbox.server.channels;
    /** An answer comes after every event that was sent before its command. */
    const heard = () => club.say(ben, 'help', {}, other).then(club.settle);
    const looks = () => sandbox.requests.filter(({ route }) => route === LOOK).length;
    return { ...opened, thread, other, third, heard, looks };
  }

  test.each(['active', 'archived'])(
    'pauses the game in an %s one, which any player can move',
    async (state) => {
      const { club, sandbox, ann, ben, thread, other, heard } = await inThread();
      if (state === 'archived') sandbox.archiveThread(thread);
      await club.restart();
      sandbox.deleteChannel(club.channel);
      await heard();
      expect(dmsOf(ben)).toEqual([expect.stringMatching(says('news-channel-lost'))]);
      await club.say(ben, 'game move', {}, other);
      expect(await club.say(ann, 'door brace', {}, other)).toMatch(doorSays('braced', { who: 'Ann' }));
    },
  );

  test('is noticed though the bot was down', async () => {
    const { club, sandbox, ben } = await inThread();
    await club.stop();
    sandbox.deleteChannel(club.channel);
    await club.start();
    expect(dmsOf(ben)).toEqual([expect.stringMatching(says('news-channel-lost'))]);
  });

  test('is asked about again if Discord does not answer', async () => {
    const { club, sandbox, faults, thread, heard } = await inThread();
    faults.serverError({ route: LOOK, times: Infinity });
    sandbox.deleteChannel(club.channel);
    await heard();
    expect((await club.match(thread)).pause).toBeNull();
    faults.clear();
    await club.wait(MINUTE);
    expect((await club.match(thread)).pause.cause).toBe('channel');
  });

  test('differs from deleting others, which costs one request for the game in all', async () => {
    const { club, sandbox, thread, third, heard, looks } = await inThread();
    for (const channel of [third, sandbox.server.addChannel('spare')]) {
      sandbox.deleteChannel(channel);
      await heard();
    }
    expect([looks(), (await club.match(thread)).pause]).toEqual([1, null]);
  });
});

describe('other kinds of channel', () => {
  test.each(['forum', 'announcement', 'voice'] as const)(
    'a game is played in one of type %s',
    async (kind) => {
      const { club, sandbox, ann, ben } = await emptyClub(false);
      const made = sandbox.server.addChannel(kind, kind);
      const channel = kind === 'forum' ? sandbox.addThread(made, 'Post') : made;
      await club.begin('door', [ann, ben], { channel });
      await doorTurn(ann, channel);
      await club.settle();
      expect(club.lastPost(channel).mentions).toEqual([ben.id]);
    },
  );

  test('an announcement channel takes a thread', async () => {
    const { club, sandbox, ann } = await emptyClub(false);
    await club.say(ann, 'game new', IN_A_THREAD, sandbox.server.addChannel('news', 'announcement'));
    expect(sandbox.server.threads.map(({ id }) => club.posts(id).length)).toEqual([1]);
  });

  test('a voice channel takes no thread, and no lobby without Connect', async () => {
    const { club, sandbox, ann } = await emptyClub(false);
    const voice = sandbox.server.addChannel('talk', 'voice');
    expect(await club.say(ann, 'game new', IN_A_THREAD, voice)).toMatch(says('thread-not-here'));
    sandbox.setBotPermissions(voice, { deny: ['Connect'] });
    expect(await club.say(ann, 'game new', { game: 'door' }, voice)).toMatch(
      says('permissions-missing', { permissions: holding(t('permission.Connect')) }),
    );
  });
});

test('a server with the commands and no bot is offered the invite link', async () => {
  const { club, sandbox, ann } = await emptyClub(false);
  sandbox.server.removeBot();
  sandbox.server.addApp();
  const invite = `client_id=${sandbox.botId}&scope=bot+applications.commands&permissions=309237763072&guild_id=${sandbox.server.id}`;
  for (const options of [{}, IN_A_THREAD])
    expect(await club.say(ann, 'game new', options)).toMatch(
      says('not-in-server', { invite: holding(invite) }),
    );
  sandbox.server.inviteBot();
  await club.say(ann, 'game new', { game: 'door' });
  expect(club.posts()).toHaveLength(1);
});
