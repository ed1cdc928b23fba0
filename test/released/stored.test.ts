import { expect, test } from 'vitest';
import { textOf } from '../../src/sandbox/index.ts';
import { jobsOnDisk } from '../reliability/peek.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { actionsOf, offersMoves } from '../support/players.ts';
import { recorded } from './fixtures.ts';
import { ahead, channels, idsOf, reopenClub, unpacked } from './reopen.ts';

test('plans and standing orders that the release stored still answer, and a stopped plan keeps its reason', async () => {
  const club = await reopenClub();
  for (const name of ['silver plan', 'plague plan', 'hide orders', 'silver orders']) {
    // One move by someone else brings on the question.
    const { user, move, seat, answer } = ahead[name];
    const before = club.movesIn(channels[name]).length;
    await club.say(club.sandbox.user(user), 'play', { move }, channels[name]);
    expect.soft(club.movesIn(channels[name]).slice(before + 1), name).toContainEqual({ seat, text: answer });
  }

  // The release stored "There are zombies on your way, near AB6." and "Ada has reached the car boot."
  for (const [name, subject] of Object.entries({ 'silver stopped': /ab6/i, 'plague stopped': /ada/i })) {
    const [planner] = (await club.match(channels[name])).participants;
    expect(JSON.stringify(planner.planStopped), name).toMatch(subject);
    const { message } = await club.sandbox.user(planner.userId).command(channels[name], 'play');
    expect(offersMoves(message), name).toBe(true);
    expect(textOf(message), name).not.toMatch(/undefined|\[object /);
  }
});

test('jobs of all nine kinds that the release left unsent are done', async () => {
  const { delivered, moves } = recorded('unsent.json');
  const { sandbox, ...club } = await openClub({
    database: unpacked('unsent.db'),
    worker: fewPictures(Infinity),
  });
  await club.settle();
  expect(jobsOnDisk(club.database)).toBe(0);

  const callsToAct = (ids: string[]) => ids.filter((id) => /^(join|vote|accept|play):/.test(id));
  for (const { reader, channel, messages: released } of delivered) {
    const messages = sandbox.user(reader).messages(channel);
    expect(messages.map(({ mentions }) => mentions)).toEqual(released.map(({ mentions }) => mentions));
    for (const [index, message] of messages.entries()) {
      const calls = callsToAct(released[index].controls).map((id) => expect.stringMatching(`^${id}(:|$)`));
      expect(idsOf(message)).toEqual(expect.arrayContaining(calls));
      // The release named a participant as {2}.
      expect(textOf(message)).toMatch(/\p{L}/u);
      expect(textOf(message)).not.toMatch(/\{\d+\}|undefined|\[object /);
    }
  }

  const [, ben, , dev] = club.people;
  const [, hide, silver] = sandbox.server.channels;
  const vote = club.posts(hide).find((post) => actionsOf(post).includes('vote'));
  expect(textOf(vote), 'the note names who asked').toContain('Cat');
  expect(textOf(ben.messages(ben.dm).at(-1)), 'the nudge names its sender').toContain('Ann');
  expect(offersMoves(dev.messages(dev.dm).at(-1)), 'the panel of a game in a DM').toBe(true);
  expect(
    sandbox.requests.map(({ path }) => path),
    'the roll call',
  ).toContain(`/guilds/${sandbox.server.id}/members/${ben.id}`);
  expect((await club.match(silver)).play.moves, 'the computer has moved').toBeGreaterThan(moves);
});
