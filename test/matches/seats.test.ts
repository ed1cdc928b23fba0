import { describe, expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY } from '../../src/users/calendar.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { control, isMyTurn, panelFrom, takeTurn } from '../support/players.ts';
import { doorSays, inOrder, says } from '../support/says.ts';

async function fourSeated() {
  const club = await openClub();
  const [ann, ben, cat, dev, eve, fay] = club.people;
  const panel = await club.begin('door', [ann, ben, cat, dev]);
  return { club, panel, ann, ben, cat, dev, eve, fay };
}

async function confirmed(club, person, path, action) {
  const { message } = await person.press((await person.command(club.channel, path)).message, control(action));
  await club.settle();
  return textOf(message);
}

test('a seat goes to the computer and comes back, and the host role passes on', async () => {
  const { club, ann, ben } = await fourSeated();
  await confirmed(club, ann, 'game leave', 'quit');
  expect(club.posts().map(textOf).join()).toMatch(
    inOrder(
      says('news-handed-over', { leaver: '**Ann**', heir: `**${t('computer-name', { number: 1 })}**` }),
      says('news-host', { host: '**Ben**' }),
    ),
  );
  expect(await club.awaited()).toEqual([ben]);
  expect(await club.say(ann, 'hand')).toMatch(says('computer-has-seat'));
  await club.say(ann, 'game reclaim');
  expect(await club.say(ann, 'hand')).toMatch(doorSays('hand'));
});

test('when the last person leaves, the game waits for them instead of playing itself out', async () => {
  const club = await openClub();
  const [ann] = club.people;
  await club.begin('door', [ann], { computers: 1 });
  await confirmed(club, ann, 'game leave', 'quit');
  expect((await club.match()).play.moves).toBe(0);
  expect(await club.say(ann, 'game reclaim')).toMatch(says('panel-your-turn'));
});

describe('a substitute', () => {
  test('must accept, and then the old player is shut out', async () => {
    const { club, panel, ann, eve, fay } = await fourSeated();
    await club.say(ann, 'game substitute', { user: eve });
    const offer = club.lastPost();
    expect(offer.mentions).toEqual([eve.id]);
    expect(await club.awaited()).toEqual([ann]);
    expect(textOf((await fay.press(offer, control('accept'))).message)).toMatch(says('no-seat-offered'));
    expect(isMyTurn(await panelFrom(eve.press(offer, control('accept'))))).toBe(true);
    expect(textOf((await ann.press(panel, control('move', 'open'))).message)).toMatch(
      says('seat-taken-over'),
    );
    expect(await club.say(ann, 'game reclaim')).toMatch(says('no-seat-kept'));
    expect((await club.match()).play.moves).toBe(0);
  });

  test("never comes from among those who have seen another seat's secrets", async () => {
    const { club, ann, ben, cat } = await fourSeated();
    expect(await club.say(ann, 'game substitute', { user: ben })).toMatch(says('substitute-seated'));
    await confirmed(club, cat, 'game leave', 'quit');
    expect(await club.say(ann, 'game substitute', { user: cat })).toMatch(says('substitute-saw-secrets'));
  });

  test('offered two seats can take only one', async () => {
    const { club, ann, ben, eve } = await fourSeated();
    await club.say(ann, 'game substitute', { user: eve });
    await club.say(ben, 'game substitute', { user: eve });
    const [first, second] = club.posts().slice(-2);
    await eve.press(first, control('accept'));
    await confirmed(club, eve, 'game leave', 'quit');
    expect(textOf((await eve.press(second, control('accept'))).message)).toMatch(
      says('substitute-saw-secrets'),
    );
  });
});

test('the others can vote out someone silent for three days, and offer the seat on', async () => {
  const { club, ann, ben, cat, eve } = await fourSeated();
  await club.wait(2 * DAY);
  expect(await club.say(ben, 'game replace', { player: ann })).toMatch(
    says('replace-too-soon', { awaited: true }),
  );
  await club.wait(DAY);
  expect(await club.say(ben, 'game replace', { player: cat })).toMatch(
    says('replace-too-soon', { awaited: false }),
  );
  const { message: question } = await ben.command(club.channel, 'game replace', { player: ann });
  expect(textOf((await ben.press(question, control('propose'))).message)).toMatch(
    says('vote-counted', { missing: 1 }),
  );
  await club.settle();
  const vote = club.lastPost();
  expect(textOf((await ben.press(vote, control('vote'))).message)).toMatch(
    says('news-votes-needed', { missing: 1 }),
  );
  expect(textOf((await eve.press(vote, control('vote'))).message)).toMatch(says('not-playing'));
  await cat.press(vote, control('vote'));
  await club.settle();
  expect(await club.awaited()).toEqual([ben]);
  expect(await club.say(ann, 'game reclaim')).toMatch(says('no-seat-kept'));

  const [seat] = await ben.autocomplete(club.channel, 'game substitute', 'seat');
  expect(await club.say(cat, 'game substitute', { user: eve, seat: seat.value })).toMatch(
    says('not-your-seat'),
  );
  await club.say(ben, 'game substitute', { user: eve, seat: seat.value });
  expect(await club.say(eve, 'game join')).toMatch(says('panel-waiting'));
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
    await confirmed(club, ann, 'game end', 'cancel');
    expect((await club.match()).status).toBe('running');
    await confirmed(club, ann, 'game end', 'end');
    expect(club.lastPost().content).toMatch(says('news-ended'));
    expect(await club.say(ann, 'stats')).toMatch(says('stats-none'));
  });

  test('is open to a member with Manage Server, and not to a spectator', async () => {
    const { club, eve } = await fourSeated();
    expect(await club.say(eve, 'game end')).toMatch(says('not-playing'));
    await confirmed(club, club.sandbox.manager, 'game end', 'end');
    expect((await club.match()).status).toBe('ended');
  });

  test('takes the other players a majority', async () => {
    const { club, ben, cat, dev } = await fourSeated();
    expect(await confirmed(club, ben, 'game end', 'end')).toMatch(says('news-votes-needed', { missing: 2 }));
    const vote = club.lastPost();
    await cat.press(vote, control('vote'));
    expect((await club.match()).status).toBe('running');
    await dev.press(vote, control('vote'));
    expect((await club.match()).status).toBe('ended');
  });
});

test('a host who pauses and vanishes holds nobody for more than three days', async () => {
  const { club, ann, ben } = await fourSeated();
  await club.say(ann, 'game pause');
  expect(await club.say(ben, 'game resume')).toMatch(says('news-votes-needed', { missing: 2 }));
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
    expect(await club.say(ben, 'door open')).toMatch(says('not-in-command', { commanders: 'Ann' }));
    expect(await takeTurn(ann, club.channel, quickRandom(1))).toBeGreaterThan(0);
    await club.settle();
    expect(club.lastPost().mentions).toEqual([ben.id]);
    await club.say(ben, 'door open');
    expect(await club.say(ann, 'log')).toMatch(
      inOrder(doorSays('opened', { who: 'Ann' }), doorSays('opened', { who: 'Ben' })),
    );
  });

  test('cannot both spend one move when all may act', async () => {
    const club = await openClub(shared(() => 'all'));
    const crew = club.people.slice(0, 2);
    await club.begin('door', crew);
    const panels = await Promise.all(crew.map((one) => one.command(club.channel, 'play')));
    await Promise.all(crew.map((one, index) => one.press(panels[index].message, control('move', 'open'))));
    expect((await club.match()).play.moves).toBe(1);
  });
});
