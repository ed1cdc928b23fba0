import { at } from '../../../../engine/index.ts';
import { distanceField, reach, UNREACHABLE, type Cell, type MapFault } from '../../../../grid/index.ts';
import { MOST_HUMANS } from '../../rules/editions.ts';
import type { Estate } from '../estate.ts';

/** With the car, the humans, hunting and holding, the places must fit one menu of a zombie's goals. */
export const MOST = { sites: 8, places: 16, rooms: 12 };

/** A fault of the whole map has no row. */
export type EstateFault = Pick<MapFault, 'message'> & Partial<MapFault>;

function* siteFaults({ map, sites, openings, rooms }: Estate): Generator<EstateFault> {
  const ids = new Set(sites.map(({ id }) => id));
  if (ids.size === 0)
    yield { message: 'The map has no place to search. Put the mark of one of the sites on it.' };
  if (ids.size > MOST.sites)
    yield { message: `The map has ${ids.size} places to search, and may have ${MOST.sites}.` };
  if (ids.size + openings.length > MOST.places)
    yield {
      message: `The map has ${ids.size + openings.length} search places, doors and windows, and may have ${MOST.places} in all.`,
    };
  if (rooms.length > MOST.rooms)
    yield { message: `The map has ${rooms.length} rooms, and may have ${MOST.rooms}.` };
  for (const site of sites) {
    if (sites.find(({ id }) => id === site.id) !== site)
      yield map.faultAt(site.cell, `The map may have only one ${site.id}.`);
    if (site.posts.length === 0) yield map.faultAt(site.cell, `Nobody can stand next to the ${site.id}.`);
  }
}

function* carFaults({ map, grid, car, fixtures }: Estate): Generator<EstateFault> {
  if (car.cells.length < 2 || car.body.length > 10) {
    yield { message: 'The car must fill from 2 to 10 cells, marked C.' };
    return;
  }
  const joined = distanceField(grid, [at(car.body, 0)], {
    ...fixtures,
    blocksCell: (cell) => !car.body.includes(cell),
  });
  const apart = car.body.find((cell) => joined(cell) === UNREACHABLE);
  if (apart !== undefined)
    yield map.faultAt(apart, `${grid.name(apart)} is part of the car, but is not joined to the rest of it.`);
  if (car.posts.length !== 2)
    yield { message: `The car needs a door cell on each side, marked d. The map has ${car.posts.length}.` };
  for (const door of car.posts) {
    if (!grid.steps(door).some(({ to, edge }) => car.cells.includes(to) && !fixtures.blocksEdge(edge)))
      yield map.faultAt(door, `The car door at ${grid.name(door)} must be next to the car.`);
  }
}

function* wallFaults({ map, grid, openings, fixtures, inHouse }: Estate): Generator<EstateFault> {
  const isOpen = (cell: Cell): boolean => !fixtures.blocksCell(cell);
  const insides = new Set<Cell>();
  for (const edge of grid.edges) {
    const [border, cells] = [map.border(edge), grid.cellsOf(edge)];
    const [inside, more] = cells.filter(inHouse);
    const leadsOut = inside !== undefined && more === undefined && cells.every(isOpen);
    if (border === 'wall' || (!border && !leadsOut)) continue;
    const between = `between ${cells.map(grid.name).join(' and ')}`;
    if (!leadsOut) {
      yield map.faultAt(
        cells[0],
        `The ${border ?? 'gap'} ${between} must lead from the house to open ground. Between rooms, leave a gap.`,
      );
    } else if (!border) {
      yield map.faultAt(inside, `The house wall has a gap ${between}. Draw a wall, a door or a window.`);
    } else if (insides.has(inside)) {
      yield map.faultAt(inside, `${grid.name(inside)} has two doors or windows, and may have one.`);
    } else {
      insides.add(inside);
      if (!openings.some((opening) => opening.edge === edge))
        yield map.faultAt(
          inside,
          `The ${border} at ${grid.name(inside)} has no name. Add it to the house's openings.`,
        );
    }
  }
  if (!grid.cells.some(inHouse))
    yield { message: 'The map has no house. Put the mark of one of the rooms on it.' };
  for (const cell of grid.cells
    .filter((each) => inHouse(each) && grid.steps(each).length < grid.corners(each).length)
    .slice(0, 1))
    yield map.faultAt(
      cell,
      `The house reaches the edge of the map at ${grid.name(cell)}, where zombies arrive. Leave open ground around it.`,
    );
}

function* reachFaults({ map, grid, starts, fixtures }: Estate): Generator<EstateFault> {
  if (starts.length < MOST_HUMANS)
    yield { message: `The map needs ${MOST_HUMANS} starting cells, marked @, and has ${starts.length}.` };
  const told = new Set<Cell>();
  for (const cell of starts.length > 0 ? [at(starts, 0), ...grid.cells] : []) {
    if (told.has(cell) || fixtures.blocksCell(cell)) continue;
    if (told.size > 0) yield map.faultAt(cell, `${grid.name(cell)} cannot be reached from the start.`);
    for (const joined of [cell, ...reach(grid, cell, Infinity, fixtures).cells]) told.add(joined);
  }
}

/** All that would keep a game from being played there. */
export function estateFaults(estate: Estate): EstateFault[] {
  return [siteFaults, carFaults, wallFaults, reachFaults].flatMap((check) => [...check(estate)]);
}
