import { describe, expect, test } from 'vitest';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY } from '../../src/users/calendar.ts';
import { control } from '../support/players.ts';
import { doorSays, holding, inOrder, says } from '../support/says.ts';
import { annAndBen, doorTurn, errorsIn, jobsLeft, dmsOf, POST, sendsTo } from './watch.ts';

describe('permissions', () => {
  test('that are missing are named before a lobby opens, and again before its game starts', async () => {
    const { club, sandbox, cat } = await annAndBen();
    const [, other] = sandbox.server.channels;
    sandbox.setBotPermissions(other, { deny: ['AttachFiles', 'EmbedLinks'] });
    const refusal = await club.say(cat, 'game new', { game: 'door' }, other);
    expect(refusal).toMatch(
      says('permissions-missing', {
        permissions: holding(inOrder(t('permission.EmbedLinks'), t('permission.AttachFiles'))),
      }),
    );
    sandbox.setBotPermissions(other, {});
    await club.say(cat, 'game new', { game: 'door' }, other);
    sandbox.setBotPermissions(other, { deny: ['SendMessages'] });
    expect(await club.say(cat, 'game start', {}, other)).toMatch(
      says('permissions-missing', { permissions: holding(t('permission.SendMessages')) }),
    );
    expect([(await club.match(other)).status, sandbox.refusals]).toEqual(['lobby', []]);
  });

  test('to attach files, lost in mid-game, turn the board into text', async () => {
    const { club, sandbox, ann } = await annAndBen();
    sandbox.setBotPermissions(club.channel, { deny: ['AttachFiles'] });
    await doorTurn(ann, club.channel);
    await club.settle();
    expect(textOf(club.lastPost())).toMatch(
      inOrder(doorSays('opened', { who: 'Ann' }), doorSays('finds', { who: 'Ben', finds: 0 })),
    );
    expect((await club.match()).pause).toBeNull();
  });

  test('to post, lost in mid-game, pause the game until they are back', async () => {
    const { club, sandbox, ann, ben } = await annAndBen();
    const sent = sendsTo(sandbox, club.channel).length;
    sandbox.setBotPermissions(club.channel, { deny: ['SendMessages'] });
    await doorTurn(ann, club.channel);
    await club.wait(DAY);
    expect(sendsTo(sandbox, club.channel).length - sent).toBeLessThanOrEqual(2);
    expect(dmsOf(ben).at(-1)).toMatch(says('news-channel-lost'));
    expect(await club.say(ben, 'game resume')).toMatch(
      says('permissions-missing', { permissions: holding(t('permission.SendMessages')) }),
    );
    sandbox.setBotPermissions(club.channel, {});
    await club.say(ben, 'game resume');
    expect(club.posts().filter((post) => doorSays('opened', { who: 'Ann' }).test(textOf(post)))).toHaveLength(
      1,
    );
  });
});

test('a thread that Discord has no room to wake pauses its game and keeps the post', async () => {
  const { club, faults, ann } = await annAndBen();
  const fault = faults.error(
    { route: POST, channelId: club.channel, times: 9 },
    { status: 400, code: 160006 },
  );
  await doorTurn(ann, club.channel);
  await club.settle();
  fault.stop();
  await club.say(ann, 'game resume');
  expect(club.posts().map(textOf).join()).toMatch(doorSays('opened', { who: 'Ann' }));
});

describe('DMs', () => {
  test.each([50007, 50278] as const)('closed in mid-game (%i) hold nothing up', async (code) => {
    const { club, sandbox, ann, ben } = await annAndBen();
    ann.closeDms(code);
    for (const person of [ann, ben]) await doorTurn(person, club.channel);
    await club.settle();
    expect([sendsTo(sandbox, ann.dm).length, await jobsLeft(club), errorsIn(club)]).toEqual([1, 0, []]);
    expect(await club.say(ann, 'play')).toMatch(says('panel-dms-closed'));
    expect(await club.say(ann, 'hand')).toMatch(doorSays('hand'));
    ann.openDms();
    await doorTurn(ann, club.channel);
    await club.settle();
    expect(dmsOf(ann)).toHaveLength(1);
    expect(await club.say(ann, 'play')).not.toMatch(says('panel-dms-closed'));
  });

  test.each([50007, 50033])('that cannot be opened (%i) turn a notice into a mention', async (code) => {
    const { club, faults, ann, ben } = await annAndBen();
    await club.say(ben, 'settings', { notify: 'dm' });
    await ann.command(club.channel, 'play', { move: 'brace' });
    faults.error({ route: 'POST /users/@me/channels', times: Infinity }, { status: 403, code });
    await doorTurn(ann, club.channel);
    await club.settle();
    expect(club.posts().filter(({ mentions }) => mentions.includes(ben.id))).toHaveLength(1);
  });

  test('are opened afresh if Discord has forgotten their channel', async () => {
    const { club, faults, ann, ben } = await annAndBen();
    for (const person of [ann, ben]) await doorTurn(person, club.channel);
    await club.settle();
    faults.error({ route: POST, channelId: ann.dm }, { status: 404, code: 10003 });
    await doorTurn(ann, club.channel);
    await club.settle();
    expect(dmsOf(ann)).toHaveLength(2);
  });
});

describe("an old DM's buttons show nothing of the seat", () => {
  async function withDm() {
    const match = await annAndBen();
    const { club, ann } = match;
    await doorTurn(ann, club.channel);
    await club.settle();
    const [dm] = ann.messages(ann.dm);
    const press = async (action) => textOf((await ann.press(dm, control(action))).message);
    expect(await press('hand')).toMatch(doorSays('hand'));
    return { ...match, press };
  }

  test('once its reader has left the server, and the computer plays on for them', async () => {
    const { club, sandbox, ann, ben, press } = await withDm();
    sandbox.addServer('Elsewhere');
    sandbox.server.removeMember(ann);
    for (const action of ['hand', 'play']) expect(await press(action)).toMatch(says('you-left-server'));
    await doorTurn(ben, club.channel);
    await club.settle();
    expect(ben.messages(club.channel).map(textOf).join()).toMatch(
      doorSays('opened', { who: t('computer-name', { number: 1 }) }),
    );
    expect(dmsOf(ann).filter((text) => doorSays('dm').test(text))).toHaveLength(1);
  });

  test('once its reader has been replaced', async () => {
    const { club, ann, cat, press } = await withDm();
    await club.say(ann, 'game substitute', { user: cat });
    await club.say(cat, 'game join');
    for (const action of ['hand', 'play']) expect(await press(action)).toMatch(says('seat-taken-over'));
  });

  test('while Discord will not say whether its reader is a member', async () => {
    const { faults, press } = await withDm();
    faults.serverError({ route: /members/, times: Infinity });
    expect(await press('hand')).toMatch(says('fault'));
  });
});

test('a game waits while the bot is out of its server, and goes on when it is invited back', async () => {
  const { club, sandbox, ann, ben } = await annAndBen();
  sandbox.addServer('Elsewhere');
  sandbox.server.removeBot();
  await sandbox.until(() => dmsOf(ben).length > 0);
  await club.wait(9 * DAY);
  expect([dmsOf(ben).length, sandbox.refusals]).toEqual([1, []]);
  sandbox.server.inviteBot();
  await sandbox.until(() => club.posts().some((post) => says('news-back').test(textOf(post))));
  await doorTurn(ann, club.channel);
  await club.settle();
  expect(textOf(club.lastPost())).toMatch(doorSays('opened', { who: 'Ann' }));
});
