import { compiled } from './compiled.ts';
import { median, ms, p99, whole, type Figure } from './figures.ts';

const FIRST_SEED = 1_000_000;
/** Built first, while Node is still compiling the generator, and reported apart. */
const COLD = 20;

/** Builds random maps for Silver City's newest edition. Times are the processor's, on every thread. */
export async function cities({ quick }: { quick: boolean }): Promise<Figure[]> {
  const { quickRandom } = await compiled<typeof import('../src/engine/random.ts')>('engine/random');
  const { builtInComponents } = await compiled<typeof import('../src/packs/index.ts')>('packs/index');
  const inSilver = <Module>(path: string) => compiled<Module>(`games/silver/${path}`);
  const { silver } = await inSilver<typeof import('../src/games/silver/index.ts')>('index');
  const { packOf } = await inSilver<typeof import('../src/games/silver/pack/index.ts')>('pack/index');
  const { cityFaults } = await inSilver<typeof import('../src/games/silver/faults/city.ts')>('faults/city');
  const { packOn } =
    await inSilver<typeof import('../src/games/silver/maps/built-city.ts')>('maps/built-city');
  const { buildMap, nearestExit } =
    await inSilver<typeof import('../src/games/silver/maps/generator.ts')>('maps/generator');
  const pack = packOf(builtInComponents(silver), 'bench');

  function build(seed: number) {
    const before = process.cpuUsage();
    const map = buildMap(pack, quickRandom(seed));
    const { user, system } = process.cpuUsage(before);
    const { city } = packOn(pack, map);
    return {
      time: (user + system) / 1000,
      failed: map === undefined || cityFaults(city, pack.tokenDeck.length).length > 0,
      nearest: nearestExit(city),
    };
  }

  const cold = Array.from({ length: COLD }, (_, seed) => build(seed).time);
  const builds = Array.from({ length: quick ? 20 : 1000 }, (_, index) => build(FIRST_SEED + index));
  const times = builds.map(({ time }) => time);
  const failed = builds.filter((one) => one.failed).length;
  return [
    {
      what: `Random cities that fail, of ${whole(builds.length)}`,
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
    { what: `The slowest of the first ${COLD} after a start`, figure: ms(Math.max(...cold)) },
    {
      what: 'The nearest exit in any city',
      figure: `${Math.min(...builds.map(({ nearest }) => nearest))} steps`,
    },
  ];
}
