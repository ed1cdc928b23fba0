import { compiled } from './compiled.ts';
import type { Figure } from './figures.ts';
import { mapFigures } from './map-figures.ts';

/** Builds random maps for Silver City's newest edition. */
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

  return mapFigures('cities', quick, {
    build: (seed) => buildMap(pack, quickRandom(seed)),
    inspect(map) {
      const { city } = packOn(pack, map);
      return { faults: cityFaults(city, pack.tokenDeck.length).length, nearest: nearestExit(city) };
    },
  });
}
