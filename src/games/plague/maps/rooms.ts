import { at, pick, shuffled } from '../../../engine/index.ts';
import type { RoomId } from '../pack/index.ts';
import { HOUSE_ROW } from './grounds.ts';
import type { Model } from './model.ts';
import { between, choose, floorOf, isMidWall, layRoom, pierce, type Area, type Plot } from './plot.ts';

/** The smallest room that holds its furniture and its name. */
const LEAST = { columns: 4, rows: 3 };
/** The most columns by which a room stands back from the end of the house. */
const SETBACK = 2;

const widthOf = ({ left, right }: Area): number => right - left + 1;

/** Cuts an area into strips, side by side or one above another, each of about the same size. */
function strips(plot: Plot, area: Area, count: number, sideBySide: boolean): Area[] {
  if (count <= 1) return [area];
  const [from, to, least] = sideBySide
    ? [area.left, area.right, LEAST.columns]
    : [area.top, area.bottom, LEAST.rows];
  const even = Math.round((to - from + 1) / count);
  const most = Math.min(even + 1, to - from + 1 - least * (count - 1));
  const cut = from + between(plot, Math.max(least, even - 1), most);
  const [first, rest] = sideBySide
    ? [{ right: cut - 1 }, { left: cut }]
    : [{ bottom: cut - 1 }, { top: cut }];
  return [{ ...area, ...first }, ...strips(plot, { ...area, ...rest }, count - 1, sideBySide)];
}

/** The widest room at one end may stand back from it, so that not every house is a box. */
function setBack(plot: Plot, areas: readonly Area[], house: Area, end: 'left' | 'right'): Area[] {
  const atEnd = areas.filter((area) => area[end] === house[end]);
  const widest = Math.max(...atEnd.map(widthOf));
  const room = choose(plot, atEnd, (area) => widthOf(area) === widest);
  const by = Math.min(between(plot, 0, SETBACK), widest - LEAST.columns);
  return areas.map((area) =>
    area === room ? { ...area, [end]: area[end] + (end === 'left' ? by : -by) } : area,
  );
}

function join(plot: Plot, room: RoomId, other: RoomId): void {
  const { grid, rooms, clear } = plot;
  const across = floorOf(plot, room)
    .flatMap((cell) => grid.steps(cell))
    .filter(({ from, to }) => rooms.get(to) === other && !clear.has(from));
  const doorway = choose(plot, across, (link) => isMidWall(plot, link));
  // A hex has up to three sides on one wall, and a doorway takes them all.
  for (const link of across.filter(({ from }) => from === doorway?.from)) pierce(plot, link, ' ');
}

/** A hall runs right through the house, one way or the other, with the other rooms along both its sides. */
export function raiseHouse(plot: Plot, { hall, rooms }: Model): void {
  const { grid, random } = plot;
  const left = between(plot, 4, 5);
  const right = Math.min(grid.columns - 4, left + between(plot, 10, 12));
  const house = { left, right, top: HOUSE_ROW, bottom: grid.rows - 3 };
  const isLevel = pick(random, [true, true, false]);
  const line = isLevel
    ? between(plot, house.top + LEAST.rows, house.bottom - LEAST.rows)
    : between(plot, left + LEAST.columns, right - LEAST.columns - 1);
  const [before, passage, after] = isLevel
    ? [{ bottom: line - 1 }, { top: line, bottom: line }, { top: line + 1 }]
    : [{ right: line - 1 }, { left: line, right: line + 1 }, { left: line + 2 }];
  layRoom(plot, { ...house, ...passage }, hall.id, hall.mark);

  const half = Math.floor(rooms.length / 2);
  const boxed = [
    ...strips(plot, { ...house, ...before }, half, isLevel),
    ...strips(plot, { ...house, ...after }, rooms.length - half, isLevel),
  ];
  const areas = setBack(plot, setBack(plot, boxed, house, 'left'), house, 'right');
  const order = shuffled(random, rooms);
  order.forEach(({ id, mark }, index) => {
    layRoom(plot, at(areas, index), id, mark);
    join(plot, id, hall.id);
    const previous = order[index - 1];
    if (previous && pick(random, [true, false])) join(plot, id, previous.id);
  });
}
