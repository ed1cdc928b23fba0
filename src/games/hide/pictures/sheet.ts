import { sumOf } from '../../../engine/index.ts';
import {
  drawBackdrop,
  drawBanner,
  picture,
  PICTURE_WIDTH,
  type Banner,
  type Box,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import { roundsLeft } from '../rules/horde.ts';
import type { Position } from '../state.ts';
import { ICON } from './card-faces.ts';

/** A band across a picture. Pictures are stacks of these, and as tall as they need to be. */
export interface Band {
  readonly height: number;
  draw(pen: Pen, box: Box): void;
}

const MARGIN = 16;
export const GAP = 8;

export function sheet(bands: readonly Band[]): Drawing {
  return picture(PICTURE_WIDTH, 2 * MARGIN - GAP + sumOf(bands, ({ height }) => height + GAP), (pen) => {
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

export function bannerBand(banner: Banner): Band {
  return { height: 96, draw: (pen, box) => drawBanner(pen, box, banner) };
}

export function roundBanner(position: Position): Banner {
  if (position.over) return { title: t('picture-over'), icon: 'tombstone' };
  const left = roundsLeft(position);
  const note = t('picture-rounds-left', { left, solo: position.players.length === 1 });
  return { title: t('picture-round', { round: position.round }), note, icon: ICON.horde };
}
