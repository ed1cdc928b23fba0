import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { DAY, HOUR, MINUTE, verify } from '../../src/matches/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { MONDAY, openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { actionsOf, controlFor, isMyTurn, tapAny } from '../support/players.ts';

async function withPrivateMatch(more = {}) {
  const club = await openClub({ games: [lastDoor], limits: { gamesPerUser: 1 } });
  const [ann, bob] = club.people;
  const caller = {
    userId: ann.id,
    name: 'Ann',
    guildId: null,
    channelId: ann.dm,
    manager: false,
    interactionId: '1',
  };
  const setup = setupFor(lastDoor, lastDoor.variants[0].id, 2);
  const opening = { purpose: 'practice' as const, key: 'a', game: lastDoor, setup, seat: 1, ...more };
  const open = (changes = {}) => club.matches().openPrivate(caller, { ...opening, ...changes });
  const stored = () => club.db().read((tx) => tx.match.count({ where: { owner: ann.id } }));
  return { club, ann, bob, open, stored, id: (await open()).summary.id };
}

test('a private match is played to its end in a panel, and leaves no post, job or record', async () => {
  const { club, ann, open } = await withPrivateMatch({ sealedUntil: MONDAY + HOUR });
  const random = quickRandom(1);
  let panel = (await ann.command(club.channel, 'play')).message;
  expect(textOf(panel)).toContain('Computer 1');
  while (isMyTurn(panel)) panel = await tapAny(ann, panel, random);
  await club.settle();

  expect(textOf(panel)).toContain('Game over');
  expect(actionsOf(panel)).not.toContain('rematch');
  expect([...club.posts(), ...ann.messages(ann.dm)]).toEqual([]);
  const rows = await club
    .db()
    .read(async (tx) => [await tx.job.count(), await tx.result.count(), await tx.pastTally.count()]);
  expect(rows).toEqual([0, 0, 0]);

  await expect((await open()).export()).rejects.toMatchObject({ reason: { id: 'private-sealed' } });
  await club.wait(HOUR);
  expect(verify([lastDoor], await (await open()).export()).kind).toBe('fair');
  expect((await (await open()).replay(Infinity)).over).toBe(true);
});

test("it is its owner's alone, resumes by its key, and takes up none of their games", async () => {
  const { club, ann, bob, open, id, stored } = await withPrivateMatch();
  expect((await open()).summary.id).toBe(id);
  expect(await club.say(bob, 'play')).toContain('no game in this channel');
  expect(await club.say(bob, 'replay', { game: id })).toContain('played somewhere else');
  await expect(async () => (await open()).propose('end')).rejects.toMatchObject({
    reason: { id: 'private-only' },
  });

  await ann.command(club.channel, 'game new', { game: lastDoor.id });
  const { message } = await ann.command(club.channel, 'play', { move: 'open' });
  expect(controlFor(message, 'hint'), textOf(message)).toContain(id);

  expect((await open({ afresh: true })).summary.id).not.toBe(id);
  expect(await stored()).toBe(1);
});

test('it goes when it has been left for long, or with its owner’s data', async () => {
  const { club, ann, open, stored } = await withPrivateMatch();
  await club.wait(13 * DAY);
  expect(await club.say(ann, 'play', { move: 'open' })).toContain('no game in this channel');
  expect([await stored(), ann.messages(ann.dm).length]).toEqual([1, 0]);
  await club.wait(DAY);
  expect(await stored()).toBe(0);

  await open();
  await club.matches().forgetUser(ann.id);
  expect(await stored()).toBe(0);
});

test('typed moves go to the one whose panel was seen last, however old its last move', async () => {
  const { club, ann, open, id } = await withPrivateMatch();
  await club.wait(2 * HOUR);
  await open({ key: 'b' });
  await club.wait(MINUTE);
  await (await open()).panel();
  const { message } = await ann.command(club.channel, 'play', { move: 'open' });
  expect(controlFor(message, 'hint'), textOf(message)).toContain(id);
});

test('one that will not load goes in its time too', async () => {
  const { club, id, stored } = await withPrivateMatch();
  await club.db().write((tx) => tx.match.updateMany({ where: { id }, data: { record: '{' } }));
  await club.wait(14 * DAY);
  expect(await stored()).toBe(0);
});
