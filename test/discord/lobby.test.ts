import { expect, test } from 'vitest';
import { games as installed } from '../../src/games/index.ts';
import { word } from '../../src/language/index.ts';
import { buttonsOf, textOf } from '../../src/sandbox/index.ts';
import { openClub } from '../support/club.ts';
import { isMyTurn } from '../support/players.ts';

test('the chooser shows every game, and leads to a started one in three taps', async () => {
  const games = installed.slice(0, 4);
  const club = await openClub({ games });
  for (const game of games) {
    const [ann] = club.people;
    const channel = club.sandbox.server.addChannel(game.id);
    const { message: chooser } = await ann.command(channel, 'game new');
    expect(chooser.embeds.map(({ title }) => title)).toEqual(games.map(({ name }) => word(name)));
    expect(chooser.attachments).toHaveLength(games.length);
    for (const { description } of chooser.embeds) expect(description).toMatch(/\d players · /);
    for (const label of [word(game.name), 'Add computer', 'Start']) await ann.press(chooser, label);
    await club.settle();
    expect((await club.match(channel)).status).toBe('running');
  }
});

test('a lobby is run from its buttons, and its one message keeps up', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  await club.say(ann, 'game new', { game: 'hide' });
  const [lobby] = club.posts();
  await ben.press(lobby, 'Join');
  await cat.press(lobby, 'Join');
  await ann.press(lobby, 'Add computer');
  await cat.press(lobby, 'Leave');
  const { message: options } = await ann.press(lobby, 'Options');
  await ann.select(options, /Change an option/, 'Pace');
  await ann.select(options, 'Set Pace to…', 'Quick');
  await club.settle();
  expect(club.posts()).toHaveLength(1);
  expect(textOf(club.lastPost())).toMatch(
    /Ann \(host\), Ben, Computer 1\nPace: Quick \(house rule\)[^]*about \d+ days?/,
  );

  expect(isMyTurn((await ann.press(lobby, 'Start')).message)).toBe(true);
  await club.settle();
  expect(buttonsOf(club.posts()[0])).toEqual([]);
  expect((await club.match()).play.setup).toMatchObject({ seats: 3, options: { pace: 'quick' } });
});

test('bad input gets a private reason and changes nothing', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  expect(await club.say(ann, 'play')).toMatch(/no game in this channel.*\/game new/);
  expect(await club.say(ann, 'game new', { game: 'door', variant: 'nope' })).toMatch(
    /not a variant.*`standard`/,
  );
  await club.say(ann, 'game new', { game: 'door' });
  await club.say(ben, 'game join');
  const before = await club.match();
  expect(await club.say(cat, 'game new', { game: 'hide' })).toMatch(/already has a lobby.*thread:true/);
  expect(await club.say(ben, 'game join')).toMatch(/already in/);
  expect(await club.say(ben, 'game start')).toMatch(/Only the host, Ann,/);
  expect(await club.say(ben, 'play')).toMatch(/not started yet/);
  expect(await club.say(ann, 'game option', { name: 'colour', value: 'red' })).toMatch(
    /not an option.*`deadline`/,
  );
  expect(await club.say(ann, 'game option', { name: 'deadline', value: 'soonish' })).toMatch(/`48 hours`/);
  expect(await club.match()).toEqual(before);

  await club.say(ann, 'game addbot');
  await club.say(ann, 'game addbot');
  expect(await club.say(cat, 'game join')).toMatch(/full.*1-4 players/);
  await club.say(ann, 'game start');
  const started = await club.match();
  expect(await club.say(ben, 'play', { move: 'open' })).toMatch(/not your turn.*Ann to open a door/);
  expect(await club.say(cat, 'play', { move: 'open' })).toMatch(/not playing in this game/);
  expect(await club.say(ann, 'play', { move: 'opem' })).toMatch(/Did you mean `open`/);
  expect(await club.say(ann, 'door stop')).toBe('Open a door before you stop.');
  expect(await club.say(ann, 'hide eat')).toMatch(/playing Last Door, not Hide and Seek/);
  expect(await club.say(cat, 'game join')).toMatch(/already started/);
  expect(await club.match()).toEqual(started);
});

test('too few players cannot start', async () => {
  const club = await openClub();
  const [ann] = club.people;
  await club.say(ann, 'game new', { game: 'plague' });
  expect(await club.say(ann, 'game start')).toMatch(/for 2-6 players, and this lobby has 1.*Add computer/);
  expect((await club.match()).status).toBe('lobby');
});

test('an option that names a player follows them when someone else leaves the lobby', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  const { id: name } = installed
    .find(({ id }) => id === 'plague')
    .options.find(({ kind }) => kind === 'seat');
  await club.say(ann, 'game new', { game: 'plague' });
  for (const guest of [ben, cat]) await club.say(guest, 'game join');
  await club.say(ann, 'game option', { name, value: 'cat' });
  await club.say(ann, 'game leave');
  await club.say(ben, 'game start');
  const { play, participants } = await club.match();
  expect(participants[Number(play.setup.options[name])].name).toBe('Cat');
});

test('the host role passes on, and the last to leave closes the lobby', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  await club.say(ann, 'game new', { game: 'door' });
  await club.say(ben, 'game join');
  await club.say(ann, 'game leave');
  expect(textOf(club.lastPost())).toContain('Ben (host)');
  await club.say(ben, 'game leave');
  expect(textOf(club.lastPost())).toContain('has closed');
  expect(await club.say(ann, 'game new', { game: 'door' })).toContain('is open');
});

test('missing permissions are named before a game opens', async () => {
  const club = await openClub();
  club.sandbox.setBotPermissions(club.channel, { deny: ['AttachFiles', 'CreatePublicThreads'] });
  expect(await club.say(club.people[0], 'game new', { game: 'door', thread: true })).toMatch(
    /Attach Files.*Create Public Threads/,
  );
  expect(club.posts()).toEqual([]);
});

test('rules come as a screenful, by topic and by card, with or without a game', async () => {
  const club = await openClub();
  const [ann] = club.people;
  const { message: which } = await ann.command(club.channel, 'rules');
  expect(textOf((await ann.press(which, 'Last Door')).message)).toContain('Open doors to find tins');
  expect(textOf((await ann.select(which, /Look up/, 'Bracing')).message)).toContain(
    'Bracing counts as a door',
  );
  await club.say(ann, 'game new', { game: 'hide' });
  const [suggestion] = await ann.autocomplete(club.channel, 'rules', 'topic', 'protein');
  for (const topic of [suggestion.value, 'Protien bar'])
    expect(await club.say(ann, 'rules', { topic })).toMatch(/^Protein Bar/);
  expect(await club.say(ann, 'rules', { topic: 'zzzzzzzz' })).toMatch(/no rules page/);
  expect(await club.say(ann, 'help')).toContain('/game new');
});
