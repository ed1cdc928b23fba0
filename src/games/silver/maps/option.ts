import type { Option } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type { Mission, Pack } from '../pack/index.ts';
import { canBuild } from './generator.ts';

/** A scenario that stands anything on a cell needs the drawn city. */
function namesCells({ scenario }: Mission): boolean {
  const { figures = [], zombies = [] } = scenario?.start ?? {};
  return figures.length + zombies.length > 0;
}

export function mapOption({ city, missions }: Pack): Option {
  return {
    kind: 'choice',
    id: 'map',
    name: message('option-map'),
    summary: message('option-map.summary'),
    houseRule: true,
    variants: canBuild(city) ? missions.all.filter((one) => !namesCells(one)).map(({ id }) => id) : [],
    choices: [
      { id: 'fixed', name: message('option-map.fixed') },
      { id: 'random', name: message('option-map.random') },
    ],
  };
}
