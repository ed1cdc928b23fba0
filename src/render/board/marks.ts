import { Path2D } from '@napi-rs/canvas';
import type { Cell, Edge } from '../../grid/index.ts';
import { isolated, type Pen } from '../canvas.ts';
import type { Spot } from '../layout.ts';
import { drawText } from '../text.ts';
import { fillDisc, fillPath, strokePath } from '../texture.ts';
import { COLOUR, fade, TEXT_SIZE } from '../theme.ts';
import { onCell, onPoint, spotOf, type Camera } from './camera.ts';
import { regionOf, rimOf, routeOf } from './regions.ts';

const ARROW = 'M22 0L-20-24L-10 0L-20 24Z';
const BRACKETS = 'M-48-20V-48H-20M20-48H48V-20M48 20V48H20M-20 48H-48V20';
const BURST =
  'M0-50L11-26L36-36L27-11L52 0L27 11L36 36L11 26L0 50L-11 26L-36 36L-27 11L-52 0L-27-11L-36-36L-11-26Z';

/** A line with an ink edge, which reads on any ground. */
function inkLine(pen: Pen, path: Path2D, colour: string, width: number): void {
  isolated(pen, () => {
    pen.lineCap = 'round';
    strokePath(pen, path, COLOUR.ink, width * 1.5 + 2);
    strokePath(pen, path, colour, width);
  });
}

/** An arrowhead around 0, 0, pointing along x. */
export function paintArrow(pen: Pen, colour: string): void {
  const head = new Path2D(ARROW);
  strokePath(pen, head, COLOUR.ink, 9);
  fillPath(pen, head, colour);
}

/**
 * A pool of light over the cells that a figure can get to: include the one that it stands on. Its outline
 * is left off the edges that are `walled`, so as not to hide them.
 */
export function drawReach(
  pen: Pen,
  camera: Camera,
  cells: readonly Cell[],
  colour: string = COLOUR.amber,
  walled?: (edge: Edge) => boolean,
): void {
  if (cells.length === 0) return;
  fillPath(pen, regionOf(camera, cells), fade(colour, 0.24));
  inkLine(pen, rimOf(camera, cells, walled), colour, camera.scale / 22);
}

/** The way that a piece went, from the cell where it began. The arrow stops short of the piece. */
export function drawTrail(
  pen: Pen,
  camera: Camera,
  cells: readonly Cell[],
  colour: string,
  weight = 0.14,
): void {
  const [first, before, last] = [cells[0], cells.at(-2), cells.at(-1)];
  if (first === undefined || before === undefined || last === undefined) return;
  inkLine(pen, routeOf(camera, cells), colour, camera.scale * weight);
  fillDisc(pen, spotOf(camera, first, weight * 3.2), COLOUR.ink);
  fillDisc(pen, spotOf(camera, first, weight * 2.3), colour);
  if (cells.length < 3) return;
  const [a, b] = [camera.grid.centre(before), camera.grid.centre(last)];
  const point = { x: a.x + (b.x - a.x) * 0.1, y: a.y + (b.y - a.y) * 0.1 };
  onPoint(pen, camera, point, Math.atan2(b.y - a.y, b.x - a.x), () => paintArrow(pen, colour));
}

/** A dotted line along the way ahead. It goes under the pieces. */
export function drawWayAhead(pen: Pen, camera: Camera, cells: readonly Cell[], colour: string): void {
  isolated(pen, () => {
    pen.setLineDash([0.1, camera.scale / 4]);
    inkLine(pen, routeOf(camera, cells), colour, camera.scale / 9);
  });
}

/** A dashed line of fire. It goes under the pieces. */
export function drawShot(
  pen: Pen,
  camera: Camera,
  from: Cell,
  to: Cell,
  colour: string = COLOUR.flare,
): void {
  isolated(pen, () => {
    pen.setLineDash([camera.scale / 6, camera.scale / 5]);
    inkLine(pen, routeOf(camera, [from, to]), colour, Math.max(3, camera.scale / 18));
  });
}

/** A burst with a character or two, such as "-1". */
export function drawHit(pen: Pen, { x, y, size }: Spot, text: string): void {
  isolated(pen, () => {
    pen.translate(x, y);
    pen.scale(size / 90, size / 90);
    const burst = new Path2D(BURST);
    strokePath(pen, burst, COLOUR.ink, 10);
    fillPath(pen, burst, COLOUR.flare);
    drawText(pen, text, 0, 0, {
      face: 'display',
      align: 'center',
      size: TEXT_SIZE.heading,
      colour: COLOUR.ink,
    });
  });
}

/** Sights on a cell, which show at the corners of its piece. */
export function drawTarget(pen: Pen, camera: Camera, cell: Cell, colour: string = COLOUR.flare): void {
  onCell(pen, camera, cell, () => inkLine(pen, new Path2D(BRACKETS), colour, 8));
}

/** A bright line around some cells, where something has just changed. */
export function drawOutline(
  pen: Pen,
  camera: Camera,
  cells: readonly Cell[],
  colour: string = COLOUR.amber,
): void {
  inkLine(pen, rimOf(camera, cells), colour, Math.max(3, camera.scale / 22));
}

/** A small cross, where something has gone. */
export function drawCross(pen: Pen, camera: Camera, cell: Cell, colour: string = COLOUR.bone): void {
  onCell(pen, camera, cell, () => inkLine(pen, new Path2D('M-20-20L20 20M20-20L-20 20'), colour, 12));
}
