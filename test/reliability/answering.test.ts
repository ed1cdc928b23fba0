import { describe, expect, test } from 'vitest';
import { BUSY } from '../../src/discord/interactions/dispatch.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { MINUTE } from '../../src/users/calendar.ts';
import { MONDAY } from '../support/club.ts';
import { controlFor, moveButtons } from '../support/players.ts';
import { doorSays, says } from '../support/says.ts';
import { ACKNOWLEDGE, annAndBen, ANSWER, dmsOf, errorsIn, sketching } from './watch.ts';

const [REPLY, DEFER, DEFER_UPDATE, UPDATE] = [4, 5, 6, 7];
const UNKNOWN_INTERACTION = { status: 404, code: 10062 };

/** Ann to move. Unless a test says otherwise, the bot waits long enough for any reply on any machine. */
async function table({ patience = MINUTE, ...options } = {}) {
  let gate = Promise.resolve();
  let acknowledgements = 0;
  const worker = (real) => ({ ...real, paint: (task) => gate.then(() => sketching(real).paint(task)) });
  const seated = await annAndBen({ patience, worker, onAcknowledged: () => acknowledgements++, ...options });
  const { club, sandbox, ann, panel } = seated;
  const [before, counted] = [sandbox.requests.length, acknowledgements];
  return {
    ...seated,
    brace: () => ann.sendControl(panel, controlFor(panel, 'move', 'brace')),
    movesMade: async () => (await club.match()).play.moves,
    /** Gives the function that lets pictures be drawn again. */
    holdPictures() {
      let release;
      gate = new Promise((resolve) => (release = resolve));
      return release;
    },
    /** Once all is sent: the type of each callback or the method of any other request, and the metric's count. */
    async traffic() {
      await club.settle();
      const sent = sandbox.requests.slice(before).filter(({ global }) => !global);
      return {
        requests: sent.map(({ method, body }) => (body as { type?: number }).type ?? method),
        acknowledgements: acknowledgements - counted,
      };
    },
  };
}

describe('a reply that is ready in time', () => {
  test('answers a press in one request, with a new picture in place of the old', async () => {
    const { brace, traffic, panel } = await table();
    const [old] = panel.attachments;
    const { message } = await brace().answer;
    expect(await traffic()).toEqual({ requests: [UPDATE], acknowledgements: 1 });
    expect([message.id, message.attachments.length]).toEqual([panel.id, 1]);
    expect(message.attachments[0].id).not.toBe(old.id);
  });

  test('answers a command or a public button in one request, privately', async () => {
    const { club, ann, traffic } = await table();
    const answers = [await ann.command(club.channel, 'play'), await ann.press(club.lastPost(), /^play:/)];
    expect(await traffic()).toEqual({ requests: [REPLY, REPLY], acknowledgements: 2 });
    for (const { message } of answers)
      expect([message.onlyFor, message.attachments.length]).toEqual([ann.id, 1]);
  });

  test('drops the old picture when it has none', async () => {
    const { ann, panel } = await table();
    const { message, callback } = await ann.sendControl(panel, 'move:nonsense').answer;
    expect([callback, message.id, message.attachments]).toEqual([UPDATE, panel.id, []]);
  });

  test('goes as text if its picture is refused', async () => {
    const { brace, faults, traffic } = await table();
    faults.error({ route: ACKNOWLEDGE }, { status: 400, code: 20009 });
    const { message } = await brace().answer;
    expect(await traffic()).toEqual({ requests: [UPDATE, DEFER_UPDATE, 'PATCH'], acknowledgements: 1 });
    expect([message.attachments, textOf(message)]).toEqual([
      [],
      expect.stringMatching(doorSays('braced', { who: 'Ann' })),
    ]);
  });

  test('goes as an edit if Discord keeps failing to take it', async () => {
    const { brace, faults, traffic } = await table();
    faults.serverError({ route: ACKNOWLEDGE, times: 4 });
    expect((await brace().answer).message.attachments).toHaveLength(1);
    const { requests, acknowledgements } = await traffic();
    expect([requests.slice(4), acknowledgements]).toEqual([[DEFER_UPDATE, 'PATCH'], 1]);
  });

  test('is overtaken by a deferral if its upload is slow, and then goes as an edit', async () => {
    const { club, ann, faults, traffic } = await table({ patience: 200 });
    faults.delay({ route: ACKNOWLEDGE }, 1200);
    const { message, callback } = await ann.command(club.channel, 'play');
    expect([callback, message.attachments.length, (await traffic()).acknowledgements]).toEqual([DEFER, 1, 1]);
  });
});

describe('a slow reply', () => {
  test('is deferred and then edited in: two requests', async () => {
    const { brace, holdPictures, traffic } = await table({ patience: 50 });
    const release = holdPictures();
    const sent = brace();
    await sent.acknowledged;
    release();
    expect((await sent.answer).message.attachments).toHaveLength(1);
    expect(await traffic()).toEqual({ requests: [DEFER_UPDATE, 'PATCH'], acknowledgements: 1 });
  });

  test('keeps its move if the token expires, and the dead token is not used again', async () => {
    const { club, sandbox, ann, panel, holdPictures } = await table({ patience: 50 });
    const release = holdPictures();
    await ann.sendControl(panel, moveButtons(panel)[0].custom_id).acknowledged;
    sandbox.expireTokens();
    release();
    await club.settle();
    expect(sandbox.refusals.map(({ code }) => code)).toEqual([50027]);
    expect(await club.say(ann, 'play')).toMatch(doorSays('opened', { who: 'Ann' }));
    expect(dmsOf(ann)).toHaveLength(1);
  });

  test('says that the move was saved if its edit fails', async () => {
    const { club, faults, ann } = await table({ patience: 0 });
    faults.serverError({ route: ANSWER, times: 4 });
    expect(await club.say(ann, 'play', { move: 'brace' })).toMatch(says('fault.move-made'));
  });
});

test('in a burst, those beyond the first few are deferred without waiting, and the next quiet press is not', async () => {
  const { club, ann, holdPictures } = await table();
  const release = holdPictures();
  const sent = Array.from({ length: BUSY + 3 }, () => ann.sendCommand(club.channel, 'play'));
  await Promise.all(sent.slice(BUSY).map(({ acknowledged }) => acknowledged));
  release();
  const answers = await Promise.all(sent.map(({ answer }) => answer));
  expect(answers.map(({ callback }) => callback)).toEqual([...Array(BUSY).fill(REPLY), DEFER, DEFER, DEFER]);
  await club.settle();
  expect((await ann.command(club.channel, 'play')).callback).toBe(REPLY);
});

describe.each([
  ['at once', MINUTE],
  ['after a deferral', 0],
])('answering %s', (_, patience) => {
  test.each([0, 1, 4])(
    'with %i of Discord’s answers lost, a turn ends once and its next panel follows',
    async (times) => {
      const { club, faults, cat, traffic } = await table({ patience });
      const [, channel] = club.sandbox.server.channels;
      await club.begin('door', [cat], { channel });
      const { acknowledgements } = await traffic();
      faults.loseReply({ route: ACKNOWLEDGE, times });
      // With these dice, the first door ends the turn.
      const { followUps } = await cat.command(channel, 'play', { move: 'open' });
      expect((await traffic()).acknowledgements).toBe(acknowledgements + 1);
      expect(followUps.map(({ onlyFor, attachments }) => [onlyFor, attachments.length])).toEqual([
        [cat.id, 1],
      ]);
      expect([(await club.match(channel)).play.moves, errorsIn(club)]).toEqual([1, []]);
    },
  );
});

describe('an interaction that arrives late', () => {
  /** Discord's clock, which dates each interaction, is a long way behind the bot's. */
  const late = () => table({ sandbox: { now: () => MONDAY - 2 * MINUTE } });

  test('makes no move if Discord has given up on it', async () => {
    const { sandbox, faults, brace, traffic, movesMade } = await late();
    const fault = faults.error({ route: ACKNOWLEDGE, times: 9 }, UNKNOWN_INTERACTION);
    brace();
    await sandbox.until(() => fault.hits > 0);
    expect(await traffic()).toEqual({ requests: [DEFER_UPDATE], acknowledgements: 0 });
    expect(await movesMade()).toBe(0);
  });

  test('is played if Discord takes its deferral, so a wrong clock only costs a request', async () => {
    const { brace, traffic, movesMade } = await late();
    await brace().answer;
    expect(await traffic()).toEqual({ requests: [DEFER_UPDATE, 'PATCH'], acknowledgements: 1 });
    expect(await movesMade()).toBe(1);
  });
});

test('a move made in good time stands if Discord then disowns the press, and pressing again shows it', async () => {
  const { sandbox, faults, brace, traffic, movesMade } = await table();
  const fault = faults.error({ route: ACKNOWLEDGE }, UNKNOWN_INTERACTION);
  brace();
  await sandbox.until(() => fault.hits > 0);
  expect(await traffic()).toEqual({ requests: [UPDATE], acknowledgements: 0 });
  expect(textOf((await brace().answer).message)).toMatch(doorSays('braced', { who: 'Ann' }));
  expect(await movesMade()).toBe(1);
});
