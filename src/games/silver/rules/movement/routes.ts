import { at, bestOf } from '../../../../engine/index.ts';
import { costField, UNREACHABLE, type Cell, type Field, type Link } from '../../../../grid/index.ts';
import { perCity, type Door } from '../../pack/index.ts';
import type { Player, Position } from '../../state.ts';
import { livingPlayers } from '../figures.ts';
import { barricadesOn, isExplored, isRubble } from './ground.ts';
import type { Pack } from '../../pack/index.ts';

/** Steps that a walker would rather take than break into an unknown building. */
const BREAK_IN = 7;
const PER_BARRICADE = 3;
/** States of a city, and fields in each, that are kept. */
const REMEMBERED = { ways: 24, fields: 48 };

interface Ways {
  readonly sites: Position['sites'];
  readonly explored: readonly boolean[];
  readonly barricades: readonly number[];
  readonly fields: Map<string, Field>;
}

/** Newest first. */
const recentWays = perCity((): Ways[] => []);

/** Of a link that leads away from the goal, as `costField` asks. */
type StepCost = (link: Link) => number;

function isImpassable(pack: Pack, position: Position, cell: Cell): boolean {
  return pack.city.terrain(cell) === 'water' || isRubble(pack, position, cell);
}

function stepCost(pack: Pack, position: Position, { edge, to }: Link, breakIn = BREAK_IN): number {
  if (pack.city.isWall(edge) || isImpassable(pack, position, to)) return Infinity;
  const door = pack.city.doorOn(edge);
  if (!door) return 1;
  const unknown = to === door.outside && !isExplored(position, door.building);
  return 1 + (unknown ? breakIn : 0) + PER_BARRICADE * barricadesOn(position, door);
}

/** Whether every way through the city is the same in both. */
function hasSameWays(known: Ways, { sites, buildings, doors }: Position): boolean {
  return (
    sites.every((token, site) => token === known.sites[site]) &&
    buildings.every(({ explored }, id) => explored === known.explored[id]) &&
    doors.every(({ barricades }, id) => barricades === known.barricades[id])
  );
}

/** The fields worked out so far for the city as it stands. A computer player asks for a dozen at every move. */
function fieldsIn(pack: Pack, position: Position): Map<string, Field> {
  const recent = recentWays(pack.city);
  const known = recent.find((ways) => hasSameWays(ways, position));
  if (known) return known.fields;
  const fields = new Map<string, Field>();
  recent.unshift({
    sites: [...position.sites],
    explored: position.buildings.map(({ explored }) => explored),
    barricades: position.doors.map(({ barricades }) => barricades),
    fields,
  });
  recent.splice(REMEMBERED.ways);
  return fields;
}

/** `manner` must name all that `cost` looks at besides rubble, opened buildings and barricades. */
function fieldOf(
  pack: Pack,
  position: Position,
  goals: readonly Cell[],
  manner: string,
  cost: StepCost,
): Field {
  const key = `${manner}:${at(goals, 0)}+${goals.length}`;
  const fields = fieldsIn(pack, position);
  let field = fields.get(key);
  if (!field) {
    if (fields.size >= REMEMBERED.fields) fields.clear();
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

/** The same as far as `limit`, with a toll for each of the `held` cells that must be fought for. */
export function travelPast(
  pack: Pack,
  position: Position,
  goals: readonly Cell[],
  held: ReadonlySet<Cell>,
  toll: number,
  limit: number,
): Field {
  return costField(
    pack.grid,
    goals,
    (link) => stepCost(pack, position, link) + (held.has(link.from) ? toll : 0),
    limit,
  );
}

/** The same from one cell to each other, as far as `limit`. One such search serves for every goal nearby. */
export function travelFrom(pack: Pack, position: Position, start: Cell, limit: number): Field {
  const cost: StepCost = ({ from, to, edge, side }) =>
    isImpassable(pack, position, to)
      ? Infinity
      : stepCost(pack, position, { from: to, to: from, edge, side });
  return costField(pack.grid, [start], cost, limit);
}

/** The next step of a shortest way down a `travelField`. */
export function nextStep(pack: Pack, position: Position, field: Field, from: Cell): Link | undefined {
  return stepDown(pack, field, from, (link) => stepCost(pack, position, link));
}

/** The door that the next step down a `travelField` passes, if any. */
export function doorAhead(pack: Pack, position: Position, field: Field, from: Cell): Door | undefined {
  const link = nextStep(pack, position, field, from);
  return link && pack.city.doorOn(link.edge);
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
