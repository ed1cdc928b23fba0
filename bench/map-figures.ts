import { median, ms, p99, whole, type Figure } from './figures.ts';

const FIRST_SEED = 1_000_000;
/** Built first, while Node is still compiling the generator, and reported apart. */
const COLD = 20;

interface Generator {
  readonly build: (seed: number) => string | undefined;
  /** `nearest` is the steps from the start to the nearest exit. */
  readonly inspect: (map: string) => { faults: number; nearest: number };
}

/** Builds random maps. Times are the processor's, on every thread. */
export function mapFigures(maps: string, quick: boolean, { build, inspect }: Generator): Figure[] {
  function timed(seed: number) {
    const before = process.cpuUsage();
    const map = build(seed);
    const { user, system } = process.cpuUsage(before);
    return { time: (user + system) / 1000, found: map === undefined ? undefined : inspect(map) };
  }

  const cold = Array.from({ length: COLD }, (_, seed) => timed(seed).time);
  const builds = Array.from({ length: quick ? 20 : 1000 }, (_, index) => timed(FIRST_SEED + index));
  const times = builds.map(({ time }) => time);
  const failed = builds.filter(({ found }) => found?.faults !== 0).length;
  return [
    {
      what: `Random ${maps} that fail, of ${whole(builds.length)}`,
      figure: `${failed}`,
      target: '0',
      met: failed === 0,
    },
    {
      what: 'Building and checking one: median, 99th percentile, slowest',
      figure: [median(times), p99(times), Math.max(...times)].map(ms).join(', '),
      target: 'under 100 ms',
      met: Math.max(...times) < 100,
    },
    { what: `The slowest of the first ${COLD}`, figure: ms(Math.max(...cold)) },
    {
      what: 'The nearest exit in any of them',
      figure: `${Math.min(...builds.flatMap(({ found }) => found?.nearest ?? []))} steps`,
    },
  ];
}
