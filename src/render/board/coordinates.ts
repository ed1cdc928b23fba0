import { columnName, type Cell } from '../../grid/index.ts';
import { drawLayer, type Pen } from '../canvas.ts';
import { drawText } from '../text.ts';
import { COLOUR, fade, TEXT_SIZE } from '../theme.ts';
import { spotOf, type Camera } from './camera.ts';

/** The room that coordinates need on each side of a camera's frame. */
export const MARGIN = 30;

function drawLabel(pen: Pen, text: string, x: number, y: number, size: number, lit: boolean): void {
  const box = { x: x - size * 0.6, y: y - MARGIN / 2, width: size * 1.2, height: MARGIN };
  drawLayer(pen, `coordinate:${text}:${size}:${lit}`, box, (inner, own) => {
    inner.fillStyle = COLOUR.amber;
    if (lit) inner.fillRect(0, 0, own.width, own.height);
    const colour = lit ? COLOUR.ink : COLOUR.ash;
    const style = { face: 'bold', align: 'center', size, minSize: 16, maxWidth: own.width, colour } as const;
    drawText(inner, text, own.width / 2, own.height / 2, style);
  });
}

/**
 * Letters above and below the frame, numbers to either side, with those of `lit` picked out. On hexes
 * the letters above stand over the odd rows, and those below under the even rows.
 */
export function drawCoordinates(pen: Pen, camera: Camera, lit?: Cell): void {
  const { grid, frame, scale } = camera;
  const size = Math.min(TEXT_SIZE.small, Math.round(scale * 0.68));
  const within = (at: number, start: number, length: number): boolean =>
    at > start + 10 && at < start + length - 10;
  for (const cell of grid.cells) {
    const [column, row] = [grid.column(cell), grid.row(cell)];
    if (row > 1 && column > 0) continue;
    const { x, y } = spotOf(camera, cell);
    if (row <= 1 && within(x, frame.x, frame.width)) {
      const line = row === 0 ? frame.y - MARGIN / 2 : frame.y + frame.height + MARGIN / 2;
      drawLabel(pen, columnName(column), x, line, size, lit !== undefined && grid.column(lit) === column);
    }
    if (column > 0 || !within(y, frame.y, frame.height)) continue;
    for (const side of [frame.x - MARGIN / 2, frame.x + frame.width + MARGIN / 2])
      drawLabel(
        pen,
        String(row + 1),
        side,
        y,
        Math.min(size, 25),
        lit !== undefined && grid.row(lit) === row,
      );
  }
}

/** Writes each cell's name on it, for choosing from a list of cells. */
export function drawCellNames(pen: Pen, camera: Camera, cells: readonly Cell[], size = 26): void {
  const style = { face: 'bold', align: 'center', size, outline: fade(COLOUR.ink, 0.55) } as const;
  for (const cell of cells) {
    const [name, { x, y }] = [camera.grid.name(cell), spotOf(camera, cell)];
    drawLayer(
      pen,
      `cell:${name}`,
      { x: x - size * 1.4, y: y - size / 2 - 1, width: size * 2.8, height: size + 2 },
      (inner, own) => drawText(inner, name, own.width / 2, own.height / 2, style),
    );
  }
}
