import { Path2D } from '@napi-rs/canvas';
import type { Cell, Point } from '../../grid/index.ts';
import { isolated, type Pen } from '../canvas.ts';
import { boxAround, centreOf, inset, type Box } from '../layout.ts';
import { drawTag } from '../panels.ts';
import { fitLine } from '../text.ts';
import { fillDisc, fillPath, roughBox, strokePath } from '../texture.ts';
import { COLOUR, TEXT_SIZE } from '../theme.ts';
import { inView, overlap, spotOf, type Camera } from './camera.ts';
import { paintArrow } from './marks.ts';

/** A label for a cell. If the cell is out of view, the label sits at the frame's edge and points to it. */
export interface Callout {
  readonly cell: Cell;
  readonly text: string;
  readonly colour?: string;
  readonly icon?: string;
}

const SIZE = TEXT_SIZE.small;
const ARROW_ROOM = 34;
/** Square pixels that a label would rather cover than stand one pixel further from its cell. */
const DISTANCE_COST = 12;
/** Places to try around a point, best first, in steps of a label's own size. */
const NUDGES = [0, 1, 1.5, 2, 3].flatMap((far) =>
  [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
    [1, -1],
    [-1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x = 0, y = 0]) => ({ x: x * far, y: y * far })),
);

function clamp(box: Box, room: Box): Box {
  return {
    ...box,
    x: Math.max(room.x, Math.min(room.x + room.width - box.width, box.x)),
    y: Math.max(room.y, Math.min(room.y + room.height - box.height, box.y)),
  };
}

/** Where the line from the middle of the frame to a point beyond it leaves the frame. */
function atEdge(frame: Box, point: Point): Point {
  const middle = centreOf(frame);
  const [x, y] = [point.x - middle.x, point.y - middle.y];
  const part = Math.min(frame.width / 2 / Math.abs(x), frame.height / 2 / Math.abs(y));
  return { x: middle.x + x * part, y: middle.y + y * part };
}

/** The box nearest to its cell that covers least of what is `taken`. */
export function placeCallout(camera: Camera, cell: Cell, width: number, taken: readonly Box[]): Box {
  const seen = inView(camera, cell);
  const anchor = seen ? spotOf(camera, cell) : atEdge(camera.frame, spotOf(camera, cell));
  const room = inset(camera.frame, seen ? 4 : ARROW_ROOM);
  const height = SIZE * 1.5;
  const [across, down] = [(width + camera.scale) / 2 + 4, (height + camera.scale) / 2 + 4];
  const boxes = NUDGES.map(({ x, y }) =>
    clamp({ x: anchor.x + x * across - width / 2, y: anchor.y + y * down - height / 2, width, height }, room),
  );
  const costOf = (box: Box): number => {
    const nearest = clamp({ ...anchor, width: 0, height: 0 }, box);
    const covered = taken.reduce((sum, other) => sum + overlap(box, other), 0);
    return covered + DISTANCE_COST * Math.hypot(nearest.x - anchor.x, nearest.y - anchor.y);
  };
  const costed = boxes.map((box) => ({ box, cost: costOf(box) }));
  return costed.reduce((best, other) => (other.cost < best.cost ? other : best)).box;
}

function drawLeader(
  pen: Pen,
  camera: Camera,
  { cell, colour = COLOUR.amber }: Callout,
  box: Box,
  onPiece: boolean,
): void {
  const to = spotOf(camera, cell);
  const from = inView(camera, cell) ? clamp({ ...to, width: 0, height: 0 }, inset(box, 14)) : centreOf(box);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  if (!inView(camera, cell)) {
    const { x, y } = atEdge(inset(box, -16), to);
    isolated(pen, () => {
      pen.translate(x, y);
      pen.rotate(angle);
      pen.scale(0.65, 0.65);
      paintArrow(pen, colour);
    });
    return;
  }
  // It stops at the side of a piece's cell, clear of the label in the corner.
  const short = onPiece
    ? (camera.scale * 0.48) / Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)))
    : 0;
  const end = { x: to.x - short * Math.cos(angle), y: to.y - short * Math.sin(angle) };
  const line = new Path2D(`M${from.x} ${from.y}L${end.x} ${end.y}`);
  strokePath(pen, line, COLOUR.ink, 9);
  if (!onPiece) fillDisc(pen, { ...end, size: 24 }, COLOUR.ink);
  strokePath(pen, line, colour, 4);
  if (!onPiece) fillDisc(pen, { ...end, size: 17 }, colour);
}

/**
 * Labels that keep clear of each other and of the `pieces`, and if they can, of the middle of the `spared`
 * cells. The earlier ones get the better places.
 */
export function drawCallouts(
  pen: Pen,
  camera: Camera,
  callouts: readonly Callout[],
  pieces: readonly Cell[] = [],
  spared: readonly Cell[] = [],
): void {
  const taken = [
    ...[...pieces, ...callouts.map(({ cell }) => cell)].map((cell) => boxAround(spotOf(camera, cell, 0.9))),
    ...spared.map((cell) => boxAround(spotOf(camera, cell, 0.35))),
  ];
  const maxWidth = camera.frame.width / 3;
  const placed = callouts.map((callout) => {
    const lead = SIZE * (callout.icon ? 2 : 0.7);
    const width =
      lead + fitLine(pen, callout.text, { face: 'bold', size: SIZE, maxWidth: maxWidth - lead }).width;
    const box = placeCallout(camera, callout.cell, width, taken);
    taken.push(inset(box, -4));
    return { callout, box };
  });
  for (const { callout, box } of placed) drawLeader(pen, camera, callout, box, pieces.includes(callout.cell));
  for (const { callout, box } of placed) {
    const { text, icon, colour = COLOUR.amber } = callout;
    fillPath(pen, roughBox(inset(box, -3), 'callout', 2), COLOUR.ink);
    drawTag(pen, text, box.x, centreOf(box).y, { colour, icon, size: SIZE, maxWidth });
  }
}
