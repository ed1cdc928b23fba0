import type { Option } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';

/** Nothing if no house offers it. A scenario may stand things on cells, so it keeps its drawn house. */
export function mapOption({ settings }: Pack): Option | undefined {
  const variants = [...settings].flatMap(([id, { house, scenario }]) =>
    house.random && !scenario ? id : [],
  );
  if (variants.length === 0) return undefined;
  return {
    kind: 'choice',
    id: 'map',
    name: message('option-map'),
    summary: message('option-map.summary'),
    houseRule: true,
    variants,
    choices: [
      { id: 'fixed', name: message('option-map.fixed') },
      { id: 'random', name: message('option-map.random') },
    ],
  };
}
