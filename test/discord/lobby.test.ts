import { expect, test } from 'vitest';
import { playerRange } from '../../src/engine/setup.ts';
import { games as installed } from '../../src/games/index.ts';
import { t, word } from '../../src/language/index.ts';
import { buttonsOf, textOf } from '../../src/sandbox/index.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { control, isMyTurn, panelFrom } from '../support/players.ts';
import { doorSays, holding, inOrder, says } from '../support/says.ts';

test('the chooser shows every game, and leads to a started one in three taps', async () => {
  const games = installed.slice(0, 4);
  const club = await openClub({ games });
  for (const game of games) {
    const [ann] = club.people;
    const channel = club.sandbox.server.addChannel(game.id);
    const { message: chooser } = await ann.command(channel, 'game new');
    expect(chooser.embeds.map(({ title }) => title)).toEqual(games.map(({ name }) => word(name)));
    expect(chooser.attachments).toHaveLength(games.length);
    for (const [index, { footer }] of chooser.embeds.entries())
      expect(footer.text).toContain(`${word(playerRange(games[index].variants[0]))} · `);
    for (const id of [`new:${game.id}:0`, control('seatbot'), control('begin')]) await ann.press(chooser, id);
    await club.settle();
    expect((await club.match(channel)).status).toBe('running');
  }
});

test('a lobby is run from its buttons, and its one message keeps up', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  await club.say(ann, 'game new', { game: 'hide' });
  const [lobby] = club.posts();
  await ben.press(lobby, control('join'));
  await cat.press(lobby, control('join'));
  await ann.press(lobby, control('addbot'));
  await cat.press(lobby, control('leave'));
  const { message: options } = await ann.press(lobby, control('options'));
  await ann.select(options, control('setting'), 'pace');
  await ann.select(options, control('set', 'pace'), 'quick');
  await club.settle();
  expect(club.posts()).toHaveLength(1);
  const { game, participants } = await club.match();
  const pace = game.options.find(({ id }) => id === 'pace');
  const quick = pace.choices.find(({ id }) => id === 'quick');
  expect(participants.map(({ kind }) => kind)).toEqual(['person', 'person', 'computer']);
  expect(textOf(club.lastPost())).toMatch(
    inOrder(
      says('lobby-players', { count: 3, players: inOrder(t('lobby-host', { name: 'Ann' }), ', Ben, ') }),
      says('lobby-option', { name: pace.name, value: quick.name, houseRule: true }),
      t('lobby-pace.choice', { people: 2 }),
    ),
  );

  expect(isMyTurn(await panelFrom(ann.press(lobby, control('start'))))).toBe(true);
  await club.settle();
  expect(buttonsOf(club.posts()[0])).toEqual([]);
  expect((await club.match()).play.setup).toMatchObject({ seats: 3, options: { pace: 'quick' } });
});

test('a lobby leaves to its cover what the cover says, and spells out another variant', async () => {
  const club = await openClub({ games: installed });
  const { tagline, variants } = installed.find(({ id }) => id === 'silver');
  const [usual, other] = variants;
  await club.say(club.people[0], 'game new', { game: 'silver' });
  expect(club.lastPost().attachments[0].description).toContain(word(tagline));
  expect(club.lastPost().content).not.toContain(word(tagline));
  expect(club.lastPost().content).not.toContain(word(playerRange(usual)));
  await club.say(club.people[0], 'game option', { name: 'variant', value: other.id });
  expect(club.lastPost().content).toMatch(inOrder(word(other.summary), word(playerRange(other))));
});

test('bad input gets a private reason and changes nothing', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  expect(await club.say(ann, 'play')).toMatch(says('no-game-here'));
  expect(await club.say(ann, 'game new', { game: 'door', variant: 'nope' })).toMatch(
    says('unknown-variant', { choices: holding('standard') }),
  );
  await club.say(ann, 'game new', { game: 'door' });
  await club.say(ben, 'game join');
  const before = await club.match();
  expect(await club.say(cat, 'game new', { game: 'hide' })).toMatch(
    says('channel-taken', { lobby: true, server: true }),
  );
  expect(await club.say(ben, 'game join')).toMatch(says('already-in-lobby'));
  expect(await club.say(ben, 'game start')).toMatch(says('host-only', { host: 'Ann', deed: 'start' }));
  expect(await club.say(ben, 'play')).toMatch(says('game-not-started'));
  expect(await club.say(ann, 'game option', { name: 'colour', value: 'red' })).toMatch(
    says('unknown-option', { choices: holding('deadline') }),
  );
  expect(await club.say(ann, 'game option', { name: 'deadline', value: 'soonish' })).toMatch(
    says('not-a-duration', { typed: 'soonish' }),
  );
  expect(await club.match()).toEqual(before);

  await club.say(ann, 'game addbot');
  await club.say(ann, 'game addbot');
  expect(await club.say(cat, 'game join')).toMatch(
    says('lobby-full', { range: t('player-range', { exact: false, min: 1, max: 4 }) }),
  );
  await club.say(ann, 'game start');
  const started = await club.match();
  expect(await club.say(ben, 'play', { move: 'open' })).toMatch(
    says('move-out-of-turn', { awaited: says('awaited-for', { who: 'Ann', task: doorSays('task') }) }),
  );
  expect(await club.say(cat, 'play', { move: 'open' })).toMatch(says('not-playing'));
  expect(await club.say(ann, 'play', { move: 'opem' })).toMatch(says('move-near-miss', { move: 'open' }));
  expect(await club.say(ann, 'door stop')).toMatch(doorSays('stop.refusal'));
  expect(await club.say(ann, 'hide eat')).toMatch(
    says('other-game-here', { here: lastDoor.name, asked: installed.find(({ id }) => id === 'hide').name }),
  );
  expect(await club.say(cat, 'game join')).toMatch(says('game-already-started'));
  expect(await club.match()).toEqual(started);
});

test('too few players cannot start', async () => {
  const club = await openClub();
  const [ann] = club.people;
  await club.say(ann, 'game new', { game: 'plague' });
  expect(await club.say(ann, 'game start')).toMatch(
    says('too-few-players', { range: t('player-range', { exact: false, min: 2, max: 6 }), count: 1 }),
  );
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
  expect(textOf(club.posts()[0])).toMatch(says('lobby-host', { name: 'Ben' }));
  await club.say(ben, 'game leave');
  expect(textOf(club.posts()[0])).toMatch(says('lobby-gone'));
  expect(await club.say(ann, 'game new', { game: 'door' })).toMatch(says('lobby-opened'));
});

test('missing permissions are named before a game opens', async () => {
  const club = await openClub();
  club.sandbox.setBotPermissions(club.channel, { deny: ['AttachFiles', 'CreatePublicThreads'] });
  expect(await club.say(club.people[0], 'game new', { game: 'door', thread: true })).toMatch(
    inOrder(says('permission.AttachFiles'), says('permission.CreatePublicThreads')),
  );
  expect(club.posts()).toEqual([]);
});

test('rules come as a screenful, by topic and by card, with or without a game', async () => {
  const club = await openClub();
  const [ann] = club.people;
  const { message: which } = await ann.command(club.channel, 'rules');
  expect(textOf((await ann.select(which, control('topic'), 'door')).message)).toMatch(doorSays('primer'));
  expect(textOf((await ann.select(which, control('topic'), 'bracing')).message)).toMatch(
    doorSays('bracing.text'),
  );
  await club.say(ann, 'game new', { game: 'hide' });
  const card = (await club.match()).game.wording.topics.find(({ id }) => id.includes('bar'));
  const title = word(card.title);
  const [suggestion] = await ann.autocomplete(club.channel, 'rules', 'topic', title.slice(0, -2));
  const misspelt = title.replace(/(.)(.)(...)$/, '$2$1$3');
  for (const topic of [suggestion.value, misspelt])
    expect((await club.say(ann, 'rules', { topic })).split('\n')[0]).toBe(title);
  expect(await club.say(ann, 'rules', { topic: 'zzzzzzzz' })).toMatch(says('unknown-rules'));
  expect(await club.say(ann, 'help')).toMatch(says('help.text'));
});
