import type { Cell } from '../../grid/index.ts';
import { drawLayer, type Pen } from '../canvas.ts';
import { inset, type Box } from '../layout.ts';
import { boundsOf, overlap, type Camera } from './camera.ts';

/** Its camera shows one piece of the board, so it must paint the same wherever that piece is cut. */
export type Painter = (pen: Pen, camera: Camera) => void;

/** A multiple of five, so that tiles still meet on whole pixels in a panel, at three fifths of the size. */
const TILE = 400;

function drawPiece(pen: Pen, camera: Camera, key: string, box: Box, paint: Painter): void {
  if (overlap(box, camera.frame) === 0) return;
  const origin = { x: camera.origin.x - box.x, y: camera.origin.y - box.y };
  const name = `${key}:${camera.grid.shape}:${camera.scale}:${origin.x},${origin.y}`;
  drawLayer(pen, name, box, (inner, frame) => paint(inner, { ...camera, frame, origin }));
}

/** All that never changes. It is kept in tiles, so a zoom pays only for the parts that it has shown. */
export function drawScenery(pen: Pen, camera: Camera, key: string, paint: Painter): void {
  const { grid, scale, origin } = camera;
  const [width, height] = [Math.ceil(grid.width * scale), Math.ceil(grid.height * scale)];
  for (let y = 0; y < height; y += TILE) {
    for (let x = 0; x < width; x += TILE) {
      const size = { width: Math.min(TILE, width - x), height: Math.min(TILE, height - y) };
      drawPiece(pen, camera, `scenery:${key}`, { x: origin.x + x, y: origin.y + y, ...size }, paint);
    }
  }
}

/** A kept layer over some cells, and a third of a cell around them. The key must name all that it shows. */
export function drawPatch(
  pen: Pen,
  camera: Camera,
  key: string,
  cells: readonly Cell[],
  paint: Painter,
): void {
  const { x, y, width, height } = inset(boundsOf(camera, cells), -camera.scale / 3);
  drawPiece(pen, camera, `patch:${key}`, { x: Math.round(x), y: Math.round(y), width, height }, paint);
}
