import { expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/play.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { movesOf } from '../../src/store/moves.ts';
import { countMatches } from '../../src/store/matches.ts';
import { people } from '../../src/matches/model/participants.ts';
import { stateOf } from '../../src/matches/model/saves.ts';
import { openClub } from '../support/club.ts';
import { controlFor, listedMoves, moveButtons } from '../support/players.ts';
import { says } from '../support/says.ts';
import { bareServices, playOn } from '../support/without-discord.ts';
import { annAndBen, sketching } from './watch.ts';

const calm = { faulty: false };
const answers = async (sent) => Promise.all(sent.map(async ({ answer }) => textOf((await answer).message)));

test('fifty presses of one button at once make one move', async () => {
  const { club, ann, panel } = await annAndBen(calm);
  const [open] = moveButtons(panel);
  const texts = await answers(Array.from({ length: 50 }, () => ann.sendControl(panel, open.custom_id)));
  expect(texts.filter((text) => !says('panel-stale').test(text))).toHaveLength(1);
  expect((await club.match()).play.moves).toBe(1);
});

test('everyone opening a game in one channel at once opens one, and a rush to join fills it exactly', async () => {
  const { club, sandbox } = await annAndBen(calm);
  const [, other] = sandbox.server.channels;
  const all = (path: string, values = {}) =>
    answers(club.people.map((one) => one.sendCommand(other, path, values)));
  await all('game new', { game: 'door' });
  expect(await countMatches(club.db())).toBe(2);
  expect((await all('game join')).filter((text) => says('lobby-full').test(text))).toHaveLength(2);
  await all('game start');
  await club.settle();
  expect((await club.match(other)).participants).toHaveLength(4);
  expect(club.posts(other).filter((post) => says('post-begins').test(textOf(post)))).toHaveLength(1);
});

test('a control does nothing for another user, here or anywhere else', async () => {
  const { club, sandbox, ann, ben, cat, panel } = await annAndBen(calm);
  const [, other] = sandbox.server.channels;
  await club.begin('door', [ann, ben], { channel: other });
  const versions = async () => [(await club.match()).version, (await club.match(other)).version];
  const before = await versions();
  const id = moveButtons(panel)[0].custom_id;
  const opening = club.lastPost();
  const tries = [
    [ben, club.channel, says('not-your-button')],
    [cat, club.channel, says('not-playing')],
    [ben, other, says('not-your-button')],
    [cat, other, says('played-in-channel', { channel: club.channel })],
    [cat, cat.dm, says('played-elsewhere')],
  ] as const;
  for (const [person, channelId, reason] of tries) {
    const source = channelId === cat.dm ? opening : { ...opening, channelId };
    const sent = person.sendControl(source, channelId === cat.dm ? id.replace(/^move/, 'hand') : id, {
      channelId,
    });
    expect(await answers([sent])).toEqual([expect.stringMatching(reason)]);
  }
  expect(await versions()).toEqual(before);
});

test('a control that its owner sends from another table or server moves in its own game and no other', async () => {
  const { club, sandbox, ann, ben, panel } = await annAndBen(calm);
  const [, other] = sandbox.server.channels;
  await club.begin('door', [ann, ben], { channel: other });
  const [abroad] = sandbox.addServer('Elsewhere').channels;
  const before = await club.match(other);
  const sendFrom = (channelId: string, id: string) =>
    ann.sendControl({ ...club.lastPost(), channelId }, id, { channelId }).answer;
  const { message } = await sendFrom(other, controlFor(panel, 'move', 'brace'));
  expect(message.onlyFor).toBe(ann.id);
  await sendFrom(abroad, controlFor(message, 'move', 'open'));
  expect((await club.match()).play.moves).toBe(2);
  expect(await club.match(other)).toEqual(before);
});

test("a panel's control sent from a public post never puts the panel there", async () => {
  const { club, ann, panel } = await annAndBen(calm);
  const post = club.lastPost();
  const { message } = await ann.sendControl(post, moveButtons(panel)[0].custom_id).answer;
  expect(message.onlyFor).toBe(ann.id);
  expect(club.posts()).toContainEqual(post);
});

test('choices made at the same moment all count, in each game that asks for any', async () => {
  const club = await openClub({ games, worker: sketching });
  const services = bareServices(club.db(), games, club.now() + 1);
  const random = quickRandom(1);
  let rushes = 0;
  for (const game of games.filter(({ crew }) => !crew)) {
    const channel = club.sandbox.server.addChannel(game.id);
    await club.begin(game.id, club.people.slice(0, 4), { channel });
    let match = await club.match(channel);
    const awaited = () => people(match).filter(({ wait }) => wait);
    while (awaited().length === 1 && match.play.moves < 20)
      match = await playOn(services, match.id, random, 1);
    if (awaited().length < 2) continue;
    rushes += 1;
    const lists = await Promise.all(
      awaited().map(async ({ userId, seat }) => {
        const person = club.sandbox.user(userId);
        const { message } = await person.command(channel, 'play');
        return { person, seat, message, ...(await listedMoves(person, message)) };
      }),
    );
    // Two players cannot take one character or square, so each chooses what the others leave.
    let state = stateOf(match);
    const choices = lists.map(({ seat, moves }) => {
      const { text } = legalMoves(game, state, seat).find((move) => moves.includes(move.text));
      ({ state } = play(game, state, { seat, text, random }).step);
      return text;
    });
    await answers(
      lists.map(({ person, message, id }, index) =>
        person.sendControl(message, id.replace(/^move/, 'sure'), { values: [choices[index]] }),
      ),
    );
    const made = await movesOf(club.db(), match.id, { from: match.play.moves + 1 });
    expect(made.map(({ participant }) => participant).sort(), game.id).toEqual(awaited().map(({ id }) => id));
  }
  expect(rushes).toBeGreaterThan(0);
});
