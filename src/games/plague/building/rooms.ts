import { removeOne } from '../../../engine/index.ts';
import type { Link } from '../../../grid/index.ts';
import { SIDES } from '../pack/houses.ts';
import { known, type Estate, type Opening, type OpeningId, type Pack, type RoomId } from '../pack/index.ts';
import { HOUSE_ROW, layPath } from './grounds.ts';
import { paint, pierce, type Area, type Plot } from './plot.ts';

const LEAST_ROOM = 3;

/** Cuts an area into strips, side by side or one above another, each of about the same size. */
function strips(plot: Plot, area: Area, count: number, sideBySide: boolean): Area[] {
  if (count <= 1) return [area];
  const [from, to] = sideBySide ? [area.left, area.right] : [area.top, area.bottom];
  const even = Math.round((to - from + 1) / count);
  const most = Math.min(even + 1, to - from + 1 - LEAST_ROOM * (count - 1));
  const cut = from + plot.between(Math.max(LEAST_ROOM, even - 1), most);
  const [first, rest] = sideBySide
    ? [{ right: cut - 1 }, { left: cut }]
    : [{ bottom: cut - 1 }, { top: cut }];
  return [{ ...area, ...first }, ...strips(plot, { ...area, ...rest }, count - 1, sideBySide)];
}

function join(plot: Plot, room: RoomId, other: RoomId): void {
  const links = [...plot.rooms].flatMap(([cell, id]) => (id === room ? plot.grid.steps(cell) : []));
  const across = links.filter(({ from, to }) => plot.rooms.get(to) === other && !plot.clear.has(from));
  if (across.length === 0) return;
  // On hexes a cell has two sides on a level wall, and a doorway takes both.
  const { from } = plot.pick(across);
  for (const link of across.filter((each) => each.from === from)) pierce(plot, link, ' ');
}

/** A hall runs right through the house, one way or the other, with the other rooms along both its sides. */
export function raiseHouse(pack: Pack, plot: Plot, drawn: Estate, hall: RoomId): void {
  const { columns, rows } = plot.grid;
  const left = plot.between(4, 6);
  const house = {
    left,
    right: Math.min(columns - 4, left + plot.between(9, 11)),
    top: HOUSE_ROW,
    bottom: rows - 3,
  };
  const isLevel = plot.pick([true, true, false]);
  const line = isLevel
    ? plot.between(house.top + LEAST_ROOM, house.bottom - LEAST_ROOM)
    : plot.between(house.left + 4, house.right - 4);
  const [before, passage, after] = isLevel
    ? [{ bottom: line - 1 }, { top: line, bottom: line }, { top: line + 1 }]
    : [{ right: line - 1 }, { left: line, right: line + 1 }, { left: line + 2 }];
  const lay = (id: RoomId, area: Area): void => {
    paint(plot, plot.cellsIn(area), known(pack.rooms[id], id).mark);
    for (const cell of plot.cellsIn(area)) plot.rooms.set(cell, id);
  };
  lay(hall, { ...house, ...passage });

  const spare = drawn.rooms.filter(({ id, outbuilding }) => !outbuilding && id !== hall).map(({ id }) => id);
  for (const [side, count] of [
    [before, Math.floor(spare.length / 2)],
    [after, Math.ceil(spare.length / 2)],
  ] as const) {
    let previous: RoomId | undefined;
    for (const area of strips(plot, { ...house, ...side }, count, isLevel)) {
      const id = plot.pick(spare);
      removeOne(spare, id);
      lay(id, area);
      join(plot, id, hall);
      if (previous !== undefined && plot.pick([true, false])) join(plot, id, previous);
      previous = id;
    }
  }
}

function facing({ grid }: Plot, { from, to }: Link): (typeof SIDES)[number] {
  if (grid.row(to) !== grid.row(from)) return grid.row(to) < grid.row(from) ? 'north' : 'south';
  return grid.column(to) < grid.column(from) ? 'west' : 'east';
}

/**
 * Gives the house the doors and windows of the drawn one, and says which cell is inside each. One that `faces`
 * a side goes there. Any other door faces the drive, and any other window stays in its room.
 */
export function openHouse(pack: Pack, plot: Plot, drawn: Estate, hall: RoomId): Record<OpeningId, string> {
  const { grid, rooms, clear } = plot;
  const indoors = drawn.rooms.filter(({ outbuilding }) => !outbuilding).map(({ id }) => id);
  const outer = [...rooms]
    .flatMap(([cell, id]) => (indoors.includes(id) ? grid.steps(cell) : []))
    .filter(({ to }) => !rooms.has(to));
  const houseRows = new Set(outer.map(({ from }) => grid.row(from)));
  // A hex on a side wall also has edges that point north and south.
  const sound = outer.filter(
    ({ from, to }) => grid.row(from) === grid.row(to) || !houseRows.has(grid.row(to)),
  );
  const isCrowded = ({ from, to }: Link): boolean =>
    [from, to, ...grid.touching(to).filter((cell) => !rooms.has(cell))].some((cell) => clear.has(cell));
  const isDoor = ({ edge }: Opening): boolean => drawn.map.border(edge) === 'door';
  const inside: Record<OpeningId, string> = {};
  for (const opening of drawn.openings.toSorted((a, b) => Number(isDoor(b)) - Number(isDoor(a)))) {
    const side = pack.openings[opening.id]?.faces ?? (isDoor(opening) ? plot.driveSide : undefined);
    const fitting = sound.filter(
      (link) =>
        !isCrowded(link) &&
        (side ? facing(plot, link) === side : rooms.get(link.from) === drawn.roomOf(opening.inside)),
    );
    if (fitting.length === 0) continue;
    const halls = fitting.filter(({ from }) => rooms.get(from) === hall);
    const link = plot.pick(isDoor(opening) && halls.length > 0 ? halls : fitting);
    pierce(plot, link, isDoor(opening) ? 'D' : 'W');
    if (isDoor(opening)) layPath(plot, link);
    inside[opening.id] = grid.name(link.from);
  }
  return inside;
}
