import { compiled } from './compiled.ts';
import type { Figure } from './figures.ts';
import { mapFigures } from './map-figures.ts';

/** Builds random maps for Zombie Plague's newest edition, on each board. */
export async function houses({ quick }: { quick: boolean }): Promise<Figure[]> {
  const { quickRandom } = await compiled<typeof import('../src/engine/random.ts')>('engine/random');
  const { builtInComponents } = await compiled<typeof import('../src/packs/index.ts')>('packs/index');
  const inPlague = <Module>(path: string) => compiled<Module>(`games/plague/${path}`);
  const { plague } = await inPlague<typeof import('../src/games/plague/index.ts')>('index');
  const { makePack } = await inPlague<typeof import('../src/games/plague/pack/index.ts')>('pack/index');
  const { estateFaults } =
    await inPlague<typeof import('../src/games/plague/pack/faults/estate.ts')>('pack/faults/estate');
  const { buildMap } =
    await inPlague<typeof import('../src/games/plague/maps/generator.ts')>('maps/generator');
  const { journeysOf } =
    await inPlague<typeof import('../src/games/plague/maps/journeys.ts')>('maps/journeys');
  const pack = makePack(builtInComponents(plague), 'bench');

  return ['square', 'hex'].flatMap((variant) => {
    const { house } = pack.settings.get(variant);
    return mapFigures(`${variant} houses`, quick, {
      build: (seed) => buildMap(pack, house, quickRandom(seed)),
      inspect(map) {
        const estate = pack.estateOn(house, map);
        return { faults: estateFaults(estate).length, nearest: journeysOf(estate).toCar };
      },
    });
  });
}
