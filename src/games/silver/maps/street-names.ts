import { at, shuffled, type Random } from '../../../engine/index.ts';
import { cellsIn, type Area } from './area.ts';
import { ROAD } from './blocks.ts';
import type { Draft } from './draft.ts';
import type { Yard } from './frontage.ts';
import type { Model, StreetKind } from './model.ts';
import type { Naming, Sketch } from './sketch.ts';

/** Each takes the name of a drawn street of its kind while those last, and then that of a building beside it. */
export function namedStreets(
  draft: Draft,
  { kinds }: Model,
  jetty: Area,
  yards: readonly Yard[],
  random: Random,
): Sketch['streets'] {
  const { grid, lotAt, quay } = draft;
  const spare = new Set(shuffled(random, [...kinds.keys()]));
  const lent = new Set<number>();
  const nameOf = (area: Area, kind: StreetKind): Naming => {
    const drawn = [...spare].find((street) => kinds[street] === kind);
    if (drawn !== undefined) {
      spare.delete(drawn);
      return { kind: 'street', index: drawn };
    }
    const beside = cellsIn(grid, area).flatMap((cell) =>
      grid.steps(cell).flatMap(({ to }) => lotAt[to]?.need.building ?? []),
    );
    const index =
      beside.find((building) => !lent.has(building)) ?? beside[0] ?? at(draft.lots, 0).need.building;
    lent.add(index);
    return { kind: 'lane', index };
  };
  return [
    ...draft.ways.map((way) => ({
      ...way,
      name: nameOf(way, way === quay ? 'quay' : way.lanes === ROAD ? 'road' : 'alley'),
    })),
    { ...jetty, name: nameOf(jetty, 'jetty') },
    ...yards.map((yard) => ({ ...yard, name: { kind: 'yard', index: yard.building } as const })),
  ];
}
