import { bestOf } from '../../../../engine/index.ts';
import { costField, reach, type Cell, type Field, type Reach } from '../../../../grid/index.ts';
import type { Human, Position } from '../../state.ts';
import { editionOf, estateOf } from '../setting.ts';
import { footing } from '../space.ts';
import type { Pack } from '../../pack/index.ts';

export function strideOf(position: Position, human: Human): number {
  return human.carrying ? 1 : editionOf(position).stride;
}

export interface Walk extends Reach {
  /** An unused step is lost. */
  readonly cost: (to: Cell) => number;
}

/** Everywhere that a human can go with the actions that they have. */
export function walkOf(pack: Pack, position: Position, human: Human): Walk {
  const stride = strideOf(position, human);
  const limit = human.where === 'ground' ? human.actions * stride : 0;
  const walk = reach(estateOf(pack, position).grid, human.at, limit, footing(pack, position));
  return { ...walk, cost: (to) => Math.ceil(walk.steps(to) / stride) };
}

const DETOUR = { barricade: 3, zombie: 4 };

/** How far a human has to go, counting a barricade or a zombie in the way as a detour of some whole steps. */
export function wayTo(pack: Pack, position: Position, targets: readonly Cell[], detour = DETOUR): Field {
  const { paths } = estateOf(pack, position);
  const tolls = new Uint8Array(paths.cells.length);
  for (const { at } of position.zombies) tolls[at] = detour.zombie;
  return costField(
    paths,
    targets,
    ({ from, edge }) => 1 + (position.barricades.includes(edge) ? detour.barricade : 0) + (tolls[from] ?? 0),
  );
}

/** The cell of a walk that gets furthest along a way; of equals, the safest and then the cheapest. */
export function furthestAlong(
  way: Field,
  from: Cell,
  walk: Walk,
  danger: (cell: Cell) => number,
): Cell | undefined {
  const gains = walk.cells.filter((cell) => way(cell) < way(from));
  return bestOf(gains, (cell) => -way(cell) * 1000 - danger(cell) * 10 - walk.cost(cell));
}
