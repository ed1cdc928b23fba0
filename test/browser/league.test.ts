import { expect, test } from 'vitest';
import { DAY } from '../../src/users/calendar.ts';
import { control } from '../support/players.ts';
import { openPhone, SCREEN } from './measure.ts';

const NAMES = [
  'Бронислава Петровна',
  'xX_Gravedigger_Xx',
  'Maximiliana Wormwood',
  'Jo 🧟',
  'Mohammed',
  '小林',
];

test('every screen of a league fits a phone, with long names', async () => {
  const phone = await openPhone(Infinity, { always: 'standings' });
  const { club } = phone;
  const { sandbox, channel } = club;
  const reply = async (answering) => structuredClone((await answering).message);
  const players = [club.people[0], ...[...NAMES, ...NAMES].map((name) => sandbox.addUser(name))];
  const [ann] = players;

  const created = await reply(sandbox.manager.command(channel, 'league create', { game: 'hide', weeks: 2 }));
  const values = await reply(sandbox.manager.select(created, control('league-option'), ['pace']));
  for (const player of players) await club.say(player, 'league join');
  const signUp = structuredClone(club.lastPost());
  await club.wait(3 * DAY);
  const early = await reply(ann.command(channel, 'league standings'));
  const ownGame = await reply(ann.press(club.lastPost(), control('league-game')));
  await players
    .at(-1)
    .press(await reply(players.at(-1).command(channel, 'league leave')), control('league-quit'));
  await club.wait(7 * DAY);
  const standings = await reply(sandbox.manager.command(channel, 'league standings'));
  const own = await reply(ann.command(channel, 'league standings'));
  const nextPage = await reply(ann.press(own, control('standings-page', 'next')));
  const question = await reply(sandbox.manager.command(channel, 'league end'));
  await sandbox.manager.press(question, control('league-end', 'finish:2'));
  await club.settle();
  const stats = await reply(ann.command(channel, 'stats'));

  const [, firstRound, afterFirst, ...later] = club.posts();
  const screens = [
    created,
    values,
    signUp,
    firstRound,
    early,
    ownGame,
    afterFirst,
    standings,
    own,
    nextPage,
    later.at(-1),
    stats,
  ];
  await phone.shoot('league', screens);
  const heights = (await phone.measure([...screens, ...later, question])).map(({ height }) => height);
  expect(heights.filter((height) => height > SCREEN)).toEqual([]);
});
