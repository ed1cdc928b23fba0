import { expect, test } from 'vitest';
import { openClub } from '../support/club.ts';

test('after a start, a board is drawn ahead for each game in play and no other, and is not posted', async () => {
  const drawn: string[] = [];
  const club = await openClub({
    worker: (real) => ({
      ...real,
      paint(order) {
        drawn.push(`${order.game} ${order.scene}`);
        return real.paint(order);
      },
    }),
  });
  await club.settle();
  expect(drawn).toEqual([]);
  await club.begin('door', club.people.slice(0, 2));
  const posts = club.posts().length;
  drawn.length = 0;
  await club.restart();
  await club.settle();
  expect(drawn).toEqual(['door board']);
  expect(club.posts()).toHaveLength(posts);
});
