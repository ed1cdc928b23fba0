import { expect, test } from 'vitest';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY } from '../../src/users/calendar.ts';
import { doorTurn, dmsOf } from '../reliability/watch.ts';
import { actionsOf, controlFor, playOut } from '../support/players.ts';
import { doorSays, says } from '../support/says.ts';
import { openTable } from '../support/table.ts';

test('a pause, a resumption and an early end reach everyone else, and say by whom', async () => {
  const { club, ann, fay, buzzed, confirm } = await openTable(3);
  expect(await buzzed(() => club.say(ann, 'game pause'))).toEqual(['Ben', 'Cat']);
  expect(textOf(club.lastPost())).toMatch(says('news-paused', { who: '**Ann**' }));
  expect(await buzzed(() => club.say(fay, 'game resume'))).toEqual(['Ann', 'Ben', 'Cat']);
  expect(textOf(club.posts().at(-2))).toMatch(says('news-resumed', { who: t('a-moderator') }));
  expect(await buzzed(() => confirm(ann, 'game end', 'end'))).toEqual(['Ben', 'Cat']);
});

test('notices follow each setting: a DM, silence in quiet hours, and nothing at all', async () => {
  const { club, ann, ben, cat, dev, buzzed } = await openTable(4);
  await club.say(ben, 'settings', { notify: 'dm' });
  await club.say(cat, 'settings', { quiet: '11:00-13:00' });
  await club.say(dev, 'settings', { notify: 'none' });
  expect(await buzzed(() => club.say(ann, 'game pause'))).toEqual(['Ben']);
  expect([ben, cat, dev].map((one) => dmsOf(one).length)).toEqual([1, 1, 0]);
  expect(club.lastPost().mentions).toEqual([]);
});

test('the last post calls everyone but whoever made the last move', async () => {
  const { club } = await openTable(3);
  await playOut(club);
  const { play, participants } = await club.match();
  expect(club.lastPost().mentions).toEqual(
    participants.filter(({ id }) => id !== play.latest.participant).map(({ userId }) => userId),
  );
});

test('a new host, a replaced player and one who loses a kept seat are told; a substitute gets the cards', async () => {
  const { club, ann, ben, cat, dev, fay, buzzed, confirm, press, postWith } = await openTable(3);
  await doorTurn(ann, club.channel);
  await club.settle();
  expect(await buzzed(() => confirm(ann, 'game leave', 'quit'))).toEqual(['Ben']);
  await club.say(ben, 'game substitute', { user: dev.id, seat: t('computer-name', { number: 1 }) });
  expect(await buzzed(() => press(dev, postWith('accept'), 'accept'))).toEqual(['Ann']);
  expect(dmsOf(dev)).toEqual([expect.stringMatching(doorSays('hand', { finds: 1 }))]);
  expect(await buzzed(() => confirm(fay, 'game replace', 'propose', { player: cat.id }))).toEqual(['Cat']);
});

test('a game that moves leaves word in its old channel', async () => {
  const { club, ann } = await openTable(2);
  const [, other] = club.sandbox.server.channels;
  await club.say(ann, 'game move', {}, other);
  expect(textOf(club.lastPost())).toMatch(says('news-moved-away', { who: '**Ann**', channel: other }));
});

test("a vote's post calls the others, keeps its count, takes a no, and closes", async () => {
  const { club, ben, cat, dev, buzzed, press, postWith } = await openTable(4);
  expect(await buzzed(() => club.say(ben, 'game pause'))).toEqual(['Ann', 'Cat', 'Dev']);
  const post = postWith('vote');
  const now = () => club.posts().find(({ id }) => id === post.id);
  await press(cat, post, 'vote', 'no');
  expect(textOf(now())).toMatch(says('news-vote-count', { yes: 1, no: 1, missing: 2 }));
  expect(textOf(await press(dev, post, 'vote', 'no'))).toBe(t('vote-failed'));
  expect([textOf(now()), actionsOf(now())]).toEqual([
    t('news-vote-over', { proposal: 'pause', outcome: 'failed' }),
    [],
  ]);

  await club.say(ben, 'game pause');
  expect(textOf((await cat.sendControl(post, controlFor(post, 'vote', 'yes')).answer).message)).toBe(
    t('vote-closed'),
  );
  await club.wait(7 * DAY);
  expect([postWith('vote'), (await club.match()).votes]).toEqual([undefined, []]);
});

test('a vote to replace someone closes when they move', async () => {
  const { club, ann, ben, confirm, postWith } = await openTable(3);
  await club.wait(3 * DAY);
  await confirm(ben, 'game replace', 'propose', { player: ann.id });
  expect(postWith('vote')).toBeDefined();
  await doorTurn(ann, club.channel);
  await club.settle();
  expect(postWith('vote')).toBeUndefined();
});
