import { describe, expect, test } from 'vitest';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY, HOUR } from '../../src/users/calendar.ts';
import { plague } from '../games/plague/scene.ts';
import { doorTurn } from '../reliability/watch.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { actionsOf, control } from '../support/players.ts';
import { says } from '../support/says.ts';
import { openTable } from '../support/table.ts';

async function lobbyOf(count) {
  const table = await openTable(0);
  await table.club.say(table.ann, 'game new', { game: 'door' });
  for (const guest of table.club.people.slice(1, count)) await table.club.say(guest, 'game join');
  return table;
}

describe('a lobby', () => {
  test('passes from a silent host to a guest, who can start it', async () => {
    const { club, ben, buzzed } = await lobbyOf(2);
    await club.wait(3 * DAY - HOUR);
    expect(await club.say(ben, 'game start')).toMatch(says('host-only'));
    expect(await buzzed(() => club.wait(HOUR))).toEqual(['Ann', 'Ben']);
    await club.say(ben, 'game start');
    expect((await club.match()).status).toBe('running');
  });

  test('tells its host when it is full', async () => {
    const { club, dev, buzzed } = await lobbyOf(3);
    expect(await buzzed(() => club.say(dev, 'game join'))).toEqual(['Ann']);
  });

  test('lapses when idle, but only two days after a warning that nobody heeds', async () => {
    const { club, ann, ben, buzzed } = await lobbyOf(1);
    expect(await buzzed(() => club.restart(30 * DAY))).toEqual(['Ann']);
    await club.wait(DAY);
    await club.say(ann, 'game addbot');
    await club.wait(10 * DAY);
    await club.wait(2 * DAY - HOUR);
    expect((await club.match()).status).toBe('lobby');
    await club.wait(HOUR);
    expect(await club.say(ben, 'game new', { game: 'door' })).toMatch(says('lobby-opened'));
  });

  test('lets its host remove someone, who is told and cannot come back', async () => {
    const { club, ann, ben, cat, ask, buzzed } = await lobbyOf(3);
    expect(await club.say(cat, 'game replace', { player: ben.id })).toMatch(says('host-only'));
    const options = await ask(ann, 'game option');
    expect(await buzzed(() => ann.select(options, control('remove'), ben.id))).toEqual(['Ben']);
    expect(await club.say(ben, 'game join')).toBe(t('removed-from-lobby'));
    await club.say(ann, 'game replace', { player: cat.id });
    expect((await club.match()).participants.map(({ name }) => name)).toEqual(['Ann']);
  });
});

test('a paused game that everyone has left is not said to be back on', async () => {
  const { club, ann, confirm } = await openTable(1);
  await club.say(ann, 'game pause');
  await confirm(ann, 'game leave', 'quit');
  expect(await club.say(ann, 'game resume')).toBe(t('nobody-left'));
  await club.say(ann, 'game reclaim');
  await club.say(ann, 'game resume');
  expect((await club.match()).pause).toBeNull();
});

test('a game that nobody could ever take up again ends', async () => {
  const { club, ann, ben, fay, ask, press, confirm } = await openTable(2);
  await confirm(fay, 'game replace', 'propose', { player: ben.id });
  await press(ann, await press(ann, await ask(ann, 'privacy'), 'forget'), 'forget', 'sure');
  expect((await club.match()).status).toBe('ended');
  expect(textOf(club.lastPost())).toMatch(says('news-abandoned'));
});

test('an outsider is neither advised to end a game nor asked to confirm it', async () => {
  const { club, ann, cat, ask, confirm } = await openTable(1, {}, { computers: 1 });
  await confirm(ann, 'game leave', 'quit');
  expect(await club.say(cat, 'game new', { game: 'door' })).not.toContain('/game end');
  expect(await club.say(ann, 'game new', { game: 'door' })).toContain('/game end');
  const refused = await ask(cat, 'game end');
  expect([textOf(refused), actionsOf(refused)]).toEqual([t('not-playing'), []]);
});

test('an offer of a seat outlives leaving it, and a kept seat is listed', async () => {
  const { club, ben, cat, confirm, press, postWith } = await openTable(2);
  await club.say(ben, 'game substitute', { user: cat.id });
  await confirm(ben, 'game leave', 'quit');
  expect(await club.say(ben, 'games')).toMatch(says('games.kept'));
  await press(cat, postWith('accept'), 'accept');
  expect((await club.match()).participants.at(-1)).toMatchObject({
    name: 'Cat',
    seat: 1,
    presence: 'seated',
  });
  expect(await club.say(ben, 'games')).toBe(t('games.none'));
});

test("a moderator's pause holds against the host for three days", async () => {
  const { club, ann, ben, fay } = await openTable(2);
  await club.say(fay, 'game pause');
  expect(await club.say(ann, 'game resume')).toMatch(says('paused-by-moderator'));
  await club.wait(3 * DAY);
  expect(await club.say(ben, 'game resume')).toBe(t('done'));
});

test('a stranger cannot be pinged again and again with offers', async () => {
  const { club, ann, cat, dev, buzzed } = await openTable(2);
  const offers = async () => {
    for (const user of [cat, cat, dev, cat, dev, cat])
      await club.say(ann, 'game substitute', { user: user.id });
  };
  expect(await buzzed(offers)).toEqual(['Cat', 'Cat', 'Dev']);
});

test("Plague's rematch remembers who plays the zombies, whoever joins first", async () => {
  const { club, ann, ben, cat, confirm, press } = await openTable(0, { games: [plague] });
  const { id } = plague.options.find(({ kind }) => kind === 'seat');
  await club.begin('plague', [ann, ben, cat], { options: { [id]: 'Ben' } });
  await confirm(ann, 'game end', 'end');
  const last = club.lastPost();
  for (const one of [cat, ann, ben]) await press(one, last, 'rematch');
  await club.say(cat, 'game start');
  const { play, participants } = await club.match();
  expect(participants[Number(play.setup.options[id])].name).toBe('Ben');
});

describe('someone who is away', () => {
  test('is announced, and gets back the seat that the computer kept', async () => {
    const { club, ann, ben, press, postWith, buzzed } = await openTable(2);
    await club.say(ben, 'settings', { away: '10 days' });
    expect(textOf(postWith('keep'))).toMatch(says('news-away', { player: '**Ben**' }));
    await doorTurn(ann, club.channel);
    await press(ann, postWith('keep'), 'keep');
    expect(await club.awaited()).toEqual([ann]);
    await club.say(ann, 'settings', { remind: 'off' });
    expect(await buzzed(() => club.wait(10 * DAY))).toEqual(['Ben']);
    expect((await club.match()).participants[1].presence).toBe('seated');
  });

  test('cannot be replaced for good, and nor do those days count afterwards', async () => {
    const { club, ann, ben, ask } = await openTable(2);
    await doorTurn(ann, club.channel);
    await club.say(ben, 'settings', { away: '10 days' });
    await club.wait(4 * DAY);
    expect(textOf(await ask(ann, 'game replace', { player: ben.id }))).toMatch(says('ask-keep'));
    await club.wait(9 * DAY - HOUR);
    expect(await club.say(ann, 'game replace', { player: ben.id })).toMatch(says('replace-too-soon'));
    await club.wait(HOUR);
    expect(textOf(await ask(ann, 'game replace', { player: ben.id }))).toMatch(says('ask-replace'));
    expect((await club.match()).participants[1].presence).toBe('seated');
  });
});

test("the bot's downtime does not count towards replacing anyone", async () => {
  const { club, ann, ben } = await openTable(2);
  await doorTurn(ann, club.channel);
  await club.restart(5 * DAY);
  expect(await club.say(ann, 'game replace', { player: ben.id })).toMatch(says('replace-too-soon'));
});

test('a kept seat is played as a timed-out one: with no secret and no ruinous move', async () => {
  const [open, brace, stop] = lastDoor.verbs;
  const rash = { ...brace, offer: () => ({ label: 'Brace', confirm: 'Sure?' }) };
  const seen = new Set();
  const computer = (view, moves) => (
    [...view.bag, ...moves.map(({ verb }) => verb)].forEach((one) => seen.add(one)),
    moves.at(-1)
  );
  const game = {
    ...lastDoor,
    verbs: [open, rash, stop],
    computer,
    standIn: (view) => ({ ...view, bag: ['veiled'] }),
  };
  const { ann, confirm } = await openTable(2, { games: [game] });
  await confirm(ann, 'game leave', 'quit');
  expect([...seen].filter((one) => one !== 'stop')).toEqual(['veiled', 'open']);
});

test("a suggestion's label is taken in place of its value", async () => {
  const { club, ann } = await openTable(0, { games: [plague] });
  const [, hex] = await ann.autocomplete(club.channel, 'game new', 'variant', '', { game: 'plague' });
  await club.say(ann, 'game new', { game: 'plague', variant: hex.name });
  const name = (await ann.autocomplete(club.channel, 'game option', 'name')).find(
    ({ value }) => value === 'deadline',
  ).name;
  const [, , day] = await ann.autocomplete(club.channel, 'game option', 'value', '', { name: 'deadline' });
  await club.say(ann, 'game option', { name, value: day.name });
  expect(await club.match()).toMatchObject({ variant: 'hex', deadline: DAY });
});
