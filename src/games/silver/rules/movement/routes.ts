import { at, bestOf } from '../../../../engine/index.ts';
import { costField, type Cell, type Field, type Link } from '../../../../grid/index.ts';
import { city, grid } from '../../components/city.ts';
import type { Position } from '../../state.ts';
import { barricadesOn, isExplored, isRubble } from './ground.ts';

/** Steps that a walker would rather take than break into an unknown building. */
const BREAK_IN = 7;
const PER_BARRICADE = 3;
const REMEMBERED = 400;
const fields = new Map<string, Field>();

function stepCost(position: Position, { edge, to }: Link): number {
  if (city.isWall(edge) || city.terrain(to) === 'water' || isRubble(position, to)) return Infinity;
  const door = city.doorOn(edge);
  if (!door) return 1;
  const unknown = to === door.outside && !isExplored(position, door.building);
  return 1 + (unknown ? BREAK_IN : 0) + PER_BARRICADE * barricadesOn(position, door);
}

/**
 * How far each cell is from these, as a traveller would judge: figures are ignored, doors cost extra and a
 * face-down token is taken to be clear.
 */
export function travelField(position: Position, goals: readonly Cell[]): Field {
  let key = `${at(goals, 0)}+${goals.length}:`;
  position.sites.forEach((token, site) => (key += token === 'blocked' ? `s${site}` : ''));
  position.buildings.forEach(({ explored }, id) => (key += explored ? `e${id}` : ''));
  position.doors.forEach(({ barricades }, id) => (key += barricades > 0 ? `d${id}x${barricades}` : ''));
  let field = fields.get(key);
  if (!field) {
    if (fields.size >= REMEMBERED) fields.clear();
    fields.set(key, (field = costField(grid, goals, (link) => stepCost(position, link))));
  }
  return field;
}

/** The one of `cells` that is furthest along the way, if any is further than `from`. */
export function furthestAlong(field: Field, from: Cell, cells: readonly Cell[]): Cell | undefined {
  const best = bestOf(cells, (cell) => -field(cell));
  return best !== undefined && field(best) < field(from) ? best : undefined;
}

/** The next step of a shortest way. */
export function nextStep(position: Position, field: Field, from: Cell): Link | undefined {
  return grid
    .steps(from)
    .find(
      ({ to, edge, side }) =>
        field(to) + stepCost(position, { from: to, to: from, edge, side }) === field(from),
    );
}
