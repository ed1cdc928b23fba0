import { removeOne, type Referee } from '../../../../engine/index.ts';
import { reach, type Cell } from '../../../../grid/index.ts';
import { CROWD_TO_BREAK } from '../../components/editions.ts';
import type { Opening } from '../../components/estate.ts';
import type { Event } from '../../events.ts';
import type { Position } from '../../state.ts';
import { estateOf } from '../figures.ts';
import { terrain } from '../space.ts';

export function barricaded(position: Position): Opening[] {
  return estateOf(position).openings.filter(({ edge }) => position.barricades.includes(edge));
}

/** The larger of the crowds on its two sides: a zombie against it, and all that are joined to that one. */
export function crowdAt(position: Position, { posts }: Opening): number {
  const { grid } = estateOf(position);
  const held = new Set(position.zombies.map(({ at }) => at));
  const crowd = { ...terrain(position), blocksCell: (cell: Cell) => !held.has(cell) };
  return Math.max(
    ...posts.map((post) => (held.has(post) ? reach(grid, post, Infinity, crowd).cells.length + 1 : 0)),
  );
}

/** Those that give way when the zombies' turn starts. */
export function failing(position: Position): Opening[] {
  return barricaded(position).filter((opening) => crowdAt(position, opening) >= CROWD_TO_BREAK);
}

export function smashable(position: Position): Opening[] {
  return position.pending.includes('smash') ? barricaded(position) : [];
}

export function breakBarricades(position: Position, referee: Referee<Event>): void {
  for (const opening of failing(position)) {
    removeOne(position.barricades, opening.edge);
    referee.tell({ kind: 'broke', opening: opening.id, by: 'crowd' });
  }
}
