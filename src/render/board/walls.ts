import { Path2D } from '@napi-rs/canvas';
import type { Cell, Edge } from '../../grid/index.ts';
import { isolated, type Pen } from '../canvas.ts';
import { fillDisc, fillPath, strokePath } from '../texture.ts';
import { COLOUR, fade, mix } from '../theme.ts';
import { inView, onEdge, type Camera } from './camera.ts';
import { linesOf } from './regions.ts';

export interface WallStyle {
  readonly colour?: string;
  /** Thickness, in cells. A fence or a railing is about 0.05. */
  readonly weight?: number;
}

export type DoorState = 'closed' | 'open';

const PLANK = '#d9a866';

/** Inks any path as a wall, with the shadow that it casts to the south-east. */
export function paintMasonry(pen: Pen, { scale }: Camera, path: Path2D, style: WallStyle = {}): void {
  const { colour = COLOUR.ash, weight = 0.11 } = style;
  const width = scale * weight;
  isolated(pen, () => {
    pen.lineCap = 'round';
    isolated(pen, () => {
      pen.translate(width * 0.8, width);
      strokePath(pen, path, fade(COLOUR.ink, 0.45), width * 2);
    });
    strokePath(pen, path, COLOUR.ink, width + scale * 0.09);
    strokePath(pen, path, colour, width);
  });
}

export function paintWalls(pen: Pen, camera: Camera, edges: readonly Edge[], style: WallStyle = {}): void {
  const near = edges.filter((edge) => inView(camera, camera.grid.cellsOf(edge)[0], 2));
  if (near.length > 0) paintMasonry(pen, camera, linesOf(camera, near), style);
}

/** An inked rectangle, for use under `onCell` or `onEdge`. */
export function paintSlab(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
  pen.strokeStyle = COLOUR.ink;
  pen.lineWidth = 4;
  pen.strokeRect(x, y, width, height);
}

function paintPosts(pen: Pen, half: number): void {
  for (const side of [-1, 1]) paintSlab(pen, side * (half - 2) - 7, -12, 14, 24, COLOUR.paper);
}

/** An open door swings into `inside`. Leave its edge out of the walls. */
export function drawDoor(pen: Pen, camera: Camera, edge: Edge, state: DoorState, inside?: Cell): void {
  const paint = (half: number): void => {
    const span = 2 * half - 14;
    if (state === 'closed') {
      paintSlab(pen, 7 - half, -12, span, 24, mix(COLOUR.rust, COLOUR.amber, 0.3));
      fillDisc(pen, { x: half - 22, y: 0, size: 9 }, COLOUR.ink);
    } else {
      const swing = new Path2D(`M${7 - half} 0h${span}a${span} ${span} 0 0 1 ${-span} ${span}Z`);
      fillPath(pen, swing, fade(COLOUR.amber, 0.16));
      isolated(pen, () => {
        pen.translate(7 - half, 0);
        pen.rotate(1.35);
        paintSlab(pen, 0, -6, span * 0.8, 12, COLOUR.rust);
      });
    }
    paintPosts(pen, half);
  };
  onEdge(pen, camera, edge, paint, inside);
}

export function drawWindow(pen: Pen, camera: Camera, edge: Edge, state: 'whole' | 'broken' = 'whole'): void {
  onEdge(pen, camera, edge, (half) => {
    const glass = mix(COLOUR.steel, COLOUR.bone, 0.25);
    paintSlab(pen, -half, -8, 2 * half, 16, state === 'whole' ? glass : COLOUR.soot);
    if (state === 'whole') paintSlab(pen, -1, -8, 2, 16, COLOUR.ink);
    else
      fillPath(
        pen,
        new Path2D(`M${-half} -7l24 3l-10 4l14 6H${-half}ZM${half} -7l-27 1l13 7l-8 6H${half}Z`),
        glass,
      );
    paintPosts(pen, half);
  });
}

/** Planks nailed across an edge: one for each point of strength. */
export function drawBarricade(pen: Pen, camera: Camera, edge: Edge, planks: number): void {
  onEdge(pen, camera, edge, (half) => {
    for (let plank = 0; plank < planks; plank++) {
      isolated(pen, () => {
        pen.rotate((plank % 2 ? 0.36 : -0.36) / (1 + Math.floor(plank / 2) * 3));
        paintSlab(pen, -half - 8, -11, 2 * half + 16, 22, mix(PLANK, COLOUR.bone, plank % 2 ? 0.4 : 0.1));
        for (const side of [-1, 1]) fillDisc(pen, { x: side * (half - 4), y: 0, size: 7 }, COLOUR.ink);
      });
    }
  });
}
