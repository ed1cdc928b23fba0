import { expect, test } from 'vitest';
import { addMove, markPosted } from '../../src/store/moves.ts';
import { CHAIN_LENGTH, snapshotAt } from '../../src/store/snapshots.ts';
import { annAndBen } from '../reliability/watch.ts';

test('a restore point lasts only while its move can be undone', async () => {
  const { club, ann } = await annAndBen();
  const kept = () => club.db().read((tx) => tx.restorePoint.count());
  await club.say(ann, 'play', { move: 'brace' });
  expect(await kept()).toBe(1);
  await club.say(ann, 'undo');
  expect(await kept()).toBe(0);
  await club.say(ann, 'play', { move: 'brace' });
  await club.say(ann, 'play', { move: 'open' });
  expect([(await club.match()).play.moves, await kept()]).toEqual([3, 0]);
});

test('snapshots read back across chains, gaps and undone moves, and go on after a damaged one', async () => {
  const { club } = await annAndBen();
  const db = club.db();
  const { id } = await club.match();
  const stateAfter = (number: number) => JSON.stringify({ doors: 'shut'.repeat(20), number });
  const numbers = Array.from({ length: CHAIN_LENGTH + 3 }, (_, index) => 2 * index + 1);
  const move = { participant: 0, seat: 0, text: '', rulesVersion: 1, saveVersion: 1, events: '[]', at: 0 };
  const read = async (number: number) => (await snapshotAt(db, id, number)).state;
  await db.write(async (tx) => {
    for (const number of numbers)
      await addMove(tx, id, { ...move, number, posted: false, snapshot: stateAfter(number) });
    await tx.move.updateMany({ where: { number: 3 }, data: { undone: true } });
  });
  expect(await Promise.all(numbers.map(read))).toEqual(numbers.map(stateAfter));
  await expect(read(2)).rejects.toThrow('no snapshot');

  await db.write(async (tx) => {
    await tx.move.updateMany({ where: { number: numbers.at(-2) }, data: { snapshot: Buffer.of(0) } });
    await addMove(tx, id, { ...move, number: 99, posted: false });
    await markPosted(tx, id, 99, stateAfter(99));
  });
  expect(await Promise.all([...numbers.slice(-3), 99].map(read))).toEqual([
    stateAfter(numbers.at(-3)),
    '',
    '',
    stateAfter(99),
  ]);
});
