import { Path2D } from '@napi-rs/canvas';
import type { Cell, Edge, Point } from '../../grid/index.ts';
import { pixelOf, type Camera } from './camera.ts';

/** Joins points of the grid, as SVG path data in pixels: one string is far quicker than a call a point. */
function trace(camera: Camera, points: readonly Point[]): string {
  const pixels = points.map((point) => pixelOf(camera, point));
  return `M${pixels.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
}

/** Some cells as one shape, with no seams between them. */
export function regionOf(camera: Camera, cells: readonly Cell[]): Path2D {
  return new Path2D(cells.map((cell) => `${trace(camera, camera.grid.corners(cell))}Z`).join(''));
}

/** The outer sides of some cells, to be stroked with round caps. */
export function rimOf(camera: Camera, cells: readonly Cell[], omit?: (edge: Edge) => boolean): Path2D {
  const { grid } = camera;
  const inside = new Set(cells);
  const sides = cells.flatMap((cell) =>
    grid.corners(cell).map((corner, side, corners) => {
      const link = grid.step(cell, side);
      if (link && (inside.has(link.to) || omit?.(link.edge))) return '';
      return trace(camera, [corner, corners[side + 1] ?? corners[0] ?? corner]);
    }),
  );
  return new Path2D(sides.join(''));
}

export function linesOf(camera: Camera, edges: readonly Edge[]): Path2D {
  return new Path2D(edges.map((edge) => trace(camera, camera.grid.ends(edge))).join(''));
}

/** From centre to centre. */
export function routeOf(camera: Camera, cells: readonly Cell[]): Path2D {
  return new Path2D(
    trace(
      camera,
      cells.map((cell) => camera.grid.centre(cell)),
    ),
  );
}
