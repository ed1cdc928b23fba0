import type { Cell, Edge, Grid, Point } from '../../grid/index.ts';
import { isolated, type Pen } from '../canvas.ts';
import type { Box, Spot } from '../layout.ts';

export interface Camera {
  readonly grid: Grid;
  /** The part of the picture that the board shows through. */
  readonly frame: Box;
  /** A cell's width in pixels. */
  readonly scale: number;
  /** Where the board's top left corner falls in the picture, on a whole pixel. */
  readonly origin: Point;
}

/** Below this many pixels to a cell, a phone cannot make out an icon and a label on one piece. */
export const CLOSE_UP = 56;

export function isCloseUp({ scale }: Camera): boolean {
  return scale >= CLOSE_UP;
}

/** The whole board, as large as fits, in the middle of `room`. The camera's frame hugs it. */
export function wholeBoard(grid: Grid, room: Box): Camera {
  const scale = Math.floor(Math.min(room.width / grid.width, room.height / grid.height));
  return zoomOn(grid, room, [], scale);
}

/** Centres on some cells, but never looks past the board's rim. The frame shrinks to a smaller board. */
export function zoomOn(grid: Grid, room: Box, focus: readonly Cell[], scale: number): Camera {
  const centres = focus.map((cell) => grid.centre(cell));
  const aim = (start: number, length: number, extent: number, along: number[]): [number, number, number] => {
    const whole = Math.ceil(extent * scale);
    const shown = Math.min(length, whole);
    const edge = Math.round(start + (length - shown) / 2);
    const middle = along.length > 0 ? (Math.min(...along) + Math.max(...along)) / 2 : extent / 2;
    const hidden = Math.max(0, Math.min(whole - shown, middle * scale - shown / 2));
    return [edge, shown, edge - Math.round(hidden)];
  };
  const [x, width, left] = aim(
    room.x,
    room.width,
    grid.width,
    centres.map((point) => point.x),
  );
  const [y, height, top] = aim(
    room.y,
    room.height,
    grid.height,
    centres.map((point) => point.y),
  );
  return { grid, scale, frame: { x, y, width, height }, origin: { x: left, y: top } };
}

/** A point of the grid, in pixels. */
export function pixelOf({ origin, scale }: Camera, { x, y }: Point): Point {
  return { x: origin.x + x * scale, y: origin.y + y * scale };
}

/** The middle of a cell, for a thing `cells` wide. */
export function spotOf(camera: Camera, cell: Cell, cells = 1): Spot {
  const { x, y } = pixelOf(camera, camera.grid.centre(cell));
  return { x, y, size: Math.round(camera.scale * cells) };
}

/** The smallest box around some cells. */
export function boundsOf(camera: Camera, cells: readonly Cell[]): Box {
  const corners = cells.flatMap((cell) => camera.grid.corners(cell));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const near = pixelOf(camera, { x: Math.min(...xs), y: Math.min(...ys) });
  const far = pixelOf(camera, { x: Math.max(...xs), y: Math.max(...ys) });
  return { x: near.x, y: near.y, width: far.x - near.x, height: far.y - near.y };
}

/** Whether a cell's centre is in the frame, or within `slack` cells of it. */
export function inView(camera: Camera, cell: Cell, slack = 0): boolean {
  const { frame, scale } = camera;
  const { x, y } = pixelOf(camera, camera.grid.centre(cell));
  return (
    Math.abs(x - frame.x - frame.width / 2) <= frame.width / 2 + slack * scale &&
    Math.abs(y - frame.y - frame.height / 2) <= frame.height / 2 + slack * scale
  );
}

/** Paints only inside the frame, except at the board's rim, where a large piece may hang over. */
export function through(pen: Pen, { grid, frame, origin, scale }: Camera, paint: () => void): void {
  const overhang = (hidden: number): number => (hidden < 1 ? scale / 3 : 0);
  const [west, north] = [frame.x - origin.x, frame.y - origin.y];
  const [left, top] = [overhang(west), overhang(north)];
  const right = overhang(grid.width * scale - frame.width - west);
  const bottom = overhang(grid.height * scale - frame.height - north);
  isolated(pen, () => {
    pen.beginPath();
    const [x, y] = [Math.round(frame.x - left), Math.round(frame.y - top)];
    pen.rect(
      x,
      y,
      Math.round(frame.x + frame.width + right) - x,
      Math.round(frame.y + frame.height + bottom) - y,
    );
    pen.clip();
    paint();
  });
}

/** Paints around a point of the grid, turned by `angle` radians, at 100 to a cell. */
export function onPoint(pen: Pen, camera: Camera, point: Point, angle: number, paint: () => void): void {
  const { x, y } = pixelOf(camera, point);
  isolated(pen, () => {
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(camera.scale / 100, camera.scale / 100);
    paint();
  });
}

/** Paints with 0, 0 in the middle of a cell that is 100 wide. Skips a cell that is well out of view. */
export function onCell(pen: Pen, camera: Camera, cell: Cell, paint: () => void): void {
  if (inView(camera, cell, 1.5)) onPoint(pen, camera, camera.grid.centre(cell), 0, paint);
}

/** As `onCell`, for an edge: it runs along x from `-half` to `half`, and `towards` lies down the y axis. */
export function onEdge(
  pen: Pen,
  camera: Camera,
  edge: Edge,
  paint: (half: number) => void,
  towards: Cell = camera.grid.cellsOf(edge)[1],
): void {
  if (!inView(camera, towards, 2)) return;
  const [a, b] = camera.grid.ends(edge);
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const centre = camera.grid.centre(towards);
  const angle = Math.atan2(centre.y - middle.y, centre.x - middle.x) - Math.PI / 2;
  onPoint(pen, camera, middle, angle, () => paint(50 * Math.hypot(b.x - a.x, b.y - a.y)));
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}
