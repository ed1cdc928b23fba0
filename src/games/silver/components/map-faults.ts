import { distanceField, UNREACHABLE, type Cell } from '../../../grid/index.ts';
import { EXITS, type City } from './city.ts';
import { EXPLORATION_TOKENS } from './exploration.ts';

const START_CELLS = 4;
/** In steps. Nearer than this, one walk would visit two exits. */
const EXITS_APART = 20;

function stepsFrom(city: City, goals: readonly Cell[], sitesBlocked: boolean): (cell: Cell) => number {
  const closed = ['blocked', 'water', ...(sitesBlocked ? ['site'] : [])];
  return distanceField(city.grid, goals, {
    blocksEdge: city.isWall,
    blocksCell: (cell) => closed.includes(city.terrain(cell)),
  });
}

function cellFault(city: City, cell: Cell, fromStart: (cell: Cell) => number): string | undefined {
  const terrain = city.terrain(cell);
  const building = city.buildingAt(cell);
  for (const { to, edge } of city.grid.steps(cell)) {
    const parted = city.isWall(edge) || city.doorOn(edge) !== undefined;
    if (!parted && city.buildingAt(to) !== building) return 'has a gap in a wall beside it';
  }
  if (terrain === 'blocked' || terrain === 'water') return undefined;
  const outdoors = terrain === 'street' || terrain === 'start' || terrain === 'site';
  if (outdoors && !city.streets.some(({ cells }) => cells.includes(cell))) return 'is on no named street';
  if (city.doors.filter(({ outside }) => outside === cell).length > 1) return 'is the step of two doors';
  const needed = building !== undefined || EXITS.some((exit) => city.exits[exit].includes(cell));
  return needed && fromStart(cell) === UNREACHABLE ? 'can be cut off by Exploration tokens' : undefined;
}

/** What would make this city unfair or unplayable. Anyone who edits the map hears of it from the tests. */
export function faultsOf(city: City): string[] {
  const { grid, exits } = city;
  const fromStart = stepsFrom(city, city.starts, true);
  const faults = grid.cells.flatMap((cell) => {
    const fault = cellFault(city, cell, fromStart);
    return fault ? `${grid.name(cell)} ${fault}.` : [];
  });
  if (city.starts.length !== START_CELLS) faults.push(`There must be ${START_CELLS} start cells.`);
  if (city.sites.length >= EXPLORATION_TOKENS.length) faults.push('There must be fewer sites than tokens.');
  if (exits.heliport.length !== 1 || exits.pier.length !== 1 || exits.bridge.length < 2) {
    faults.push('There must be one helipad cell, one boat cell and several bridge cells.');
  }
  for (const { key, cells, doors } of city.buildings) {
    if (cells.length < 2 || doors.length === 0) faults.push(`The ${key} needs two cells and a door.`);
  }
  for (const { key, cells } of city.streets) {
    if (cells.some((cell) => city.buildingAt(cell))) faults.push(`${key} runs through a building.`);
  }
  for (const [index, exit] of EXITS.entries()) {
    const steps = stepsFrom(city, exits[exit], false);
    for (const other of EXITS.slice(index + 1)) {
      if (exits[other].some((cell) => steps(cell) < EXITS_APART))
        faults.push(`The ${exit} is too near the ${other}.`);
    }
  }
  return faults;
}
