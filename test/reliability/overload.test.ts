import { expect, test } from 'vitest';
import { textOf } from '../../src/sandbox/index.ts';
import { MOST_WAITING } from '../../src/workers/queue.ts';
import { isMyTurn } from '../support/players.ts';
import { doorSays, says } from '../support/says.ts';
import { annAndBen, dmsOf, doorTurn, errorsIn, sketching } from './watch.ts';

/** How many pictures the club's bot draws at once. */
const IN_HAND = 2;

/** Ann to move, and no picture finished until `release`. */
async function stalled(options = {}) {
  let gate = Promise.resolve();
  let release;
  const worker = (real) => ({ ...real, paint: (task) => gate.then(() => sketching(real).paint(task)) });
  const shed = new Set<string>();
  const seated = await annAndBen({ worker, patience: 0, onOverload: (what) => shed.add(what), ...options });
  gate = new Promise((resolve) => (release = resolve));
  return { ...seated, release, shed };
}

test('with too many pictures waiting, moves are made and told at once in text, and the post keeps its board', async () => {
  const { club, ann, ben, release, shed } = await stalled();
  const looks = Array.from({ length: IN_HAND + MOST_WAITING.reply + 1 }, () =>
    ben.command(club.channel, 'board'),
  );
  expect((await Promise.race(looks)).message.attachments).toEqual([]);

  const { message } = await ann.command(club.channel, 'play', { move: 'brace' });
  expect([message.attachments, isMyTurn(message)]).toEqual([[], true]);
  expect(textOf(message)).toMatch(doorSays('braced', { who: 'Ann' }));
  const dms = dmsOf(ann).length;
  await doorTurn(ann, club.channel);
  await expect.poll(() => dmsOf(ann).length, { timeout: 20_000 }).toBe(dms + 1);
  expect(ann.messages(ann.dm).at(-1).attachments).toEqual([]);

  release();
  await Promise.all(looks);
  await club.settle();
  expect(club.lastPost().attachments).toHaveLength(1);
  expect((await ben.command(club.channel, 'play')).message.attachments).toHaveLength(1);
  expect([errorsIn(club), [...shed]]).toEqual([[], ['picture']]);
});

test('with too many interactions in hand, one more is turned away and changes nothing', async () => {
  const { club, ann, ben, release, shed } = await stalled({ mostOpen: 2 });
  const looks = [0, 1].map(() => ben.sendCommand(club.channel, 'board'));
  await Promise.all(looks.map(({ acknowledged }) => acknowledged));
  const { message } = await ann.command(club.channel, 'play', { move: 'brace' });
  expect(textOf(message)).toMatch(says('overloaded'));
  expect(await ann.autocomplete(club.channel, 'play', 'move')).toEqual([]);
  expect((await club.match()).play.moves).toBe(0);
  expect([...shed]).toEqual(['interaction']);

  release();
  await club.settle();
  expect(await club.say(ann, 'play', { move: 'brace' })).toMatch(doorSays('braced', { who: 'Ann' }));
});
