import type { Picture, Worker } from '../../src/workers/tasks.ts';

let picture: Promise<Picture> | undefined;

/** For tests that look at no picture: the first one drawn stands in for all the rest. */
export const onePicture = (real: Worker): Worker => ({
  ...real,
  paint: (order) => (picture ??= real.paint(order)),
});
