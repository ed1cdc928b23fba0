import type { Picture, Worker } from '../../src/workers/tasks.ts';

/** For games of hundreds of moves: really draws one picture in `every` of each scene, and repeats it between. */
export function fewPictures(every: number) {
  return (real: Worker): Worker => {
    const latest = new Map<string, { picture: Promise<Picture>; uses: number }>();
    return {
      ...real,
      paint(order) {
        const key = `${order.game} ${order.scene}`;
        const last = latest.get(key);
        const entry = last && last.uses < every ? last : { picture: real.paint(order), uses: 0 };
        latest.set(key, entry);
        entry.uses += 1;
        return entry.picture;
      },
    };
  };
}
