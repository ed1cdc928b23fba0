import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { t, word } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { HOUR } from '../../src/users/calendar.ts';
import { verify } from '../../src/matches/history/verify.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { control, controlFor, playOut, takeTurn } from '../support/players.ts';
import { doorSays, holding, inOrder, says } from '../support/says.ts';

test('a finished game can be replayed, exported and verified against its opening post', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  await club.begin('door', [ann, ben]);
  await club.say(ann, 'door brace');
  await club.say(ann, 'undo');
  expect(await club.say(ann, 'game export')).toMatch(says('export-too-soon'));
  expect(await club.say(ann, 'replay')).toMatch(says('replay-too-soon'));
  await playOut(club);
  const posts = club.posts().slice(1);

  const { message: replay } = await cat.press(club.lastPost(), control('replay'));
  expect(textOf(replay)).toMatch(says('replay-frame', { frame: 1, frames: posts.length }));
  const { message: second } = await cat.press(replay, control('frame', 'next'));
  const news = posts[1].content.split('\n').slice(1).join('\n');
  expect(news).toMatch(doorSays('opened'));
  expect(second.content).toContain(news);
  expect(club.sandbox.bytesOf(second.attachments[0])).toEqual(club.sandbox.bytesOf(posts[1].attachments[0]));
  expect(textOf((await cat.press(replay, control('frame', 'last'))).message)).toMatch(doorSays('ending'));

  const [{ value: game }] = await ann.autocomplete(ann.dm, 'game export', 'game');
  const { message } = await ann.command(ann.dm, 'game export', { game });
  const exported = club.sandbox.bytesOf(message.attachments[0]).toString();
  for (const trace of [ann.id, ben.id, club.channel, club.sandbox.server.id, 'Ann'])
    expect(exported).not.toContain(trace);
  const [hash] = /[0-9a-f]{64}/.exec(posts[0].content);
  expect(verify([lastDoor], exported)).toEqual({ kind: 'fair', message: expect.stringContaining(hash) });
  expect(await club.say(cat, 'game export', { game }, cat.dm)).toMatch(says('played-elsewhere'));
});

test('Rematch reopens the lobby as it was, and stats count games with computers apart', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben], { computers: 1, options: { deadline: '2d' } });
  await playOut(club);
  const last = club.lastPost();
  const firstWinners = (await club.match()).play.winners;
  await ben.press(last, control('rematch'));
  await club.settle();
  expect(club.lastPost().mentions).toEqual([ann.id]);
  await ann.press(last, control('rematch'));
  await club.settle();
  const lobby = club.posts().at(-2);
  expect(textOf(lobby)).toMatch(
    inOrder(
      `${t('lobby-host', { name: 'Ben' })}, ${t('computer-name', { number: 1 })}, Ann`,
      says('lobby-option', { name: t('option-deadline'), value: t('days', { count: 2 }) }),
    ),
  );

  await ben.press((await ben.press(lobby, control('options'))).message, control('dropbot'));
  await club.say(ben, 'game start');
  await playOut(club);
  const secondWinners = (await club.match()).play.winners;
  const { message } = await ann.command(club.channel, 'stats');
  const score = (won: boolean) => t('stats-score', { played: 1, won: Number(won) });
  expect(message.embeds[0].description.split('\n')).toEqual([
    `**${word(lastDoor.name)}**`,
    t('stats-people', { score: score(secondWinners.includes(1)) }),
    t('stats-computers', { score: score(firstWinners.includes(0)) }),
  ]);
  expect(message.embeds[1].description).toContain(
    t('stats-leaders', { leaders: `${['Ben', 'Ann'][secondWinners[0]]} (1)` }),
  );
});

test('/games lists games across servers with links, those waiting on the caller first', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  const far = club.sandbox.addServer('Far');
  await club.begin('door', [ann, ben], { channel: far.channels[0] });
  await club.wait(HOUR);
  await club.begin('door', [ben, ann]);
  const [, first, second] = (await club.say(ann, 'games')).split('\n');
  expect(first).toMatch(
    says('games.yours', { game: holding(`discord.com/channels/${far.id}/${far.channels[0]}`) }),
  );
  expect(second).toMatch(says('games.waiting', { game: holding(club.channel), who: 'Ben' }));
});

test("/log pages through the story as the reader's own seat saw it", async () => {
  const narrate = (event, names) => `${lastDoor.wording.narrate(event, names)} ${'Creak. '.repeat(40)}`;
  const club = await openClub({ games: [{ ...lastDoor, wording: { ...lastDoor.wording, narrate } }] });
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  for (const one of [ann, ben, ann, ben]) await takeTurn(one, club.channel, quickRandom(1));
  let { message: page } = await ben.command(club.channel, 'log');
  const pages = Number(controlFor(page, 'page', 'last').split(':')[2]) + 1;
  expect(textOf(page)).toMatch(says('log-page', { page: pages, pages }));
  let story = textOf(page);
  for (let turn = 1; turn < pages; turn++)
    story += textOf((page = (await ben.press(page, control('page', 'back'))).message));
  expect(pages).toBeGreaterThan(1);
  expect(story).toMatch(doorSays('found', { who: 'Ben' }));
  expect(story).not.toMatch(doorSays('found', { who: 'Ann' }));
});
