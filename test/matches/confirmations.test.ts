import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { MINUTE } from '../../src/users/calendar.ts';
import { scratchPath } from '../store/sample-store.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { controlFor, playOut } from '../support/players.ts';
import { says } from '../support/says.ts';
import { openTable } from '../support/table.ts';

test('yes to closing a lobby does not end the game that has since begun', async () => {
  const { club, ann, ask, press } = await openTable(0);
  await club.say(ann, 'game new', { game: 'door' });
  const question = await ask(ann, 'game end');
  await club.say(ann, 'game start');
  expect(textOf(await press(ann, question, 'end'))).toMatch(says('ask-end'));
  expect((await club.match()).status).toBe('running');
  await press(ann, question, 'end');
  expect((await club.match()).status).toBe('ended');
});

test('yes to opening a vote does not end the game for someone who has since become host', async () => {
  const { club, ann, ben, ask, press, confirm } = await openTable(3);
  const question = await ask(ben, 'game end');
  expect(textOf(question)).toMatch(says('ask-vote'));
  await confirm(ann, 'game leave', 'quit');
  expect(textOf(await press(ben, question, 'end'))).not.toMatch(says('ask-vote'));
  expect(await club.match()).toMatchObject({ status: 'running', votes: [] });
});

test('two people who type the end of a shared turn together end one turn', async () => {
  const pass = { ...lastDoor.verbs[2], choices: () => [null] };
  const { club, ann, ben } = await openTable(2, {
    games: [{ ...lastDoor, crew: () => 'all', verbs: [lastDoor.verbs[0], pass] }],
  });
  const answers = await Promise.all([ann, ben].map((one) => one.command(club.channel, 'door stop')));
  expect((await club.match()).play.moves).toBe(1);
  expect(answers.filter(({ message }) => says('panel-stale').test(textOf(message)))).toHaveLength(1);
  await club.say(ben, 'door stop');
  expect((await club.match()).play.moves).toBe(2);
});

test('a double tap seats or removes one computer', async () => {
  const { club, ann, ask } = await openTable(0);
  const twice = (message, action) =>
    Promise.all([1, 2].map(() => ann.sendControl(message, controlFor(message, action)).answer));
  await twice(await ask(ann, 'game new', { game: 'door' }), 'seatbot');
  await club.settle();
  await twice(club.lastPost(), 'addbot');
  expect((await club.match()).participants).toHaveLength(3);
  await twice(await ask(ann, 'game option'), 'dropbot');
  expect((await club.match()).participants).toHaveLength(2);
});

test('everyone who presses Rematch together gets a seat', async () => {
  const { club } = await openTable(4);
  await playOut(club);
  const last = club.lastPost();
  await Promise.all(club.people.slice(0, 4).map((one) => one.press(last, controlFor(last, 'rematch'))));
  expect((await club.match()).participants).toHaveLength(4);
});

test('ten joins at once do not pass a limit of three', async () => {
  const { club, ann } = await openTable(0, { limits: { gamesPerUser: 3 } });
  const channels = Array.from({ length: 10 }, (_, index) => club.sandbox.server.addChannel(`room-${index}`));
  for (const [index, channel] of channels.entries())
    await club.say(club.people[1 + (index % 5)], 'game new', { game: 'door' }, channel);
  const answers = await Promise.all(channels.map((channel) => ann.command(channel, 'game join')));
  expect(answers.filter(({ message }) => textOf(message) === t('too-many-games', { limit: 3 }))).toHaveLength(
    7,
  );
});

test('after a restore, the buttons of the lost moves do nothing', async () => {
  const { club, ann, ask } = await openTable(2, { database: scratchPath() });
  const move = async () => {
    await club.wait(MINUTE);
    return ask(ann, 'door brace');
  };
  await club.stop();
  copyFileSync(club.database, `${club.database}.backup`);
  await club.start();
  const lost = await move();
  await club.stop();
  copyFileSync(`${club.database}.backup`, club.database);
  await club.start();
  await move();
  const { message } = await ann.sendControl(lost, controlFor(lost, 'move', 'open')).answer;
  expect([says('panel-stale').test(textOf(message)), (await club.match()).play.moves]).toEqual([true, 1]);
});
