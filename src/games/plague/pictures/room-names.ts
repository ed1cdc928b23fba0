import { bestOf, sumOf, word } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { boundsOf, inView, isCloseUp, type Camera } from '../../../render/board/index.ts';
import { centreOf, COLOUR, drawLayer, drawText, type Pen } from '../../../render/index.ts';
import { roomName } from '../names.ts';
import type { Estate, RoomId } from '../pack/index.ts';
import type { Pack } from '../pack/index.ts';

export interface RoomName {
  readonly room: RoomId;
  /** The floor that it is written on, side by side. */
  readonly cells: readonly Cell[];
}

/** In cells, how far from the middle of its room a name goes to keep off a mark or away from a wall. */
const DETOUR = { marked: 6, walled: 2 };

/**
 * Each name goes on bare floor near the middle of its room: never on a `taken` cell, and on a `marked`
 * one only for want of another. A room with no such floor in view goes unnamed.
 */
export function placeRoomNames(
  camera: Camera,
  { grid, rooms, roomOf, openings }: Estate,
  taken: ReadonlySet<Cell>,
  marked: readonly Cell[],
): RoomName[] {
  const busy = new Set([...marked, ...openings.map(({ inside }) => inside)]);
  return rooms.flatMap(({ id: room, floor }) => {
    const free = floor.filter((cell) => !taken.has(cell) && inView(camera, cell, -0.4));
    const beside = (cell: Cell, by: number): Cell | undefined =>
      grid.at(grid.column(cell) + by, grid.row(cell));
    const places = free.flatMap((cell) => {
      const next = beside(cell, 1);
      return next !== undefined && free.includes(next) ? [[cell, next]] : [];
    });
    const mean = (cells: readonly Cell[], axis: 'x' | 'y'): number =>
      sumOf(cells, (cell) => grid.centre(cell)[axis]) / cells.length;
    const [x, y] = [mean(floor, 'x'), mean(floor, 'y')];
    const isWalled = (cell: Cell): boolean =>
      [beside(cell, -1), beside(cell, 1)].some((other) => other === undefined || roomOf(other) !== room);
    const cells = bestOf(
      places,
      (place) =>
        -Math.hypot(mean(place, 'x') - x, mean(place, 'y') - y) -
        sumOf(place, (cell) => (busy.has(cell) ? DETOUR.marked : 0) + (isWalled(cell) ? DETOUR.walled : 0)),
    );
    return cells ? { room, cells } : [];
  });
}

export function drawRoomNames(pack: Pack, pen: Pen, camera: Camera, names: readonly RoomName[]): void {
  const size = isCloseUp(camera) ? 36 : 30;
  const [width, height] = [size * 5.4, size * 1.2];
  const style = {
    face: 'display',
    align: 'center',
    size,
    maxWidth: width,
    minSize: 20,
    colour: COLOUR.paper,
    outline: COLOUR.ink,
  } as const;
  for (const { room, cells } of names) {
    const { x, y } = centreOf(boundsOf(camera, cells));
    const text = word(roomName(pack, room)).toUpperCase();
    drawLayer(
      pen,
      `plague:room:${text}`,
      { x: x - width / 2, y: y - height / 2, width, height },
      (inner, own) => drawText(inner, text, own.width / 2, own.height / 2, style),
    );
  }
}
