import { expect, test, vi } from 'vitest';
import { remembered } from '../../../src/games/zeds/forecast/remembered.ts';

test('a position is worked out once for all its views, but afresh for another position or pack', () => {
  const workOut = vi.fn((pack, { ammo }) => [pack.name, ammo]);
  const recall = remembered(workOut);
  const [first, second] = [{ name: 'first' }, { name: 'second' }];
  const asked = [
    [first, 1],
    [first, 1],
    [first, 2],
    [second, 1],
  ];
  expect(asked.map(([pack, ammo]) => recall(pack, { position: { ammo } }))).toEqual(
    asked.map(([{ name }, ammo]) => [name, ammo]),
  );
  expect(workOut).toHaveBeenCalledTimes(3);
});
