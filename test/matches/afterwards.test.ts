import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { HOUR } from '../../src/users/calendar.ts';
import { verify } from '../../src/matches/history/verify.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { playOut, takeTurn } from '../support/players.ts';

test('a finished game can be replayed, exported and verified against its opening post', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  await club.begin('door', [ann, ben]);
  await club.say(ann, 'door brace');
  await club.say(ann, 'undo');
  expect(await club.say(ann, 'game export')).toContain('still being played');
  expect(await club.say(ann, 'replay')).toContain('still being played');
  await playOut(club);
  const posts = club.posts().slice(1);

  const { message: replay } = await cat.press(club.lastPost(), 'Replay');
  expect(textOf(replay)).toContain(`1 of ${posts.length}`);
  const { message: second } = await cat.press(replay, 'Next');
  expect(second.content).toContain(posts[1].content.split('\n\n')[0]);
  expect(club.sandbox.bytesOf(second.attachments[0])).toEqual(club.sandbox.bytesOf(posts[1].attachments[0]));
  expect(textOf((await cat.press(replay, 'Last')).message)).toMatch(/won\. Tins/);

  const [{ value: game }] = await ann.autocomplete(ann.dm, 'game export', 'game');
  const { message } = await ann.command(ann.dm, 'game export', { game });
  const exported = club.sandbox.bytesOf(message.attachments[0]).toString();
  for (const trace of [ann.id, ben.id, club.channel, club.sandbox.server.id, 'Ann'])
    expect(exported).not.toContain(trace);
  const [hash] = /[0-9a-f]{64}/.exec(posts[0].content);
  expect(verify([lastDoor], exported)).toEqual({ kind: 'fair', message: expect.stringContaining(hash) });
  expect(await club.say(cat, 'game export', { game }, cat.dm)).toContain('somewhere else');
});

test('Rematch reopens the lobby as it was, and stats count games with computers apart', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben], { computers: 1, options: { deadline: '2d' } });
  await playOut(club);
  const last = club.lastPost();
  const firstWinners = (await club.match()).play.winners;
  await ben.press(last, 'Rematch');
  await club.settle();
  expect(club.lastPost().mentions).toEqual([ann.id]);
  await ann.press(last, 'Rematch');
  await club.settle();
  const lobby = club.posts().at(-2);
  expect(textOf(lobby)).toMatch(/Ben \(host\), Computer 1, Ann\nTurn deadline: 2 days/);

  await ben.press((await ben.press(lobby, 'Options')).message, 'Remove a computer');
  await club.say(ben, 'game start');
  await playOut(club);
  const secondWinners = (await club.match()).play.winners;
  const { message } = await ann.command(club.channel, 'stats');
  expect(message.embeds[0].description).toBe(
    `**Last Door**\nPeople only: ${Number(secondWinners.includes(1))} won of 1 game\nWith computers: ${Number(firstWinners.includes(0))} won of 1 game`,
  );
  expect(message.embeds[1].description).toContain(`Most wins: ${['Ben', 'Ann'][secondWinners[0]]} (1)`);
});

test('/games lists games across servers with links, those waiting on the caller first', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  const far = club.sandbox.addServer('Far');
  await club.begin('door', [ann, ben], { channel: far.channels[0] });
  await club.wait(HOUR);
  await club.begin('door', [ben, ann]);
  const [, first, second] = (await club.say(ann, 'games')).split('\n');
  expect(first).toMatch(new RegExp(`discord.com/channels/${far.id}/${far.channels[0]}.*your turn`));
  expect(second).toMatch(new RegExp(`${club.channel}.*waiting for Ben`));
});

test("/log pages through the story as the reader's own seat saw it", async () => {
  const narrate = (event, names) => `${lastDoor.wording.narrate(event, names)} ${'Creak. '.repeat(40)}`;
  const club = await openClub({ games: [{ ...lastDoor, wording: { ...lastDoor.wording, narrate } }] });
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  for (const one of [ann, ben, ann, ben]) await takeTurn(one, club.channel, quickRandom(1));
  let { message: page } = await ben.command(club.channel, 'log');
  const pages = Number(/Page (\d+) of \1/.exec(textOf(page))[1]);
  let story = textOf(page);
  for (let turn = 1; turn < pages; turn++) story += textOf((page = (await ben.press(page, 'Back')).message));
  expect(pages).toBeGreaterThan(1);
  expect(story).toContain('Ben finds');
  expect(story).not.toContain('Ann finds');
});
