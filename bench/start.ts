import { median, seconds, times, whole, type Figure } from './figures.ts';
import type { Town } from './town.ts';

/** From spawning the process to its "Ready" line, in the same servers, turn and turn about. */
export async function start({ town, quick }: { town: Town; quick: boolean }): Promise<Figure[]> {
  const databases = [await town.store(0), await town.store(town.venues.length)];
  const taken: number[][] = [[], []];
  for (let round = 0; round < (quick ? 1 : 5); round++) {
    for (const [index, database] of databases.entries()) {
      const began = performance.now();
      taken[index].push(await town.withBot(database, async () => performance.now() - began));
    }
  }
  const [empty, full] = taken.map(median);
  return [
    {
      what: `Start to ready, ${whole(town.venues.length)} games`,
      figure: `${seconds(full)}; with none ${seconds(empty)}: ${times(full / empty)}`,
      target: 'under 3 s, within 1.2×',
      met: full < 3000 && full <= 1.2 * empty,
    },
  ];
}
