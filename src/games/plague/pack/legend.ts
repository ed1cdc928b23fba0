import type { Legend } from '../../../grid/index.ts';
import type { Components } from './schema.ts';

const OUTDOORS = ['grass', 'paving', 'street', 'start', 'car-door'] as const;

export type Ground =
  | { readonly kind: (typeof OUTDOORS)[number] | 'bush' | 'car' }
  | { readonly kind: 'room' | 'site' | 'furniture'; readonly id: string };
export type Border = 'wall' | 'door' | 'window';

/** What a pack gives marks to. */
export type Fittings = Pick<Components, 'rooms' | 'sites' | 'furniture'>;

export const FIXED_MARKS: Legend<Ground, Border> = {
  cells: {
    '.': { kind: 'grass' },
    ':': { kind: 'paving' },
    '=': { kind: 'street' },
    '@': { kind: 'start' },
    '*': { kind: 'bush' },
    C: { kind: 'car' },
    d: { kind: 'car-door' },
  },
  edges: { '|': 'wall', '-': 'wall', '/': 'wall', '\\': 'wall', D: 'door', W: 'window' },
};

export function legendOf({ rooms, sites, furniture }: Fittings): Legend<Ground, Border> {
  const marks = (
    kind: 'room' | 'site' | 'furniture',
    all: Record<string, { mark: string }>,
  ): Record<string, Ground> =>
    Object.fromEntries(Object.entries(all).map(([id, { mark }]) => [mark, { kind, id }]));
  return {
    cells: {
      ...marks('room', rooms),
      ...marks('site', sites),
      ...marks('furniture', furniture),
      ...FIXED_MARKS.cells,
    },
    edges: FIXED_MARKS.edges,
  };
}

export function isFloor({ kind }: Ground): boolean {
  return kind === 'room' || OUTDOORS.some((floor) => floor === kind);
}
