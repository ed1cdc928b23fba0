import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { buttonsOf, textOf } from '../../src/sandbox/index.ts';
import { DAY, HOUR } from '../../src/users/calendar.ts';
import { sketching } from '../reliability/watch.ts';
import { openClub } from '../support/club.ts';
import { controlFor, isMyTurn, takeTurn, tapAny } from '../support/players.ts';

/** Three games wait for Ann: two in this server, and the second of them in another. */
async function threeGames({ gap = HOUR, options = {} } = {}) {
  const club = await openClub({ worker: sketching });
  const [ann, ben] = club.people;
  const far = club.sandbox.addServer('Far');
  const [first, third, empty] = club.sandbox.server.channels;
  const channels = [first, far.channels[0], third];
  for (const channel of channels) {
    await club.begin('door', [ann, ben], { channel, options });
    await club.wait(gap);
  }
  const ids = await Promise.all(channels.map(async (channel) => (await club.match(channel)).id));
  return { club, ann, ben, far, channels, empty, ids };
}

const matchOf = (panel) => controlFor(panel, 'hint').split(':')[1];

test('a finished turn offers the next game, and all three are played from one panel', async () => {
  const { club, ann, channels, ids } = await threeGames();
  const random = quickRandom(1);
  let { message: panel } = await ann.command(channels[0], 'play');
  for (const [index, id] of ids.entries()) {
    expect(matchOf(panel)).toBe(id);
    while (isMyTurn(panel)) panel = await tapAny(ann, panel, random);
    const next = buttonsOf(panel).find(({ custom_id }) => custom_id.startsWith('next:'));
    expect(next?.label).toBe(index < 2 ? t('button-next-game', { count: 2 - index }) : undefined);
    if (next) ({ message: panel } = await ann.press(panel, next.custom_id));
  }
  for (const channel of channels) expect(await club.awaited(channel)).toEqual([club.people[1]]);
});

test('/play with no game here opens the one that has waited longest, in private', async () => {
  const { club, ann, ben, channels, empty, ids } = await threeGames();
  const { message } = await ann.command(empty, 'play');
  expect([matchOf(message), message.onlyFor]).toEqual([ids[0], ann.id]);
  expect(message.content).toContain(`<#${channels[0]}>`);
  expect(await club.say(ben, 'play', {}, empty)).toBe(t('no-game-here'));
  // A typed move is never made in a game that its player cannot see.
  expect(await club.say(ann, 'play', { move: 'open' }, empty)).toBe(t('no-game-here'));
});

test('/games names each channel, and its buttons open the panels', async () => {
  const { ann, channels, empty, ids } = await threeGames();
  const { message } = await ann.command(empty, 'games');
  expect(textOf(message).match(/(?<=<#)\d+/g)).toEqual(channels);
  const opened = [];
  for (const { custom_id } of buttonsOf(message))
    opened.push(matchOf((await ann.press(message, custom_id)).message));
  expect(opened).toEqual(ids);
});

test('managing one server gives no say in a game of another', async () => {
  const club = await openClub({ worker: sketching });
  const [ann, , , , , fay] = club.people;
  const [channel] = club.sandbox.addServer('Far').channels;
  await club.begin('door', [ann, fay], { channel });
  const { message } = await fay.command(club.channel, 'help');
  await fay.sendControl(message, `end:${(await club.match(channel)).id}`).answer;
  expect(await club.match(channel)).toMatchObject({ status: 'running', votes: [{ proposal: 'end' }] });
});

test('reminders that fall due together are one message, which keeps the first deadline', async () => {
  const { club, ann, channels } = await threeGames({ gap: 0, options: { deadline: '2d' } });
  await club.wait(DAY);
  expect(ann.notifications).toHaveLength(1);
  const [reminder] = channels
    .map((channel) => club.lastPost(channel))
    .filter(({ mentions }) => mentions.length > 0);
  expect(reminder.content).toContain(t('news-other-games', { count: 2 }));
  expect(reminder.content).toContain(
    t('news-other-deadline', { when: `<t:${(club.now() + DAY) / 1000}:R>` }),
  );
  await club.wait(HOUR);
  expect(ann.notifications).toHaveLength(1);
});

test('players who are reminded together share a message, and one turn buzzes once', async () => {
  const club = await openClub({ worker: sketching });
  const [ann, ben, cat] = club.people;
  await club.begin('hide', [ann, ben, cat], { options: { pace: 'quick' } });
  expect([ben.messages(ben.dm).length, ben.notifications.length]).toEqual([1, 1]);
  await takeTurn(ann, club.channel, quickRandom(1));
  await club.settle();
  const before = club.posts().length;
  await club.wait(DAY);
  expect(
    club
      .posts()
      .slice(before)
      .map(({ mentions }) => mentions),
  ).toEqual([[ben.id, cat.id]]);
});
