import { expect, test } from 'vitest';
import { LOADERS } from '../../src/games/loaders.ts';
import { loadingWorker } from '../../src/workers/tasks.ts';
import { lastDoor } from '../support/last-door/game.ts';

test.each(Object.keys(LOADERS))('the loader of %s gives the game with that id', async (id) => {
  expect((await LOADERS[id]()).id).toBe(id);
});

test('a worker loads a game once, and only when it has work for it', async () => {
  const loads: string[] = [];
  const loaderOf = (id: string) => async () => {
    loads.push(id);
    return { ...lastDoor, id };
  };
  const { paint } = loadingWorker({ wanted: loaderOf('wanted'), other: loaderOf('other') });
  expect(loads).toEqual([]);

  await Promise.all([paint({ game: 'wanted', scene: 'cover' }), paint({ game: 'wanted', scene: 'cover' })]);
  expect(loads).toEqual(['wanted']);
  await expect(paint({ game: 'missing', scene: 'cover' })).rejects.toThrow('No game is called missing');
});
