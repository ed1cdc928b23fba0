import { describe, expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY } from '../../src/users/calendar.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { isMyTurn, takeTurn } from '../support/players.ts';

async function fourSeated() {
  const club = await openClub();
  const [ann, ben, cat, dev, eve, fay] = club.people;
  const panel = await club.begin('door', [ann, ben, cat, dev]);
  return { club, panel, ann, ben, cat, dev, eve, fay };
}

async function confirmed(club, person, path, yes) {
  const { message } = await person.press((await person.command(club.channel, path)).message, yes);
  await club.settle();
  return textOf(message);
}

test('a seat goes to the computer and comes back, and the host role passes on', async () => {
  const { club, ann, ben } = await fourSeated();
  await confirmed(club, ann, 'game leave', 'Hand it over');
  expect(club.posts().map(textOf).join()).toMatch(
    /Ann\*\* has handed their seat to \*\*Computer 1\*\*. \*\*Ben\*\* is now the host/,
  );
  expect(await club.awaited()).toEqual([ben]);
  expect(await club.say(ann, 'hand')).toContain('/game reclaim');
  await club.say(ann, 'game reclaim');
  expect(await club.say(ann, 'hand')).toContain('Your finds');
});

test('when the last person leaves, the game waits for them instead of playing itself out', async () => {
  const club = await openClub();
  const [ann] = club.people;
  await club.begin('door', [ann], { computers: 1 });
  await confirmed(club, ann, 'game leave', 'Hand it over');
  expect((await club.match()).play.moves).toBe(0);
  expect(await club.say(ann, 'game reclaim')).toContain('Your turn');
});

describe('a substitute', () => {
  test('must accept, and then the old player is shut out', async () => {
    const { club, panel, ann, eve, fay } = await fourSeated();
    await club.say(ann, 'game substitute', { user: eve });
    const offer = club.lastPost();
    expect(offer.mentions).toEqual([eve.id]);
    expect(await club.awaited()).toEqual([ann]);
    expect(textOf((await fay.press(offer, 'Take the seat')).message)).toContain(
      'No seat in this game is on offer to you',
    );
    expect(isMyTurn((await eve.press(offer, 'Take the seat')).message)).toBe(true);
    expect(textOf((await ann.press(panel, 'Open a door')).message)).toContain('Someone else has your seat');
    expect(await club.say(ann, 'game reclaim')).toContain('not keeping a seat');
    expect((await club.match()).play.moves).toBe(0);
  });

  test("never comes from among those who have seen another seat's secrets", async () => {
    const { club, ann, ben, cat } = await fourSeated();
    expect(await club.say(ann, 'game substitute', { user: ben })).toContain('a seat in this game already');
    await confirmed(club, cat, 'game leave', 'Hand it over');
    expect(await club.say(ann, 'game substitute', { user: cat })).toContain("seen another seat's secrets");
  });

  test('offered two seats can take only one', async () => {
    const { club, ann, ben, eve } = await fourSeated();
    await club.say(ann, 'game substitute', { user: eve });
    await club.say(ben, 'game substitute', { user: eve });
    const [first, second] = club.posts().slice(-2);
    await eve.press(first, 'Take the seat');
    await confirmed(club, eve, 'game leave', 'Hand it over');
    expect(textOf((await eve.press(second, 'Take the seat')).message)).toContain(
      "seen another seat's secrets",
    );
  });
});

test('the others can vote out someone silent for three days, and offer the seat on', async () => {
  const { club, ann, ben, cat, eve } = await fourSeated();
  await club.wait(2 * DAY);
  expect(await club.say(ben, 'game replace', { player: ann })).toContain('three days');
  await club.wait(DAY);
  expect(await club.say(ben, 'game replace', { player: cat })).toContain('not waiting for them');
  expect(await club.say(ben, 'game replace', { player: ann })).toContain('1 more vote');
  const vote = club.lastPost();
  expect(textOf((await ben.press(vote, 'Agree')).message)).toContain('1 more vote');
  expect(textOf((await eve.press(vote, 'Agree')).message)).toContain('not playing');
  await cat.press(vote, 'Agree');
  await club.settle();
  expect(await club.awaited()).toEqual([ben]);
  expect(await club.say(ann, 'game reclaim')).toContain('not keeping a seat');

  const [seat] = await ben.autocomplete(club.channel, 'game substitute', 'seat');
  expect(await club.say(cat, 'game substitute', { user: eve, seat: seat.value })).toContain(
    'only your own seat',
  );
  await club.say(ben, 'game substitute', { user: eve, seat: seat.value });
  expect(await club.say(eve, 'game join')).toContain('Waiting');
});

test('a player who has left the server gives way to the computer at their first reminder', async () => {
  const club = await openClub({ faulty: true });
  const [ann, ben] = club.people;
  await club.begin('door', [ben, ann]);
  club.sandbox.server.removeMember(ben);
  await club.wait(DAY);
  expect(await club.awaited()).toEqual([ann]);
});

describe('ending a game', () => {
  test('asks the host first, and says Game over', async () => {
    const { club, ann } = await fourSeated();
    await confirmed(club, ann, 'game end', 'Cancel');
    expect((await club.match()).status).toBe('running');
    await confirmed(club, ann, 'game end', 'End the game');
    expect(club.lastPost().content).toMatch(/Game over\n.*nobody won/);
    expect(await club.say(ann, 'stats')).toContain('No finished games');
  });

  test('is open to a member with Manage Server, and not to a spectator', async () => {
    const { club, eve } = await fourSeated();
    expect(await club.say(eve, 'game end')).toContain('not playing');
    await confirmed(club, club.sandbox.manager, 'game end', 'End the game');
    expect((await club.match()).status).toBe('ended');
  });

  test('takes the other players a majority', async () => {
    const { club, ben, cat, dev } = await fourSeated();
    expect(await confirmed(club, ben, 'game end', 'End the game')).toContain('2 more votes');
    const vote = club.lastPost();
    await cat.press(vote, 'Agree');
    expect((await club.match()).status).toBe('running');
    await dev.press(vote, 'Agree');
    expect((await club.match()).status).toBe('ended');
  });
});

test('a host who pauses and vanishes holds nobody for more than three days', async () => {
  const { club, ann, ben } = await fourSeated();
  await club.say(ann, 'game pause');
  expect(await club.say(ben, 'game resume')).toContain('more votes');
  await club.wait(3 * DAY);
  await club.say(ben, 'game resume');
  expect((await club.match()).pause).toBeNull();
});

describe('several users on one seat', () => {
  const shared = (crew) => ({ games: [{ ...lastDoor, crew }] });

  test('take command in rotation, and the story says who did what', async () => {
    const club = await openClub(shared((state) => 12 - state.doors.faceDown.length));
    const [ann, ben] = club.people;
    await club.begin('door', [ann, ben]);
    expect(await club.say(ben, 'door open')).toContain('Ann has command');
    expect(await takeTurn(ann, club.channel, quickRandom(1))).toBeGreaterThan(0);
    await club.settle();
    expect(club.lastPost().mentions).toEqual([ben.id]);
    await club.say(ben, 'door open');
    expect(await club.say(ann, 'log')).toMatch(/Ann opens a door[^]*Ben opens a door/);
  });

  test('cannot both spend one move when all may act', async () => {
    const club = await openClub(shared(() => 'all'));
    const crew = club.people.slice(0, 2);
    await club.begin('door', crew);
    const panels = await Promise.all(crew.map((one) => one.command(club.channel, 'play')));
    await Promise.all(crew.map((one, index) => one.press(panels[index].message, 'Open a door')));
    expect((await club.match()).play.moves).toBe(1);
  });
});
