import { removeOne, type Referee } from '../../../../engine/index.ts';
import { reach, type Cell, type Edge } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import type { Opening, Pack } from '../../pack/index.ts';
import type { Position } from '../../state.ts';
import { CROWD_TO_BREAK } from '../editions.ts';
import { isPending } from '../pending.ts';
import { estateOf } from '../setting.ts';
import { terrain } from '../space.ts';

export function barricaded(pack: Pack, position: Position): Opening[] {
  return estateOf(pack, position).openings.filter(({ edge }) => position.barricades.includes(edge));
}

/** The larger of the crowds on its two sides: a zombie against it, and all that are joined to that one. */
export function crowdAt(pack: Pack, position: Position, { posts }: Opening): number {
  const { grid } = estateOf(pack, position);
  const held = new Set(position.zombies.map(({ at }) => at));
  const crowd = { ...terrain(pack, position), blocksCell: (cell: Cell) => !held.has(cell) };
  return Math.max(
    ...posts.map((post) => (held.has(post) ? reach(grid, post, Infinity, crowd).cells.length + 1 : 0)),
  );
}

/** Those that give way when the zombies' turn starts. */
export function failing(pack: Pack, position: Position): Opening[] {
  return barricaded(pack, position).filter((opening) => crowdAt(pack, position, opening) >= CROWD_TO_BREAK);
}

export function smashable(pack: Pack, position: Position): Opening[] {
  return isPending(pack, position, 'smash') ? barricaded(pack, position) : [];
}

/** Those that are sure to stand through the zombies' next turn. */
export function lastingBarricades(pack: Pack, position: Position): Edge[] {
  if (position.barricades.length === 0) return [];
  const lost = [...failing(pack, position), ...smashable(pack, position)].map(({ edge }) => edge);
  return position.barricades.filter((edge) => !lost.includes(edge));
}

export function breakBarricades(pack: Pack, position: Position, referee: Referee<Event>): void {
  for (const opening of failing(pack, position)) {
    removeOne(position.barricades, opening.edge);
    referee.tell({ kind: 'broke', opening: opening.id, by: 'crowd' });
  }
}
