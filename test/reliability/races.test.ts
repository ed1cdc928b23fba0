import { expect, test } from 'vitest';
import { textOf } from '../../src/sandbox/index.ts';
import { countTables } from '../../src/store/tables.ts';
import { moveButtons } from '../support/players.ts';
import { annAndBen } from './watch.ts';

const calm = { faulty: false };
const answers = async (sent) => Promise.all(sent.map(async ({ answer }) => textOf((await answer).message)));

test('fifty presses of one button at once make one move', async () => {
  const { club, ann, panel } = await annAndBen(calm);
  const [open] = moveButtons(panel);
  const texts = await answers(Array.from({ length: 50 }, () => ann.sendControl(panel, open.custom_id)));
  expect(texts.filter((text) => !text.includes('out of date'))).toHaveLength(1);
  expect((await club.table()).play.moves).toBe(1);
});

test('everyone opening a game in one channel at once opens one, and a rush to join fills it exactly', async () => {
  const { club, sandbox } = await annAndBen(calm);
  const [, other] = sandbox.server.channels;
  const all = (path: string, values = {}) => answers(club.people.map((one) => one.sendCommand(other, path, values)));
  await all('game new', { game: 'door' });
  expect(await countTables(club.db())).toBe(2);
  expect((await all('game join')).filter((text) => text.includes('is full'))).toHaveLength(2);
  await all('game start');
  await club.settle();
  expect((await club.table(other)).participants).toHaveLength(4);
  expect(club.posts(other).filter((post) => textOf(post).includes('begins'))).toHaveLength(1);
});

test('a control does nothing for another user, at another table or in another server', async () => {
  const { club, sandbox, ann, ben, cat, panel } = await annAndBen(calm);
  const [, other] = sandbox.server.channels;
  await club.begin('door', [ann, ben], { channel: other });
  const [abroad] = sandbox.addServer('Elsewhere').channels;
  const versions = async () => [(await club.table()).version, (await club.table(other)).version];
  const before = await versions();
  const id = moveButtons(panel)[0].custom_id;
  const opening = club.lastPost();
  const tries = [
    [ben, club.channel, 'not yours'],
    [cat, club.channel, 'not playing'],
    [cat, cat.dm, 'played somewhere else'],
    [ann, other, `played in <#${club.channel}>`],
    [ann, abroad, 'played somewhere else'],
  ] as const;
  for (const [person, channelId, reason] of tries) {
    const source = channelId === cat.dm ? opening : { ...opening, channelId };
    const sent = person.sendControl(source, channelId === cat.dm ? id.replace(/^move/, 'hand') : id, { channelId });
    expect(await answers([sent])).toEqual([expect.stringContaining(reason)]);
  }
  expect(await versions()).toEqual(before);
});

test("a panel's control sent from a public post never puts the panel there", async () => {
  const { club, ann, panel } = await annAndBen(calm);
  const post = club.lastPost();
  const { message } = await ann.sendControl(post, moveButtons(panel)[0].custom_id).answer;
  expect(message.onlyFor).toBe(ann.id);
  expect(club.posts()).toContainEqual(post);
});
