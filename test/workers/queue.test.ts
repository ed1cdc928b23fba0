import sharp from 'sharp';
import { afterEach, expect, test, vi } from 'vitest';
import { picture, PICTURE_WIDTH } from '../../src/render/index.ts';
import { localWorker } from '../../src/workers/tasks.ts';
import { LEEWAY, MOST_REVIEWS_WAITING, MOST_WAITING, TaskQueue } from '../../src/workers/queue.ts';
import { lastDoor } from '../support/last-door/game.ts';

afterEach(() => vi.useRealTimers());

/** A queue whose worker is busy until `release`, which lists the tasks as they were done. */
function busyQueue() {
  vi.useFakeTimers({ toFake: ['performance'] });
  const done: string[] = [];
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  const work = async ({ game }) => {
    await gate;
    done.push(game);
  };
  const worker = {
    paint: (task) => work(task).then(() => ({ bytes: Uint8Array.of(1), extension: 'jpg' })),
    think: (task) => work(task).then(() => 'end'),
    close: async () => {},
  };
  const tasks = new TaskQueue(worker, 1, () => {});
  const asked = [];
  const paint = (game, kind, outdated?) =>
    asked.push(tasks.paint({ game, scene: 'cover' }, { for: kind, outdated }));
  paint('first', 'post');
  return {
    paint,
    think: (game) => asked.push(tasks.think({ game, view: {}, moves: [], seed: 1 })),
    async release() {
      open();
      await Promise.all(asked);
      return done.slice(1);
    },
  };
}

test('a reply overtakes a recent post but not an old one, and computer moves wait in a queue of their own', async () => {
  const { paint, think, release } = busyQueue();
  paint('old post', 'post');
  vi.advanceTimersByTime(LEEWAY.post + 1);
  paint('new post', 'post');
  paint('reply', 'reply');
  think('move');
  think('next move');
  const done = await release();
  expect(done[0]).toBe('move');
  expect(done.filter((task) => !task.includes('move'))).toEqual(['old post', 'reply', 'new post']);
});

test('a picture does not wait for a computer that is thinking', async () => {
  const drawn = { bytes: Uint8Array.of(1), extension: 'jpg' };
  const worker = {
    paint: async () => drawn,
    think: () => new Promise<string>(() => {}),
    close: async () => {},
  };
  const tasks = new TaskQueue(worker, 1, () => {});
  void tasks.think({ game: 'slow', view: {}, moves: [], seed: 1 });
  expect(await tasks.paint({ game: 'other', scene: 'cover' }, { for: 'post' })).toBe(drawn);
});

test('a picture that was outdated while it waited is not drawn', async () => {
  const { paint, release } = busyQueue();
  let moved = false;
  paint('stale', 'reply', () => moved);
  paint('fresh', 'reply');
  moved = true;
  expect(await release()).toEqual(['fresh']);
});

test('a DM’s card waits for posts and replies', async () => {
  const { paint, release } = busyQueue();
  for (const kind of ['dm', 'post', 'reply']) paint(kind, kind);
  expect(await release()).toEqual(['reply', 'post', 'dm']);
});

test('as the queue fills, DMs lose their pictures, then replies, then posts', async () => {
  const { paint, release } = busyQueue();
  const kinds = ['dm', 'reply', 'post'];
  for (const kind of kinds) for (let count = 0; count < 300; count++) paint(`${kind} ${count}`, kind);
  const done = await release();
  const { dm, reply, post } = MOST_WAITING;
  expect(kinds.map((kind) => done.filter((task) => task.startsWith(kind)).length)).toEqual([
    dm,
    reply - dm,
    post - reply,
  ]);
});

test('a review is refused while too many are waiting', async () => {
  const tasks = new TaskQueue({ review: () => new Promise(() => {}) }, 1, () => {});
  for (let count = 0; count <= MOST_REVIEWS_WAITING; count++) void tasks.review({ game: 'long' });
  await expect(tasks.review({ game: 'long' })).rejects.toMatchObject({ reason: { id: 'overloaded' } });
});

test('a cover is drawn once', async () => {
  const { paint, release } = busyQueue();
  await release();
  paint('first', 'reply');
  paint('second', 'reply');
  expect(await release()).toEqual(['second']);
});

test('a poster is drawn at full size, a board at three times the width of a phone, and the rest at twice', async () => {
  const blank = () => picture(PICTURE_WIDTH, 300, () => {});
  const pictures = async () => ({ board: blank, panel: blank, hand: blank, cover: blank });
  const { paint } = localWorker([{ ...lastDoor, pictures }]);
  const input = { view: {}, events: [], names: [], moves: [] };
  const sizes = [];
  for (const scene of ['ending', 'board', 'panel', 'hand', 'cover'] as const) {
    const { width, height } = await sharp(
      (await paint({ game: lastDoor.id, scene, input })).bytes,
    ).metadata();
    sizes.push(`${width}×${height}`);
  }
  expect(sizes).toEqual(['1200×300', '1080×270', '720×180', '720×180', '720×180']);
});
