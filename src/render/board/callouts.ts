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
  /** Of its text. `TEXT_SIZE.small` by default. */
  readonly size?: number;
}

const SIZE = TEXT_SIZE.small;
const ARROW_ROOM = 34;
/** How far from its label an arrow's middle is. */
const ARROW_REACH = 16;
/** Square pixels that a label would rather cover than stand one pixel further from its cell. */
const DISTANCE_COST = 12;
/** The cost of covering a square pixel of each kind of obstacle. */
const WEIGHT = { taken: 8, lettering: 3, spared: 1 };
/** Places to try around a point, best first, in steps of a label's own size. */
const NUDGES = [0, -1, 1, -1.5, 1.5, -2, 2, -2.5, 2.5, -3, 3, -4, 4, -5, 5].flatMap((y) =>
  [0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2].map((x) => ({ x, y })),
);

/** What labels keep off, the first most of all. */
export interface Obstacles {
  readonly taken: readonly Box[];
  readonly lettering?: readonly Box[];
  readonly spared?: readonly Box[];
}

export interface PlacedCallout {
  readonly callout: Callout;
  readonly box: Box;
}

function clamp(box: Box, room: Box): Box {
  return {
    x: Math.max(room.x, Math.min(room.x + room.width - box.width, box.x)),
    y: Math.max(room.y, Math.min(room.y + room.height - box.height, box.y)),
    width: box.width,
    height: box.height,
  };
}

/** Where the line from the middle of the frame to a point beyond it leaves the frame. */
function atEdge(frame: Box, point: Point): Point {
  const middle = centreOf(frame);
  const [x, y] = [point.x - middle.x, point.y - middle.y];
  const part = Math.min(frame.width / 2 / Math.abs(x), frame.height / 2 / Math.abs(y));
  return { x: middle.x + x * part, y: middle.y + y * part };
}

/** The box nearest to its cell that covers least of what is `taken`, and then of the rest. */
export function placeCallout(
  camera: Camera,
  cell: Cell,
  width: number,
  taken: readonly Box[],
  { lettering = [], spared = [] }: Omit<Obstacles, 'taken'> = {},
  size: number = SIZE,
): Box {
  const seen = inView(camera, cell);
  const anchor = seen ? spotOf(camera, cell) : atEdge(camera.frame, spotOf(camera, cell));
  const room = inset(camera.frame, seen ? 4 : ARROW_ROOM);
  const height = size * 1.5;
  const [across, down] = [(width + camera.scale) / 2 + 4, (height + camera.scale) / 2 + 4];
  const boxes = NUDGES.map(({ x, y }) =>
    clamp({ x: anchor.x + x * across - width / 2, y: anchor.y + y * down - height / 2, width, height }, room),
  );
  const point = { x: anchor.x, y: anchor.y, width: 0, height: 0 };
  let best = { box: { ...anchor, width, height }, cost: Infinity };
  for (const box of boxes) {
    const nearest = clamp(point, box);
    let cost = DISTANCE_COST * Math.hypot(nearest.x - anchor.x, nearest.y - anchor.y);
    if (cost >= best.cost) continue;
    const padded = inset(box, seen ? -3 : -ARROW_REACH);
    for (const other of taken) cost += WEIGHT.taken * overlap(padded, other);
    for (const other of lettering) cost += WEIGHT.lettering * overlap(padded, other);
    for (const other of spared) cost += WEIGHT.spared * overlap(box, other);
    if (cost < best.cost) best = { box, cost };
  }
  return best.box;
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
    const { x, y } = atEdge(inset(box, -ARROW_REACH), to);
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

const widest = ({ frame }: Camera, size: number): number => (frame.width * size) / (3 * SIZE);

/** Places for labels, clear of each other and of the cells that they name. The earlier get the better places. */
export function placeCallouts(
  pen: Pen,
  camera: Camera,
  callouts: readonly Callout[],
  obstacles: Obstacles,
): PlacedCallout[] {
  const taken = [...obstacles.taken, ...callouts.map(({ cell }) => boxAround(spotOf(camera, cell, 0.7)))];
  return callouts.map((callout) => {
    const { size = SIZE } = callout;
    const lead = size * (callout.icon ? 2 : 0.7);
    const line = { face: 'bold', size, maxWidth: widest(camera, size) - lead } as const;
    const width = lead + fitLine(pen, callout.text, line).width;
    const box = placeCallout(camera, callout.cell, width, taken, obstacles, size);
    // A label for a cell out of view has an arrow beside it.
    taken.push(inset(box, inView(camera, callout.cell) ? -2 : -ARROW_REACH));
    return { callout, box };
  });
}

/** The lines from labels to their cells. In a crowd, draw them before the pieces. */
export function drawLeaders(
  pen: Pen,
  camera: Camera,
  placed: readonly PlacedCallout[],
  pieces: readonly Cell[],
): void {
  for (const { callout, box } of placed) drawLeader(pen, camera, callout, box, pieces.includes(callout.cell));
}

export function drawLabels(pen: Pen, camera: Camera, placed: readonly PlacedCallout[]): void {
  for (const { callout, box } of placed) {
    const { text, icon, colour = COLOUR.amber, size = SIZE } = callout;
    fillPath(pen, roughBox(inset(box, -3), 'callout', 2), COLOUR.ink);
    drawTag(pen, text, box.x, centreOf(box).y, { colour, icon, size, maxWidth: widest(camera, size) });
  }
}
