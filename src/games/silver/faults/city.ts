import type { PackFault } from '../../../engine/index.ts';
import {
  checkMap,
  distanceField,
  UNREACHABLE,
  type Cell,
  type Field,
  type MapFault,
} from '../../../grid/index.ts';
import { GROUNDS, legendOf, readCity } from '../pack/city.ts';
import { EXITS, type City, type Components } from '../pack/index.ts';
import { deckOf } from '../pack/listing.ts';
import { MOST_PLAYERS } from '../pack/schema/missions.ts';
import { eachOf, faultIf, unknown } from './fault.ts';

const COLUMNS = { min: 12, max: 36 };
const ROWS = { min: 10, max: 26 };
/** Each has a queued plan, and a menu holds 25 of those. */
const MOST_LANDMARKS = 16;
/** In steps. Nearer than this, one turn's walk would visit two exits. */
const EXITS_APART = 10;

export function stepsFrom(city: City, goals: readonly Cell[], sitesBlocked: boolean): Field {
  const closed = ['blocked', 'water', ...(sitesBlocked ? ['site'] : [])];
  return distanceField(city.grid, goals, {
    blocksEdge: city.isWall,
    blocksCell: (cell) =>
      !goals.includes(cell) && (closed.includes(city.terrain(cell)) || isExit(city, cell)),
  });
}

function isExit({ exits }: City, cell: Cell): boolean {
  return EXITS.some((exit) => exits[exit].includes(cell));
}

/** An exit that turns out to be closed cannot be crossed, so no way may lead through one. */
function stepsTo(city: City, field: Field, cell: Cell): number {
  if (!isExit(city, cell)) return field(cell);
  const beside = city.grid.steps(cell).filter(({ edge }) => !city.isWall(edge));
  return Math.min(UNREACHABLE, ...beside.map(({ to }) => field(to) + 1));
}

function cellFault(city: City, cell: Cell, fromStart: Field): string | undefined {
  const terrain = city.terrain(cell);
  const building = city.buildingAt(cell);
  for (const { to, edge } of city.grid.steps(cell)) {
    const parted = city.isWall(edge) || city.doorOn(edge) !== undefined;
    if (!parted && to > cell && city.buildingAt(to) !== building)
      return `has a gap in its wall with ${city.grid.name(to)}`;
  }
  if (terrain === 'blocked' || terrain === 'water') return undefined;
  const outdoors = terrain === 'street' || terrain === 'start' || terrain === 'site';
  if (outdoors && !city.streets.some(({ cells }) => cells.includes(cell))) return 'is on no named street';
  if (city.doors.filter(({ outside }) => outside === cell).length > 1) return 'is the step of two doors';
  const cells = terrain === 'bridge' ? city.exits.bridge : [cell];
  const needed = building !== undefined || terrain === 'start' || isExit(city, cell);
  return needed && cells.every((one) => stepsTo(city, fromStart, one) === UNREACHABLE)
    ? 'cannot be reached from the start, or not if Exploration tokens block the way'
    : undefined;
}

const onMap = ({ row, message }: MapFault): PackFault => ({ path: ['map', row], message });

function sizeFaults({ grid, starts, exits, sites, landmarks }: City, tokens: number): PackFault[] {
  const fits = (size: number, { min, max }: typeof ROWS): boolean => size >= min && size <= max;
  return [
    ...faultIf(
      !fits(grid.columns, COLUMNS) || !fits(grid.rows, ROWS),
      ['map'],
      `The map is ${grid.columns} cells by ${grid.rows}. It must be ${COLUMNS.min} to ${COLUMNS.max} wide and ${ROWS.min} to ${ROWS.max} tall.`,
    ),
    ...faultIf(
      landmarks.length > MOST_LANDMARKS,
      ['buildings'],
      `At most ${MOST_LANDMARKS} may have a sign.`,
    ),
    ...faultIf(starts.length !== MOST_PLAYERS, ['map'], `There must be ${MOST_PLAYERS} start cells (*).`),
    ...faultIf(
      exits.heliport.length !== 1 || exits.pier.length !== 1 || exits.bridge.length < 2,
      ['map'],
      'There must be one helipad cell (X), one boat cell (Y) and several bridge cells (=).',
    ),
    ...faultIf(
      sites.length > tokens,
      ['tokens'],
      `The map has ${sites.length} sites, and there are only ${tokens} tokens.`,
    ),
  ];
}

function distanceFaults(city: City): PackFault[] {
  return EXITS.flatMap((exit, index) => {
    const field = stepsFrom(city, city.exits[exit], false);
    return EXITS.slice(index + 1).flatMap((other) =>
      faultIf(
        city.exits[other].some((cell) => stepsTo(city, field, cell) < EXITS_APART),
        ['map'],
        `The ${exit} must be ${EXITS_APART} steps or more from the ${other}.`,
      ),
    );
  });
}

/** What would make this city unfair or unplayable. */
export function cityFaults(city: City, tokens: number): PackFault[] {
  const { grid } = city;
  const fromStart = stepsFrom(city, city.starts.slice(0, 1), true);
  return [
    ...sizeFaults(city, tokens),
    ...grid.cells.flatMap((cell) => {
      const fault = cellFault(city, cell, fromStart);
      return fault ? onMap(city.faultAt(cell, `${grid.name(cell)} ${fault}.`)) : [];
    }),
    ...city.buildings.flatMap(({ key, cells, doors }) =>
      faultIf(
        cells.length < MOST_PLAYERS || doors.length === 0,
        ['buildings', key],
        `It needs ${MOST_PLAYERS} cells and a door on the map.`,
      ),
    ),
    ...city.streets.flatMap(({ key, cells }) => [
      ...faultIf(
        cells.length === 0,
        ['streets', key],
        '"from" and "to" must be cells of the map: north-west, then south-east.',
      ),
      ...faultIf(
        cells.some((cell) => city.buildingAt(cell)),
        ['streets', key],
        'It runs through a building.',
      ),
    ]),
    ...distanceFaults(city),
  ];
}

function legendFaults(components: Components): PackFault[] {
  const { buildings, helipad } = components;
  const marks = Object.values(buildings).map(({ mark }) => mark);
  return [
    ...unknown(['helipad'], helipad, Object.keys(buildings), 'building'),
    ...eachOf(buildings, ({ mark }, id) => [
      ...faultIf(
        !/^[a-z0-9]$/i.test(mark) || mark in GROUNDS || mark === 'D',
        ['buildings', id, 'mark'],
        'A mark is a letter or a digit, but not D, X or Y.',
      ),
      ...faultIf(
        marks.indexOf(mark) !== marks.lastIndexOf(mark),
        ['buildings', id, 'mark'],
        `Another building has the mark ${mark}.`,
      ),
    ]),
  ];
}

/** The city comes back if it could be read at all. */
export function mapFaults(components: Components): { faults: PackFault[]; city?: City } {
  const legend = legendFaults(components);
  if (legend.length > 0) return { faults: legend };
  const { map, faults } = checkMap('square', components.map, legendOf(components));
  if (!map) return { faults: faults.map(onMap) };
  const strays = map
    .edgesWhere((border) => border === 'door')
    .flatMap((edge) => {
      const [a, b] = map.grid.cellsOf(edge);
      const outside = [a, b].filter((cell) => map.ground(cell).building === undefined);
      return outside.length === 1
        ? []
        : onMap(map.faultAt(a, `The door at ${map.grid.name(a)} must lead from a street into a building.`));
    });
  if (strays.length > 0) return { faults: strays };
  const city = readCity(components);
  return { city, faults: cityFaults(city, deckOf(components.tokens).length) };
}
