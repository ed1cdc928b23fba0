import { sumOf } from '../../../../engine/index.ts';
import {
  drawBackdrop,
  picture,
  PICTURE_WIDTH,
  type Box,
  type Drawing,
  type Pen,
} from '../../../../render/index.ts';

/** A band across a picture. Pictures are stacks of these, and as tall as they need to be. */
export interface Band {
  readonly height: number;
  draw(pen: Pen, box: Box): void;
}

const MARGIN = 16;
export const GAP = 8;

function heightOf(bands: readonly Band[]): number {
  return 2 * MARGIN - GAP + sumOf(bands, ({ height }) => height + GAP);
}

export function sheet(bands: readonly Band[]): Drawing {
  return picture(PICTURE_WIDTH, heightOf(bands), (pen) => {
    drawBackdrop(pen);
    let y = MARGIN;
    for (const band of bands) {
      band.draw(pen, { x: MARGIN, y, width: PICTURE_WIDTH - 2 * MARGIN, height: band.height });
      y += band.height + GAP;
    }
  });
}

export function inRows<Item>(items: readonly Item[], perRow: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / perRow) }, (_, row) =>
    items.slice(row * perRow, (row + 1) * perRow),
  );
}

/** How tall each of `count` more bands can be, in a picture of this height. */
export function roomLeft(height: number, bands: readonly Band[], count = 1): number {
  return Math.floor((height - heightOf(bands)) / count) - GAP;
}
