import { at, type PackFault } from '../../../../engine/index.ts';
import { checkMap } from '../../../../grid/index.ts';
import { buildEstate, type Estate } from '../estate.ts';
import { SIDES, type HouseSheet } from '../houses.ts';
import { legendOf } from '../legend.ts';
import type { Components } from '../schema.ts';
import { estateFaults, type EstateFault } from './estate.ts';

/** A larger board cannot be read on a phone, and a smaller one leaves no room for the labels. */
const SIZE = { least: 10, columns: 26, rows: 22 };

function* sheetFaults({ openings }: Components, sheet: HouseSheet, estate: Estate): Generator<PackFault> {
  for (const [id, cell] of Object.entries(sheet.openings)) {
    const path = ['openings', id];
    if (!Object.hasOwn(openings, id))
      yield { path, message: `"${id}" has no name. Add it to the pack's own "openings".` };
    if (!estate.openings.some((opening) => opening.id === id))
      yield { path, message: `${cell} is not just inside a door or window, or it is given twice.` };
  }
  if (sheet.random) {
    const { hall } = sheet.random;
    const indoors = estate.rooms.filter(({ outbuilding }) => !outbuilding).map(({ id }) => id);
    if (!indoors.includes(hall))
      yield { path: ['random', 'hall'], message: `This house has no room "${hall}".` };
    if (estate.grid.columns < 19 || estate.grid.rows < 16 || indoors.length < 3 || indoors.length > 5)
      yield {
        path: ['random'],
        message: 'A random house needs a map of at least 19 by 16, with 3 to 5 rooms in the house.',
      };
  }
  const { first, from } = sheet.zombies;
  const room = at(estate.rims, SIDES.indexOf(from)).filter((cell) => !estate.starts.includes(cell)).length;
  if (first > room)
    yield { path: ['zombies', 'first'], message: `The ${from} edge has room for only ${room} zombies.` };
}

/** There is an estate if the map could be read, even if there are faults. */
export function checkHouse(
  components: Components,
  id: string,
  sheet: HouseSheet,
): { estate?: Estate; faults: PackFault[] } {
  const onMap = ({ row, message }: EstateFault): PackFault => ({
    path: ['houses', id, 'map', ...(row === undefined ? [] : [row])],
    message,
  });
  const { map, faults } = checkMap(sheet.grid, sheet.map, legendOf(components));
  if (!map) return { faults: faults.map(onMap) };
  const { columns, rows } = map.grid;
  if (columns > SIZE.columns || rows > SIZE.rows || Math.min(columns, rows) < SIZE.least) {
    const limits = `from ${SIZE.least} by ${SIZE.least} to ${SIZE.columns} by ${SIZE.rows}`;
    return { faults: [onMap({ message: `The map is ${columns} by ${rows}, and must be ${limits}.` })] };
  }
  const estate = buildEstate(id, components, map, sheet.openings);
  const own = [...sheetFaults(components, sheet, estate)].map(({ path, message }) => ({
    path: ['houses', id, ...path],
    message,
  }));
  return { estate, faults: [...estateFaults(estate).map(onMap), ...own] };
}
