import { at, bestOf } from '../../../../engine/index.ts';
import { costField, UNREACHABLE, type Cell, type Field, type Link } from '../../../../grid/index.ts';
import { perCity } from '../../pack/index.ts';
import type { Player, Position } from '../../state.ts';
import { livingPlayers } from '../figures.ts';
import { isBlocked } from '../traits.ts';
import { barricadesOn, isExplored, isRubble } from './ground.ts';
import type { Pack } from '../../pack/index.ts';

/** Steps that a walker would rather take than break into an unknown building. */
const BREAK_IN = 7;
const PER_BARRICADE = 3;
const REMEMBERED = 400;
const fieldsOf = perCity(() => new Map<string, Field>());

/** Of a link that leads away from the goal, as `costField` asks. */
type StepCost = (link: Link) => number;

function stepCost(pack: Pack, position: Position, { edge, to }: Link, breakIn = BREAK_IN): number {
  if (pack.city.isWall(edge) || pack.city.terrain(to) === 'water' || isRubble(pack, position, to))
    return Infinity;
  const door = pack.city.doorOn(edge);
  if (!door) return 1;
  const unknown = to === door.outside && !isExplored(position, door.building);
  return 1 + (unknown ? breakIn : 0) + PER_BARRICADE * barricadesOn(position, door);
}

/** `manner` must name all that `cost` looks at besides rubble, opened buildings and barricades. */
function fieldOf(
  pack: Pack,
  position: Position,
  goals: readonly Cell[],
  manner: string,
  cost: StepCost,
): Field {
  let key = `${manner}:${at(goals, 0)}+${goals.length}:`;
  position.sites.forEach((token, site) => (key += isBlocked(pack, token) ? `s${site}` : ''));
  position.buildings.forEach(({ explored }, id) => (key += explored ? `e${id}` : ''));
  position.doors.forEach(({ barricades }, id) => (key += barricades > 0 ? `d${id}x${barricades}` : ''));
  const fields = fieldsOf(pack.city);
  let field = fields.get(key);
  if (!field) {
    if (fields.size >= REMEMBERED) fields.clear();
    fields.set(key, (field = costField(pack.grid, goals, cost)));
  }
  return field;
}

function stepDown(pack: Pack, field: Field, from: Cell, cost: StepCost): Link | undefined {
  return pack.grid
    .steps(from)
    .find(({ to, edge, side }) => field(to) + cost({ from: to, to: from, edge, side }) === field(from));
}

/**
 * How far each cell is from these, as the computer judges: figures are ignored, doors cost extra and a
 * face-down token is taken to be clear.
 */
export function travelField(pack: Pack, position: Position, goals: readonly Cell[]): Field {
  return fieldOf(pack, position, goals, 'travel', (link) => stepCost(pack, position, link));
}

/** The next step of a shortest way down a `travelField`. */
export function nextStep(pack: Pack, position: Position, field: Field, from: Cell): Link | undefined {
  return stepDown(pack, field, from, (link) => stepCost(pack, position, link));
}

export interface Route {
  /** Steps from each cell, with a barricade as the 3 stamina that it takes to clear. */
  readonly field: Field;
  /** From the player's cell. */
  readonly links: readonly Link[];
}

function barredToZombie(pack: Pack, position: Position): Cell[] {
  return [
    ...pack.city.sites.filter((_, site) => position.sites[site] === null).flat(),
    ...livingPlayers(position).map(({ cell }) => cell),
  ];
}

/**
 * The way that people are shown. It breaks into no building but the goal's own, so the number that is shown
 * is the number that a step lowers.
 */
export function routeOf(
  pack: Pack,
  position: Position,
  { cell, status }: Player,
  goals: readonly Cell[],
): Route {
  const home = pack.city.buildingAt(at(goals, 0));
  const barred =
    status === 'zombie' ? barredToZombie(pack, position).filter((other) => !goals.includes(other)) : [];
  const cost: StepCost = (link) =>
    barred.includes(link.to)
      ? Infinity
      : stepCost(pack, position, link, pack.city.buildingAt(link.from) === home ? 0 : Infinity);
  const field = fieldOf(pack, position, goals, `shown ${barred.join()}`, cost);
  const links: Link[] = [];
  for (let here = cell; field(here) > 0 && field(here) !== UNREACHABLE;) {
    const link = stepDown(pack, field, here, cost);
    if (!link) break;
    links.push(link);
    here = link.to;
  }
  return { field, links };
}

/** The one of `cells` that is furthest along the way, if any is further than `from`. */
export function furthestAlong(field: Field, from: Cell, cells: readonly Cell[]): Cell | undefined {
  const best = bestOf(cells, (cell) => -field(cell));
  return best !== undefined && field(best) < field(from) ? best : undefined;
}
