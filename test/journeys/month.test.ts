import { expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/users/calendar.ts';
import { stateOf } from '../../src/matches/model/saves.ts';
import { verify } from '../../src/matches/history/verify.ts';
import { MONDAY, openClub, type Club } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { control, playOut, takeTurn } from '../support/players.ts';
import { says } from '../support/says.ts';

/** Madrid's clocks go forward an hour that night, so eight in the morning is six o'clock UTC and not seven. */
const EIGHT_ON_SUNDAY = Date.UTC(2027, 2, 28, 6);

async function undoableMove(club: Club, channel: string) {
  const match = await club.match(channel);
  const state = stateOf(match);
  for (const { seat, userId } of match.participants.filter(({ wait, userId }) => wait && userId)) {
    const move = legalMoves(match.game, state, seat).find(
      ({ text }) => play(match.game, state, { seat, text, random: quickRandom(1) }).step.undoable,
    );
    if (move) return { person: club.sandbox.user(userId), text: move.text, state: match.state.json };
  }
}

test.each(games)('$id lasts a month', async (game) => {
  const club = await openClub({ worker: fewPictures(25) });
  const { sandbox } = club;
  const [ann, ben, , , eve] = club.people;
  const random = quickRandom(2);
  const until = (moment) => club.wait(moment - club.now());
  const mentions = (person) =>
    person.notifications.filter(({ kind }) => kind === 'mention').map(({ at }) => at);

  for (const one of [ann, ben])
    await club.say(one, 'settings', { zone: 'europe/madrid', quiet: '10pm-8am', remind: '133 hours' });
  await club.say(ann, 'game new', { game: game.id, thread: true });
  const thread = sandbox.server.threads[0].id;
  await club.say(ben, 'game join', {}, thread);
  await club.say(ann, 'game start', {}, thread);

  // The first reminder falls due at three on Sunday morning, with the thread archived.
  const [late] = await club.awaited(thread);
  const before = mentions(late);
  sandbox.archiveThread(thread);
  await club.restart(DAY);
  await until(EIGHT_ON_SUNDAY - MINUTE);
  expect(mentions(late)).toEqual(before);
  await until(EIGHT_ON_SUNDAY);
  expect(mentions(late)).toEqual([...before, EIGHT_ON_SUNDAY]);
  expect(sandbox.server.threads[0].archived).toBe(false);

  await club.say(ann, 'game option', { name: 'deadline', value: '12h' }, thread);
  await club.wait(12 * HOUR);
  expect(club.posts(thread).map(textOf).join()).toMatch(says('post-timed-out'));
  await club.say(ann, 'game option', { name: 'deadline', value: 'off' }, thread);

  await club.say(ben, 'game substitute', { user: eve }, thread);
  await eve.press(club.lastPost(thread), control('accept'));
  await club.restart(2 * DAY);
  expect(await club.say(ben, 'play', {}, thread)).toMatch(says('seat-taken-over'));

  if (game.id === 'hide') {
    // Every move in it draws or shows a card.
    const [mover] = await club.awaited(thread);
    await takeTurn(mover, thread, random, 1);
    expect(await club.say(mover, 'undo', {}, thread)).toMatch(says('nothing-to-undo'));
  } else {
    let step;
    while (!(step = await undoableMove(club, thread)))
      await takeTurn((await club.awaited(thread))[0], thread, random, 1);
    await club.say(step.person, 'play', { move: step.text }, thread);
    expect((await club.match(thread)).state.json).not.toBe(step.state);
    await club.restart(HOUR);
    await club.say(step.person, 'undo', {}, thread);
    expect(JSON.parse((await club.match(thread)).state.json)).toEqual(JSON.parse(step.state));
  }

  await until(MONDAY + 31 * DAY);
  await club.restart();
  await playOut(club, thread, random);
  const { message } = await eve.command(thread, 'game export');
  const [hash] = /[0-9a-f]{64}/.exec(club.posts(thread)[1].content);
  expect(verify(games, sandbox.bytesOf(message.attachments[0]).toString())).toEqual({
    kind: 'fair',
    message: expect.stringContaining(hash),
  });
});
